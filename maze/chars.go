package maze

import "strings"

// charSet is a set of bytes.
type charSet [256]bool

func setOf(chars string) *charSet {
	var set charSet
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return &set
}

const (
	digitChars     = "0123456789"
	smallChars     = "abcdefghijklmnopqrstuvwxyz"
	letterChars    = smallChars + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	separatorChars = " \t,;|/\"'`" + softBreak
)

var (
	digits       = setOf(digitChars)
	letters      = setOf(letterChars)
	smallLetters = setOf(smallChars)
	nameChars    = setOf(letterChars + digitChars + "_")
	blanks       = setOf(" \t")
	spaces       = setOf(" \t\n" + softBreak)
	quotes       = setOf("\"'`")
	openers      = setOf("([{")
	closers      = setOf(")]}")
	lineEnds     = setOf("\n" + fence)
	separators   = setOf(separatorChars)
	wordEnds     = setOf(separatorChars + "()[]{}\n" + fence)
)

// has reports whether text[at] exists and is in the set.
func (s *charSet) has(text string, at int) bool { return at >= 0 && at < len(text) && s[text[at]] }

// skip gives the first place from at on that is not in the set.
func (s *charSet) skip(text string, at int) int {
	for at < len(text) && s[text[at]] {
		at++
	}
	return at
}

// skipBack gives the start of the run of members that ends at at.
func (s *charSet) skipBack(text string, at int) int {
	for at > 0 && s[text[at-1]] {
		at--
	}
	return at
}

// find gives the first place from at on that is in the set, or else the end of text.
func (s *charSet) find(text string, at int) int {
	for at < len(text) && !s[text[at]] {
		at++
	}
	return at
}

func startsLine(text string, at int) bool { return at == 0 || lineEnds[text[at-1]] }

func endsLine(text string, at int) bool { return at == len(text) || lineEnds[text[at]] }

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// ahead is the text from at on, cut to most bytes, so that looking ahead takes constant time.
func ahead(text string, at, most int) string { return text[at:min(len(text), at+most)] }
