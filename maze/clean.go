package maze

import (
	"strings"
	"unicode"
)

// Cleaned text holds these in place of markup.
const (
	fence        = "\v" // the edge of a code block
	softBreak    = "\f" // a line break written \n inside a string
	unknownEmoji = "❓"
)

// clean undoes what chat, keyboards and editors do to text. Every line keeps its number.
func clean(text string) string {
	var cleaned strings.Builder
	copied := 0
	for at := 0; at < len(text); {
		if text[at] < 0x80 && !markupStarts[text[at]] {
			at++
			continue
		}
		char, size := runeAt(text, at)
		plain, changed := "", false
		if char < 0x80 {
			plain, size, changed = plainMarkup(text, at, copied)
		} else if idOf(char) == 0 {
			plain, changed = plainChar(char)
		}
		if changed {
			if copied == 0 {
				cleaned.Grow(len(text))
			}
			cleaned.WriteString(text[copied:at])
			cleaned.WriteString(plain)
			copied = at + size
		}
		at += size
	}
	if copied == 0 {
		return text
	}
	cleaned.WriteString(text[copied:])
	return cleaned.String()
}

var plainChars = map[rune]string{
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\n", '\u20E3': "", '…': "...", '−': "-", '、': ",", '。': ";",
	'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '「': `"`, '」': `"`, '‘': "'", '’': "'", '【': "[", '】': "]",
}

func plainChar(char rune) (plain string, changed bool) {
	if char == '\uFE0F' { // by far the most common
		return "", true
	}
	if plain, ok := plainChars[char]; ok {
		return plain, true
	}
	switch {
	case unicode.IsSpace(char):
		return " ", true
	case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
		return "", true
	case narrow(char) != char:
		return string(narrow(char)), true
	}
	return "", false
}
