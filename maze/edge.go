package maze

import (
	"strings"
	"unicode/utf8"
)

// flawInEdgeRow finds what keeps the line above or below b from being one more row, if little does.
// Such a line would otherwise be dropped as prose.
func (s *scanner) flawInEdgeRow(b *block) (flaw stretch, ok bool) {
	if b.last.size < 3 {
		return stretch{}, false
	}
	find := bracketAmongCells
	if b.last.words > 1 {
		find = wordAmongCells
	}
	if above := separators.skipBack(s.text, b.whole.start) - 1; above >= 0 && s.text[above] == '\n' {
		if flaw, ok = find(s.text[:above], strings.LastIndexAny(s.text[:above], "\n"+fence)+1, int(b.last.size)); ok {
			return flaw, true
		}
	}
	if below, ok := lineBelow(s.text, b.whole.end); ok && endsLine(s.text, separators.skip(s.text, b.whole.end)) {
		return find(s.text[:lineEnds.find(s.text, below)], below, int(b.last.size))
	}
	return stretch{}, false
}

// wordAmongCells reports whether text[at:] has cols fields, of which one is a word such as NaN and the rest are cells.
func wordAmongCells(text string, at, cols int) (word stretch, ok bool) {
	fields, cells := 0, 0
	for at = separators.skip(text, at); at < len(text); fields++ {
		field, _, next := nextWord(text, at)
		if char, size := runeAt(field, 0); size == len(field) && idOf(char) != 0 && char != '=' { // a legend has =
			cells++
		} else {
			word = stretch{start: at, end: at + len(field)}
		}
		at = next
	}
	label, _ := meaningOf(text[word.start:word.end])
	return word, fields == cols && cells == cols-1 && !label.isPiece()
}

// bracketAmongCells reports whether text[at:] is about cols symbols and one stray bracket.
func bracketAmongCells(text string, at, cols int) (bracket stretch, ok bool) {
	before := wordAt(text, blanks.skip(text, at))
	if !openers.has(text, before.end) && !closers.has(text, before.end) {
		return stretch{}, false
	}
	after := wordAt(text, before.end+1)
	size := utf8.RuneCountInString(text[before.start:after.end])
	return stretch{start: before.end, end: after.start},
		blanks.skip(text, after.end) == len(text) && before.strangers()+after.strangers() == 0 && (size == cols || size == cols+1)
}
