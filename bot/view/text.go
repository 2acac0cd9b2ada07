// Package view holds every message and all its wording, as pure functions.
package view

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// The stripes beside cards. No meaning rests on them alone.
const (
	blue  = 0x5865F2
	green = 0x3BA55D
	amber = 0xF0B232
)

// escape makes users' text show as it was typed, on one line: no markup, mention, link or emoji code.
func escape(text string) string { return escapeWithin(text, maxElements/2) }

// listed is escape for one of a dozen lines that share a text.
func listed(text string) string { return escapeWithin(text, maxElements/15) }

// escapeWithin shortens text that would take more than its budget of a client's elements, as each escape and emoji is one.
func escapeWithin(text string, budget int) string {
	text = game.OneLine(text)
	var escaped strings.Builder
	for i, r := range text {
		markup := strings.ContainsRune("\\*_~|`<>[]@/", r) || r == ':' && !strings.HasPrefix(text[i:], ": ") || i == 0 && (r == '#' || r == '-')
		if markup || unicode.Is(unicode.So, r) {
			if budget--; budget < 0 {
				return escaped.String() + "…"
			}
		}
		if markup {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// count writes a number with its noun, such as "1 move" or "2,000 moves".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

func number(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", number(n/1000), n%1000)
}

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

// when gives text only if the condition holds.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// moment shows a time in each reader's own zone.
func moment(t time.Time) string { return fmt.Sprintf("<t:%d:f> (%s)", t.Unix(), relative(t)) }

func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func channelLink(id game.ChannelID) string { return fmt.Sprintf("<#%d>", id) }

func roleMention(id game.RoleID) string { return fmt.Sprintf("<@&%d>", id) }

func postLink(post game.Post) string {
	return fmt.Sprintf("https://discord.com/channels/%d/%d/%d", post.Guild, post.Channel, post.Message)
}

func say(format string, args ...any) discord.Message {
	return discord.Message{Content: fmt.Sprintf(format, args...)}
}

// because words a refusal. The cause may quote a user's text.
func because(what string, cause error) discord.Message {
	return discord.Message{Content: what + ": " + escape(cause.Error()) + ".", Private: true}
}
