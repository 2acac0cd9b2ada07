package maze

import (
	"strings"
	"unicode"
)

// flawInEdgeRow finds what keeps the line above or below b from being one more row, if little does.
// Such a line would otherwise be dropped as prose.
func (s *scanner) flawInEdgeRow(b *block) (flaw stretch, ok bool) {
	if b.last.size < 3 {
		return stretch{}, false
	}
	find := func(text string, at, cols int) (stretch, bool) {
		if flaw, ok := signAmongCells(text, at, cols, s.text[b.whole.start:b.whole.end]); ok || b.last.words == 1 {
			return flaw, ok
		}
		return wordAmongCells(text, at, cols)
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

// signAmongCells reports whether text[at:] is a row of the picture but for one sign, such as a bracket or a colon,
// that stands among its cells or in the place of one.
func signAmongCells(text string, at, cols int, picture string) (sign stretch, ok bool) {
	cells, ground := 0, 0 // a title such as "Best:" is all symbols too, but few of them ground
	for size := 0; at < len(text) && cells <= cols; at += size {
		var char rune
		char, size = runeAt(text, at)
		switch role := symbols[idOf(char)].role; {
		case separators[text[at]]:
		case role != roleNone && role != roleRoute, role == roleRoute && strings.ContainsRune(ahead(picture, 0, 4*MaxSide), char):
			cells++
			if look := lookOf(char); look == lookGround || look == lookBit {
				ground++
			}
		case sign.end > 0 || unicode.In(char, unicode.L, unicode.N):
			return stretch{}, false
		default:
			sign = stretch{start: at, end: at + size}
		}
	}
	return sign, sign.end > 0 && (cells == cols || cells == cols-1) && 2*ground >= cells
}
