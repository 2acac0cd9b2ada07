package maze

import "strings"

// continuation finds more rows of the picture on the sheet, cut off from b by blank lines, fences or a few words.
// If b is not surely a picture, they must hold a mark.
func (s *scanner) continuation(b *block, sure bool) (rest stretch, ok bool) {
	width := s.sheet.widths[0]
	if !sure && (!b.anySure || width < 3 || b.whole.ground() == 0 || s.text[b.whole.start:b.whole.end] == "...") {
		return stretch{}, false
	}
	start := emptyChars.skip(s.text, closers.skip(s.text, b.whole.end))
	for at, lines := start, 0; at < min(len(s.text), start+longestNote) && lines < 2; {
		first := stretchAt(s.text, at)
		if int(first.size) == width && first.isRowBeside(s.text, &b.last) || b.count == 1 && int(first.size) == width*first.words && first.words > 0 {
			other := &s.spareBlock
			if other.read(s.text, first); other.anySure {
				return other.whole, s.continues(b, other) && (sure || other.whole.marks() > 0)
			}
		}
		end := max(first.end, at+1)
		if wordEnds[s.text[at]] || strings.ContainsAny(s.text[at:end], digitChars) {
			break // code, coordinates, or the caption of a board
		}
		at = emptyChars.skip(s.text, end)
		if strings.Contains(s.text[end:at], "\n") {
			lines++
		}
	}
	return stretch{}, false
}

// continues tells more rows of b from the next maze, which has other symbols, or its own ball and hole.
func (s *scanner) continues(b, other *block) bool {
	marks, otherMarks := b.whole.marks(), other.whole.marks()
	switch {
	case (b.whole.tally[lookBit] > 0) != (other.whole.tally[lookBit] > 0) && min(b.whole.tally[lookGround], other.whole.tally[lookGround]) == 0:
		return false
	case marks > 0 && otherMarks > 0:
		return marks+otherMarks == 2
	}
	return marks < 2 || !s.cellFollows(other.whole.end)
}

// cellFollows reports whether a label or a pair comes next after text[:at].
func (s *scanner) cellFollows(at int) bool {
	at = emptyChars.skip(s.text, at)
	word, _ := meaningOf(s.text[at:nameChars.skip(s.text, at)])
	return isPairAt(s.text, at) || twoPairLines(s.text, at) || word.isPiece()
}
