package maze

import "strings"

// tally counts characters by their look.
type tally [lookCount]int32

func (t *tally) strangers() int32 { return t[lookSign] + t[lookLetter] }
func (t *tally) marks() int32     { return t[lookMark] + t[lookSmallMark] + 2*t[lookBothMarks] }
func (t *tally) small() int32     { return t[lookSmall] + t[lookSmallMark] }
func (t *tally) ground() int32    { return t[lookGround] + t[lookBit] }

// stretch is a run of words on one line that could be cells: a row of a picture, or several rows run together.
type stretch struct {
	start, end int
	words      int
	size       int32 // in characters, without separators
	tally
	headed, tailed bool // prose comes before it, or after it, on its line
}

func (s *stretch) extend(word *stretch) {
	if s.words == 0 {
		s.start = word.start
	}
	s.end, s.words, s.size = word.end, s.words+word.words, s.size+word.size
	for i, count := range word.tally {
		s.tally[i] += count
	}
}

// wordAt reads up to a separator, or to the end of a label such as maze:.
func wordAt(text string, at int) stretch {
	word := stretch{start: at, words: 1}
	for at < len(text) && !wordEnds[text[at]] {
		char, size := runeAt(text, at)
		if (char == ':' || char == '=') && word.tally[lookLetter] > 0 && word.ground()+word.tally[lookRoute] == 0 {
			break
		}
		word.tally[lookOf(char)]++
		word.size++
		at += size
	}
	word.end = at
	return word
}

// couldBeCells reports whether a word may be a cell or a row, perhaps with a typo in it.
func (s *stretch) couldBeCells(text string) bool {
	strong := s.size - s.strangers() - s.tally[lookSmallMark]
	drawn := s.ground() + s.tally[lookCapital] + s.tally[lookSmall]
	switch {
	case s.size <= 1:
		return s.size == 1 && !hasAnyPrefix(text[s.end:], ":", "=")
	case text[s.end-1] == ':' && isNumber(text[s.start:s.end-1]): // Example 1:
		return false
	case s.marks() >= 3 && drawn <= 1, s.tally[lookSmallMark] >= 2 && s.tally[lookLetter] > 0: // STOP, these., hello...
		return false
	case s.tally[lookLetter] == 0:
		return s.tally[lookSmallMark] < s.size
	case s.ground() == 0:
		return 2*(strong-s.tally[lookSmall]) > s.size
	}
	return 2*strong >= s.size
}

// looksDrawn reports whether the characters alone show this to be cells.
func (s *stretch) looksDrawn() bool {
	switch {
	case s.small() > 0 && s.ground() == 0 && s.words == 1 && s.size > 1: // a word such as How
		return false
	case s.tally[lookBit] > 0 && s.tally[lookRoute] > 0: // code such as S=1
		return false
	}
	return 3*s.strangers() <= s.size
}

// stretchAt reads the stretch that starts at text[at]. It has no words if none could be cells.
func stretchAt(text string, at int) stretch {
	run := stretch{start: at, end: at}
	var rowSize int32 // of the latest word that is surely a whole row
	drawn := false
	for {
		if run.words > 1 && rowSize == 0 && at < len(text) && text[at]|1 == '1' && wordEnds.has(text, at+1) { // the common case, quickly
			run.tally[lookBit]++
			run.end, run.words, run.size, drawn = at+1, run.words+1, run.size+1, true
		} else {
			word := wordAt(text, at)
			if !word.couldBeCells(text) || run.words > 0 && startsNote(text, &word, rowSize > 0) {
				if run.words == 0 {
					run.end = word.end
				}
				break
			}
			if run.words == 1 && word.isCommentAfter(text[run.start:run.end]) {
				return stretch{start: run.start, end: run.end}
			}
			sure := word.looksDrawn()
			if !sure && rowSize > 0 && word.size != rowSize {
				break
			}
			if sure && word.size > 1 {
				if !drawn && run.size != word.size*int32(run.words) { // short words of prose came first
					run = stretch{}
				}
				rowSize = word.size
			}
			run.extend(&word)
			drawn = drawn || sure && (word.size > 1 || word.ground()+word.tally[lookMark]+word.tally[lookCapital] > 0)
		}
		if at = separators.skip(text, run.end); at-run.end > 1 && strings.Contains(text[run.end:at], "//") {
			break
		}
	}
	if run.words > 0 {
		run.headed, run.tailed = isHeaded(text, run.start), isTailed(text, run.end)
	}
	return run
}

// startsNote reports whether word begins a remark after a row, as in "# row 0" or "<- start".
func startsNote(text string, word *stretch, afterWholeRow bool) bool {
	switch text[word.start:word.end] {
	case "<-", "<--", "->":
		return true
	case "#", "-", "←":
		if !afterWholeRow {
			return false
		}
		next := wordAt(text, blanks.skip(text, word.end))
		return next.size > 1 && (!next.couldBeCells(text) || !next.looksDrawn())
	}
	return false
}

// isCommentAfter recognises the first word of a comment or a heading, as in "# TODO".
func (s *stretch) isCommentAfter(mark string) bool {
	return s.ground() == 0 && s.marks() > 0 && (s.size > 2 || s.size == 2 && s.small() > 0) && strings.Trim(mark, "#") == ""
}

func isHeaded(text string, start int) bool {
	before := separators.skipBack(text, start)
	return !startsLine(text, before) && !openers[text[before-1]] && !quotes[text[start-1]]
}

func isTailed(text string, end int) bool {
	after := separators.skip(text, end)
	return !endsLine(text, after) && !closers[text[after]] && (!quotes[text[end]] || text[after] == ':')
}
