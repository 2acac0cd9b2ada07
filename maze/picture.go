package maze

import (
	"strings"
	"unicode"
)

// picture reads the rectangle of symbols that starts at the word in hand, if one does.
func (s *scanner) picture() bool {
	if s.at < s.noPictureBefore {
		return false
	}
	if startsLine(s.text, blanks.skipBack(s.text, s.at)) && (s.thinWalls() || s.sizeLine()) {
		return true
	}
	first := stretchAt(s.text, s.at)
	s.noPictureBefore = first.end
	if first.words == 0 || first.isNeverRow(s.text) {
		return false
	}
	b := &s.block
	b.read(s.text, first)
	s.noPictureBefore = b.whole.end
	if !b.anySure && b.count < 3 || 2*b.whole.strangers() > b.whole.size {
		return false
	}
	err := s.layOut(b)
	isPicture, doubtful := s.judge(b)
	if !isPicture {
		return false
	}
	g := s.sheet.grid()
	g.doubtful = doubtful
	if err == nil && g.err == nil {
		err = s.size.check(s, &g, first.start)
	}
	end := b.whole.end
	if rest, ok := s.continuation(b); ok && !doubtful {
		err, end = s.fault(SplitPicture, rest.start, ""), rest.end
	}
	if err != nil {
		g.err = err
	}
	s.emitGrid(g, end)
	return true
}

// judge tells a picture from prose and code that happen to be made of symbols. The smaller it is, the more it must show.
func (s *scanner) judge(b *block) (isPicture, doubtful bool) {
	all, drawn := &b.whole, s.text[b.whole.start:b.whole.end]
	named, alone := s.phrase.namesMaze, b.standsAlone(s.text)
	thin := s.sheet.rows == 1 || int(all.size) == s.sheet.rows
	switch {
	case all.tally[lookBit] > 0 && all.tally[lookRoute] > 0 && all.size < 4*all.tally[lookRoute]+2: // S=1
		return false, false
	case thin && all.tally[lookBothMarks] > 0:
		return alone && (b.isWholeText(s.text) || b.isCaptioned(s.text)), false
	case thin && all.marks() > 0:
		ours := strings.ContainsAny(drawn, "B🔴") && strings.ContainsAny(drawn, "H⛳") && all.small()+all.strangers() == 0
		spaced := b.count == 1 && all.words >= 6
		isPicture = (alone || named || spaced) && (ours || all.tally[lookGround] > 0 && all.size > 2 || spaced && all.ground() > 0)
		return isPicture, all.marks() < 2
	case thin:
		return (alone || named || all.words >= 6) && all.size >= 3 && (named || all.tally[lookBit] > 0 || strings.Contains(drawn, "#.")), true
	case b.count == 1 && !b.isWholeText(s.text) && !named: // B. F. Skinner, max(s.x, e.x)
		return all.size >= 8 && all.small() < all.ground() || all.marks() >= 2 && strings.ContainsAny(drawn, "#⬜"), all.marks() == 0
	case all.marks() > 0:
		return all.ground()+all.tally[lookRoute]+all.tally[lookCapital]+all.tally[lookSmall] > 0, false
	}
	plain := all.tally[lookBit] == 0 && (!strings.ContainsAny(drawn, "#🟫⬛XW") || !s.hasFloor(b))
	return true, !named && (plain || 4*all.strangers() > all.size)
}

// continuation finds more rows of the same picture, cut off from it by blank lines, fences or one other line.
func (s *scanner) continuation(b *block) (rest stretch, ok bool) {
	at := emptyChars.skip(s.text, b.whole.end)
	for range 2 {
		if first := stretchAt(s.text, at); first.words > 0 && first.size == b.last.size {
			s.spareBlock.read(s.text, first)
			if b.isContinuedBy(&s.spareBlock) && (b.whole.marks() < 2 || !s.cellFollows(s.spareBlock.whole.end)) {
				return s.spareBlock.whole, true
			}
			if s.spareBlock.anySure {
				break
			}
		}
		line := ahead(s.text, at, longestNote)
		size := strings.IndexAny(line, "\n"+fence)
		if size < 0 || strings.Count(line[:size], ",")+strings.Count(line[:size], " ") > 0 && strings.ContainsAny(line[:size], digitChars) {
			break // coordinates, or the caption of a board
		}
		at = emptyChars.skip(s.text, at+size)
	}
	return stretch{}, false
}

// cellFollows reports whether a label or a pair comes next after text[:at].
func (s *scanner) cellFollows(at int) bool {
	at = emptyChars.skip(s.text, at)
	_, isPair := pairAt(s.text, at)
	word, _ := meaningOf(s.text[at:nameChars.skip(s.text, at)])
	return isPair || word.isPiece()
}

// statedSize is a line such as "3 4", which contests put above a picture.
type statedSize struct {
	size       Cell
	start, end int
}

func (s *scanner) sizeLine() bool {
	list, ok := numbersAt(s.text, s.at)
	if !ok || list.count != 2 || !endsLine(s.text, bareGaps.skip(s.text, list.end)) {
		return false
	}
	size, ok := list.cell()
	if !ok || list.first[0][0] == '0' || list.first[1][0] == '0' || size == (Cell{1, 1}) {
		return false
	}
	s.size, s.at, s.phrase = statedSize{size, s.at, list.end}, list.end, phrase{}
	return true
}

// check holds the picture at start to the size above it, in either order.
func (z statedSize) check(s *scanner, g *grid, start int) error {
	if z.end == 0 || emptyChars.skipBack(s.text, start) != z.end || z.size == (Cell{g.rows, g.cols}) || z.size == (Cell{g.cols, g.rows}) {
		return nil
	}
	return s.fault(WrongSize, z.start, s.text[z.start:z.end])
}

// thinWalls refuses a drawing of +--+ or box lines as a whole, lest the inside of it pass for a picture.
func (s *scanner) thinWalls() bool {
	isBoxLine := func(at int) bool {
		char, _ := runeAt(s.text, at)
		return char >= '─' && char <= '╿'
	}
	if !isBoxLine(s.at) && !hasAnyPrefix(s.text[s.at:], "+-", "+  +") {
		return false
	}
	end, lines := s.at, 0
	for at := s.at; at < len(s.text) && (lines == 0 || isBoxLine(at) || s.text[at] == '+' || s.text[at] == '|'); lines++ {
		end = lineEnds.find(s.text, at)
		at = blanks.skip(s.text, min(end+1, len(s.text)))
	}
	if lines < 3 {
		return false
	}
	isTable := strings.ContainsFunc(s.text[s.at:end], func(char rune) bool { return unicode.IsLetter(char) && idOf(char) == 0 })
	s.emitGrid(grid{doubtful: isTable, err: s.fault(ThinWalls, s.at, "")}, end)
	return true
}
