package view

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// escape makes users' text show as it was typed, on one line: no markup, mention, link or emoji code.
func escape(text string) string {
	return escapeWithin(text, discord.MaxElements/2, discord.MaxContent/2)
}

// escapeTitle is escape for a heading, which must leave room for a board or a ranking.
func escapeTitle(text string) string { return escapeWithin(text, 20, game.MaxTitle+20) }

// listed is escape for one of a dozen lines that share a message. It has room for the longest name that Discord allows.
func listed(text string) string { return escapeWithin(text, 12, 44) }

// escapeWithin shortens text that would take more than its share of a message. Each escape and emoji is one element.
func escapeWithin(text string, elements, characters int) string {
	text = game.OneLine(text)
	if isolated(text) != text {
		characters -= 2
	}
	var escaped strings.Builder
	var previous rune
	for i, r := range text {
		markup := strings.ContainsRune("\\*_~|`<>[]@/", r) || r == ':' && !strings.HasPrefix(text[i:], ": ") || i == 0 && (r == '#' || r == '-')
		emoji := discord.MayBeEmoji(r) || r == '\uFE0F' && !discord.MayBeEmoji(previous)
		piece := onlyIf(markup, `\`) + string(r)
		if markup || emoji {
			elements--
		}
		if characters -= utf8.RuneCountInString(piece); elements < 0 || characters < 0 {
			return isolated(escaped.String() + "…")
		}
		escaped.WriteString(piece)
		previous = r
	}
	return isolated(escaped.String())
}

// isolated keeps text that is written from right to left from pulling what follows it, such as a score, to its other side.
func isolated(text string) string {
	isRightToLeft := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
	}
	if !strings.ContainsFunc(text, isRightToLeft) {
		return text
	}
	return "\u2068" + text + "\u2069"
}
