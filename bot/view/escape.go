package view

import (
	"strings"
	"unicode"

	"mazebot/internal/game"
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
