package view

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// count writes a number with its noun, such as "1 move" or "2,000 moves".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

var english = message.NewPrinter(language.English)

// number writes n with commas between the thousands.
func number(n int) string { return english.Sprint(n) }

func capital[S ~string](text S) string {
	first, size := utf8.DecodeRuneInString(string(text))
	return string(unicode.ToUpper(first)) + string(text[size:])
}

// lines joins those of the parts that are not empty.
func lines(parts ...string) string { return joinWith("\n", parts) }

// dotted joins those of the parts that are not empty on one line.
func dotted(parts ...string) string { return joinWith(" · ", parts) }

func joinWith(separator string, parts []string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// onlyIf gives text only if the condition holds.
func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func bold(text string) string { return "**" + text + "**" }

// small makes a line of small print, unless it is empty.
func small(line string) string { return onlyIf(line != "", "-# "+line) }

// moment shows a time in each reader's own zone.
func moment(t time.Time) string { return fmt.Sprintf("<t:%d:f> (%s)", t.Unix(), relative(t)) }

func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func channelLink(id game.ChannelID) string { return fmt.Sprintf("<#%d>", id) }

func roleMention(id game.RoleID) string { return fmt.Sprintf("<@&%d>", id) }

func postLink(post outbox.Post) string {
	return fmt.Sprintf("https://discord.com/channels/%d/%d/%d", post.Guild, post.Channel, post.Message)
}

func say(format string, args ...any) discord.Message {
	return discord.Message{Content: fmt.Sprintf(format, args...)}
}

// because words a refusal. The cause may quote a user's text.
func because(what string, cause error) discord.Message {
	return discord.Message{Content: what + ": " + escape(cause.Error()) + ".", Private: true}
}
