package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// These tell apart the things that people write with the same symbols as they draw with.

// isWriting reports whether text is a number or an ellipsis.
func isWriting(text string) bool { return isNumber(text) || strings.Trim(text, ".") == "" }

// isShortWriting reports whether text is a number or an ellipsis that people often write: of up to four characters,
// or a power of ten.
func isShortWriting(text string) bool {
	return isWriting(text) && (len(text) <= 4 || strings.TrimRight(text, "0") == "1")
}

// isPunctuatedNumber reports whether text is a short number with a sign at one end, as "#10", "-1" and "10:" are.
func isPunctuatedNumber(text string) bool {
	number := strings.TrimRight(strings.TrimLeft(text, "#$+-"), ".:!?%$")
	return len(number) == len(text)-1 && isShortWriting(number)
}

// isItemNumber reports whether a line only numbers an item, as "1.", "1)" and "#1" do.
func isItemNumber(line string) bool { return line == "1." || line == "1)" || line == "#1" }

// isSmallWord reports whether text is a word with small letters, such as "Done." or "so...".
func isSmallWord(text string) bool {
	text = strings.Trim(text, "*_#@")
	first := smallLetters.find(text, 0)
	return letters.has(text, 0) && smallLetters.has(text, first+1) && isSpelledAsWord(text)
}

// twoNumbers splits a size line such as "3 4" or "3x4", or a cell.
func twoNumbers(text string) (first, second string, ok bool) {
	first = text[:digits.skip(text, 0)]
	second = strings.TrimLeft(text[len(first):], " \t,x×")
	return first, second, isNumber(first) && isNumber(second) && len(first)+len(second) < len(text)
}

func isTwoNumbers(text string) bool {
	_, _, ok := twoNumbers(text)
	return ok
}

func isNumber(text string) bool {
	return text == "0" || text != "" && text[0] != '0' && digits.skip(text, 0) == len(text)
}

// isLineOfSigns reports whether text is an underline or an arrow, or repeats one arrow as people do to point.
func isLineOfSigns(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	if len(text) == size || first != '-' && symbols[symbolOf(first)].role != routeRole || first == '~' || first == '🔹' {
		return false
	}
	if strings.Trim(text, text[:size]) == "" {
		return first != '-' || len(text) > 2
	}
	return strings.TrimLeft(text, "-=") == ">" || strings.TrimRight(text, "-") == "<"
}

// isHeading reports whether a span of text could be the mark of a Markdown heading.
func isHeading(text string, s span) bool {
	return s.end-s.start <= 6 && strings.Trim(s.of(text), "#") == "" && startsLine(text, s.start) && strings.HasPrefix(text[s.end:], " ")
}

var stops = setOf(".!?:")

// isSpelledAsWord reports whether text is two or more letters, with only the stops of a sentence around them.
func isSpelledAsWord(text string) bool {
	count := 0
	for _, char := range strings.TrimLeft(text[:stops.skipBack(text, len(text))], ".") {
		if count++; !unicode.IsLetter(char) {
			return false
		}
	}
	return count > 1
}

// isSentence reports whether a line with gaps has a word: a letter, and then a small one that no row has there.
func isSentence(line string) bool {
	for word := range separators.fields(line, all(line)) {
		if w := word.of(line); letters[w[0]] && smallLetters.has(w, 1) && w[1] != 'v' && w[1] != 'x' {
			return true
		}
	}
	return false
}

// isWordChar reports whether a character that touches some symbols makes them part of a word or a path.
func isWordChar(char rune) bool { return char < utf8.RuneSelf && nameChars[char] || char == '/' }

var introduces = setOf(" \t\"'`:=")

// isIntroduced reports whether the words before text[at] say that a maze comes next, as "solve" and "my maze:" do.
func isIntroduced(text string, at int) bool {
	end := introduces.skipBack(text, at)
	word := text[nameChars.skipBack(text, end):end]
	return strings.EqualFold(word, "solve") || strings.ContainsAny(text[end:at], ":=") && (word == "this" || meaningOf(word).kind == mazeWord)
}
