package game

import (
	"strings"
	"unicode"
)

// Player is a member, under the name by which a server last saw them.
type Player struct {
	ID   UserID
	Name string
}

// Display is how a member wants boards shown.
type Display string

// The displays.
const (
	EmojiDisplay   Display = "emoji"
	PictureDisplay Display = "picture"
	TextDisplay    Display = "text"
)

// Displays lists them, the default first.
var Displays = []Display{EmojiDisplay, PictureDisplay, TextDisplay}

// OneLine makes a name or a title a single line, without the characters that control or reorder what follows them.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}
