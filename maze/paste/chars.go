package paste

import (
	"context"
	"iter"
	"strings"
	"unicode/utf8"
)

// span is a stretch of a text, as offsets in bytes.
type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }

// byteSet is a set of bytes.
type byteSet [256]bool

func setOf(chars string) *byteSet {
	var set byteSet
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return &set
}

const (
	digitChars     = "0123456789"
	smallChars     = "abcdefghijklmnopqrstuvwxyz"
	letterChars    = smallChars + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	separatorChars = " \t,;|/\"'`"
	lineEndChars   = "\n" + fence + softBreak
)

var (
	digits       = setOf(digitChars)
	smallLetters = setOf(smallChars)
	letters      = setOf(letterChars)
	nameChars    = setOf(letterChars + digitChars + "_")
	blanks       = setOf(" \t")
	spaces       = setOf(" \t\n" + softBreak)
	quotes       = setOf("\"'`")
	openers      = setOf("([{")
	closers      = setOf(")]}")
	brackets     = setOf("([{}])")
	lineEnds     = setOf(lineEndChars)
	separators   = setOf(separatorChars) // may part the cells of a picture
)

// has reports whether text[at] exists and is in the set.
func (s *byteSet) has(text string, at int) bool { return at >= 0 && at < len(text) && s[text[at]] }

// skip gives the first offset from at on that is not in the set.
func (s *byteSet) skip(text string, at int) int {
	for at < len(text) && s[text[at]] {
		at++
	}
	return at
}

// skipBack gives the start of the run of members that ends at at.
func (s *byteSet) skipBack(text string, at int) int {
	for at > 0 && s[text[at-1]] {
		at--
	}
	return at
}

// find gives the first offset from at on that is in the set, or else the end of text.
func (s *byteSet) find(text string, at int) int {
	for at < len(text) && !s[text[at]] {
		at++
	}
	return at
}

// findBack gives the offset after the last member before at, or else 0.
func (s *byteSet) findBack(text string, at int) int {
	for at > 0 && !s[text[at-1]] {
		at--
	}
	return at
}

// reach is how far any rule looks ahead or behind from one place, in bytes. It keeps reading linear.
const reach = 120

func ahead(text string, at int) string  { return text[at:min(len(text), at+reach)] }
func behind(text string, at int) string { return text[max(0, at-reach):at] }

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// names yields the words and identifiers within a span of text.
func names(ctx context.Context, text string, within span) iter.Seq[span] {
	text = text[:within.end]
	return func(yield func(span) bool) {
		for at := nameStarts.find(text, within.start); at < len(text); {
			end := nameEnd(text, at)
			if ctx.Err() != nil || !yield(span{at, end}) {
				return
			}
			at = nameStarts.find(text, end)
		}
	}
}

// nameStarts are the letters, and the bytes with which Chinese and Japanese characters start in UTF-8.
var nameStarts = setOf(letterChars + "\xE3\xE4\xE5\xE6\xE7\xE8\xE9")

// namesIn gives the names in a short text.
func namesIn(text string) iter.Seq[span] {
	return names(context.Background(), text, span{0, len(text)})
}

// nameEnd gives the end of the name that starts at text[at], or at if none does. Chinese and Japanese put no
// spaces between words, so there a name is a word of the vocabulary, or else one character.
func nameEnd(text string, at int) int {
	const size, longest = 3, 3 // of a character in bytes, and of a word in characters
	if !nameStarts.has(text, at) {
		return at
	}
	if letters[text[at]] {
		return nameChars.skip(text, at)
	}
	for end := at + longest*size; end > at+size; end -= size {
		if end <= len(text) && vocabulary[text[at:end]] != unknownWord {
			return end
		}
	}
	_, width := utf8.DecodeRuneInString(text[at:])
	return at + width
}
