package maze

import "strings"

var (
	markupStarts   = setOf("\r\v\f`:<>*+.|'(\\")
	shortcodeChars = setOf(smallChars + digitChars + "_")
	zeros          = setOf("0")
	mentionSigns   = setOf("@!&#")
)

// plainMarkup gives what stands for the size bytes of markup at text[at]. The last change ended at copied.
func plainMarkup(text string, at, copied int) (plain string, size int, changed bool) {
	rest := text[at:]
	switch rest[0] {
	case '\r':
		if hasAnyPrefix(rest, "\r\n", "\r\r\n") {
			return "", 1, true
		}
		return "\n", 1, true
	case '\v', '\f':
		return " ", 1, true
	case '`':
		if size := len(rest) - len(strings.TrimLeft(rest, "`")); size >= 3 {
			return fence, size, true
		}
	case '>':
		if size := quoteSize(text, at); size > 0 {
			return "", size, true
		}
	case '<':
		return plainTag(rest)
	case ':':
		return plainShortcode(rest, at == copied || !nameChars[text[at-1]] && text[at-1] != ':')
	case '.':
		if end := zeros.skip(rest, 1); end > 1 && hasAnyPrefix(rest[end:], "e+00", "E+00") { // numpy saves 1 as 1.000e+00
			return "", end + len("e+00"), true
		}
	case '|':
		return "", 1, strings.HasSuffix(text[:at], "[") || strings.HasPrefix(rest, "|]") // F# arrays are [|0; 1|]
	case '\'':
		return "", 1, hasAnyPrefix(rest, "'((") || strings.HasPrefix(rest, "'(") && digits.has(rest, 2) // Lisp quotes a list
	case '(':
		if strings.HasPrefix(rest, "(list ") {
			return "(", len("(list "), true
		}
	case '+':
		return "", 1, quotes.has(text, blanks.skipBack(text, at)-1) // it joins two strings
	case '*':
		if strings.HasPrefix(rest, "**") && isBoldEdge(text, at) {
			return "", 2, true
		}
	case '\\':
		switch {
		case strings.HasPrefix(rest, `\n`):
			return softBreak, 2, true
		case strings.HasPrefix(rest, `\r`):
			return "", 2, true
		case len(rest) > 1 && strings.IndexByte(`[]"#*_.`, rest[1]) >= 0:
			return "", 1, true
		}
	}
	return "", 1, false
}

// plainTag drops the <@123> mention that text starts with, or turns a server's own <:emoji:123> into an unknown cell.
func plainTag(text string) (plain string, size int, changed bool) {
	id := mentionSigns.skip(ahead(text, 0, 3), 1)
	if hasAnyPrefix(text, "<:", "<a:") {
		plain, id = unknownEmoji, nameChars.skip(text, 3)+1
	}
	if end := digits.skip(text, id); id > 1 && end > id && strings.HasPrefix(text[end:], ">") {
		return plain, end + 1, true
	}
	return "", 1, false
}

// isBoldEdge reports whether the ** at text[at] touches a word, and so is no pair of walls.
func isBoldEdge(text string, at int) bool {
	before := len(strings.TrimSuffix(text[:at], ":"))
	return smallLetters.has(text, at+3) && smallLetters.has(text, at+4) || smallLetters.has(text, before-1) && smallLetters.has(text, before-2)
}

// quoteSize is the size of the chat quote mark at text[at], or 0.
func quoteSize(text string, at int) int {
	before := strings.TrimSuffix(text[:blanks.skipBack(text, at)], "\uFEFF")
	if before != "" && before[len(before)-1] != '\n' && before[len(before)-1] != '\r' {
		return 0
	}
	for _, mark := range []string{">>> ", "> ", ">\u00A0"} {
		if strings.HasPrefix(text[at:], mark) {
			return len(mark)
		}
	}
	if text[at:] == ">" || hasAnyPrefix(text[at:], ">\n", ">\r") {
		return 1
	}
	return 0
}

// plainShortcode gives the emoji for the :name: that text starts with.
// An unknown name that stands apart becomes one unknown cell, so that its row is not taken for prose.
func plainShortcode(text string, apart bool) (plain string, size int, changed bool) {
	end := shortcodeChars.skip(text, 1)
	if end == 1 || !strings.HasPrefix(text[end:], ":") {
		return "", 1, false
	}
	name := text[1:end]
	if emoji, ok := shortcodes[name]; ok {
		return string(emoji), end + 1, true
	}
	if apart && len(name) > 2 && strings.Trim(name, "v"+digitChars) != "" { // :vvv: is part of a letter board
		return unknownEmoji, end + 1, true
	}
	return "", 1, false
}
