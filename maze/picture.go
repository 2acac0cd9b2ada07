package maze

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
	isPicture, doubtful := s.judge(b, err != nil)
	convincing := s.isConvincing(b)
	if rest, ok := s.continuation(b, isPicture && !doubtful); ok && (convincing || s.isConvincing(&s.spareBlock)) {
		s.emitGrid(grid{err: s.fault(SplitPicture, rest.start, "")}, rest.end)
		return true
	}
	if !isPicture {
		return false
	}
	g := s.sheet.grid()
	if g.doubtful = doubtful; err != nil {
		g.err = err
	} else if g.err == nil {
		g.err = s.checkWhole(&g, &b.whole)
	}
	if flaw, ok := s.flawInEdgeRow(b); ok {
		g.err, g.doubtful = s.fault(WordInRow, flaw.start, s.text[flaw.start:flaw.end]), false
	}
	if !convincing {
		if g.err != nil || g.marks != (pieces{}) && (b.attached > 0 || !g.marks.complete()) {
			return false
		}
		g.doubtful = g.doubtful || !g.marks.complete()
	}
	s.emitGrid(g, b.whole.end)
	return true
}

// statedSize is a line such as "3 4", which contests put above a picture.
type statedSize struct {
	size       Cell
	start, end int
}

func (s *scanner) sizeLine() bool {
	list, ok := pairLine(s.text, s.at)
	if !ok {
		return false
	}
	size, ok := list.cell()
	if !ok || list.first[0][0] == '0' || list.first[1][0] == '0' || size == (Cell{1, 1}) {
		return false
	}
	s.size, s.at, s.phrase = statedSize{size, s.at, list.end}, list.end, phrase{}
	return true
}

// checkWhole looks for signs that rows are missing: a size line that fits in neither order, or a list left open.
func (s *scanner) checkWhole(g *grid, drawn *stretch) error {
	before, after, stated := emptyChars.skipBack(s.text, drawn.start), listTail.skip(s.text, drawn.end), s.size
	switch {
	case stated.end > 0 && before == stated.end && stated.size != (Cell{g.rows, g.cols}) && stated.size != (Cell{g.cols, g.rows}):
		return s.fault(WrongSize, stated.start, s.text[stated.start:stated.end])
	case openers.has(s.text, before-1) && endsLine(s.text, after):
		return s.fault(CutOff, drawn.end, "")
	}
	return nil
}

var listTail = setOf(separatorChars + "\n")
