package paste

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// span is a stretch of a text, as offsets in bytes.
type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }

func all(text string) span { return span{0, len(text)} }

// byteSet is a set of bytes.
type byteSet [256]bool

func setOf(chars string) *byteSet {
	var set byteSet
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return &set
}

func (s *byteSet) withNonASCII() *byteSet {
	for char := utf8.RuneSelf; char < len(s); char++ {
		s[char] = true
	}
	return s
}

const (
	digitChars     = "0123456789"
	smallChars     = "abcdefghijklmnopqrstuvwxyz"
	letterChars    = smallChars + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	separatorChars = " \t,;|\"'`" + hiddenBreak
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
	for ; at+4 <= len(text); at += 4 { // every stage passes over a large grid, so this is worth unrolling
		if next := text[at : at+4]; s[next[0]] || s[next[1]] || s[next[2]] || s[next[3]] {
			break
		}
	}
	for at < len(text) && !s[text[at]] {
		at++
	}
	return at
}

// fields yields what lies between the members of the set, within a span of text.
func (s *byteSet) fields(text string, within span) iter.Seq[span] {
	text = text[:within.end]
	return func(yield func(span) bool) {
		for at := s.skip(text, within.start); at < len(text); {
			end := s.find(text, at)
			if !yield(span{at, end}) {
				return
			}
			at = s.skip(text, end)
		}
	}
}

func lineFrom(text string, start int) span {
	return span{start, lineEnds.find(text, start)}
}

// startsLine reports whether only blanks come before text[at] on its line.
func startsLine(text string, at int) bool {
	start := blanks.skipBack(text, at)
	return start == 0 || lineEnds[text[start-1]]
}

// isAtLineEdge reports whether only separators come before a span on its line, and after it. A slash ends a line here.
func isAtLineEdge(text string, s span) (starts, ends bool) {
	before, after := separators.skipBack(text, s.start), separators.skip(text, s.end)
	return before == 0 || lineAndSlash[text[before-1]], after == len(text) || lineAndSlash[text[after]]
}

// hasLineToItself reports whether only separators share a span's first and last line.
func hasLineToItself(text string, s span) bool {
	before, after := separators.skipBack(text, s.start), separators.skip(text, s.end)
	return (before == 0 || lineEnds[text[before-1]]) && (after == len(text) || lineEnds[text[after]])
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

func hasAnySuffix(text string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(text, suffix) {
			return true
		}
	}
	return false
}

// editor replaces parts of a text, in order. It copies nothing unless something is replaced.
type editor struct {
	text   string
	edited strings.Builder
	copied int
}

func (e *editor) replace(part span, with string) {
	e.edited.Grow(len(e.text) - e.copied)
	e.edited.WriteString(e.text[e.copied:part.start])
	e.edited.WriteString(with)
	e.copied = part.end
}

func (e *editor) result() string {
	if e.copied == 0 {
		return e.text
	}
	e.edited.WriteString(e.text[e.copied:])
	return e.edited.String()
}
