package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var thinWalls = regexp.MustCompile(`^\+[-+ ]*-\+ *\n *\|[|A-Z ]*\n`)

// grid settles which rows the picture has, and reads their cells. It gives nil if they make no picture.
func (p *picture) grid() *grid {
	text := p.src.text
	if first := &p.rows[0]; text[first.start] == '+' && thinWalls.MatchString(text[first.start:]) {
		own := span{first.start, p.last().end}
		return &grid{span: own, standing: certain, fault: &flaw{ThinWalls, own}, widths: []int{0}}
	}
	if p.surplus == 0 && (len(p.rows) > 1 || p.mayHaveSharedRows()) {
		p.settleEdges()
	}
	if len(p.rows) == 0 || len(p.rows) == 1 && !p.mayBeOneRow() {
		return nil
	}
	own := span{p.rows[0].start, p.last().end}
	p.read(own)
	if p.cells.standing = p.standing(); p.cells.standing == passedOver {
		return nil
	}
	// What follows has no say in the standing. A broken row is read only to name its fault.
	standing, mayBeChat := p.cells.standing, p.cells.mayBeChat
	above := p.lineBeside(top)
	if p.isBrokenRow(&above) {
		p.rows = slices.Insert(p.rows, 0, above)
		p.read(own)
	} else if below := p.lineBeside(bottom); p.isBrokenRow(&below) {
		p.add(below)
		p.read(own)
	} else if p.unclear != nil {
		p.cells.fault = p.unclear
	} else if p.cells.fault == nil && !p.cells.hasSize(above.of(text)) {
		p.cells.fault = &flaw{WrongSize, above.span}
	}
	g := *p.cells
	g.standing, g.mayBeChat, *p.cells = standing, mayBeChat, grid{}
	return &g
}

// hasSize reports whether the line above a picture gives its size, in either order, or is no size line.
func (g *grid) hasSize(line string) bool {
	first, second, isSize := twoNumbers(line)
	if !isSize {
		return true
	}
	rows, cols := strconv.Itoa(g.rows), strconv.Itoa(g.width())
	return first == rows && second == cols || first == cols && second == rows
}

// mayHaveSharedRows reports whether it is worth looking for more rows around the picture's only one.
func (p *picture) mayHaveSharedRows() bool {
	r := p.last()
	if r.cells < 2 || r.isWord || !r.set.has(anyGround) && (!r.hasMark() || r.set.has(inProse)) {
		return false
	}
	if p.parting != bySpaces {
		return true
	}
	// A row with nothing else on its line has been tried already, and two cells among words are too few.
	starts, ends := isAtLineEdge(p.src.text, r.span)
	return !(starts && ends) && r.isClean() && r.balls() < 2 && r.holes() < 2 && (r.cells > 2 || r.hasMark() && starts != ends)
}

// mayBeOneRow reports whether the picture's only row could be a maze. A line of several words goes on to be parted at its spaces.
func (p *picture) mayBeOneRow() bool {
	r := p.last()
	var isLongEnough bool
	switch {
	case p.parting == byLines:
		isLongEnough = r.words == 1 && (r.cells > 1 || r.hasBothPieces())
	case p.parting == bySpaces:
		isLongEnough = r.cells > 2 && r.set.has(anyGround) || r.words > 1 && hasLineToItself(p.src.text, r.span)
	}
	return isLongEnough && !r.isWord && (r.hasMark() || isFollowedByCell(p.src.text, r.end))
}

// lineBeside measures the line above or below a picture whose row has its line to itself. Otherwise it gives an empty row.
func (p *picture) lineBeside(e end) row {
	if p.parting == bySpaces {
		return row{}
	}
	return rowAt(p.src.text, p.textBeside(e))
}

// isBrokenRow reports whether a line beside the picture is as wide as it, and has its wall or floor or else no letter or digit.
func (p *picture) isBrokenRow(line *row) bool {
	like, written := &p.rows[len(p.rows)/2], line.of(p.src.text)
	isAsWide := line.words == like.words && (line.cells == like.cells || like.isSpaced() && line.longWords == 1 && !line.set.has(inCode))
	if !isAsWide || startsWithName(written) || isSmallWord(written) && !like.set.has(inProse) || isLineOfSigns(written) {
		return false
	}
	if line.isClean() && !line.isWord {
		return true
	}
	isOfProse := func(char rune) bool { return unicode.IsLetter(char) || strings.ContainsRune(digitChars+"([{}])", char) }
	return slices.ContainsFunc(p.rows, func(r row) bool { return r.set.shares(line.set) }) || !strings.ContainsFunc(written, isOfProse)
}

// read fills in the cells of the picture, and any fault in how they are written.
func (p *picture) read(own span) {
	text, g := p.src.text, p.cells
	*g = grid{span: own, cells: g.cells[:0], widths: g.widths[:0]}
	p.addCells(g)
	g.rows += p.surplus
	switch {
	case g.rows == 1 && p.rows[0].words > 1:
		g.fault = &flaw{LostRowBreaks, own}
	case strings.HasPrefix(text[own.end:], "]") && strings.HasPrefix(text[afterRow.skip(text, own.end+1):], "]"): // a list whose start is lost
		g.fault = &flaw{BrokenList, span{own.end, own.end + 1}}
	}
}

var afterRow = setOf(" \t\n,")

// written gives the text of a row, which may be one that was taken for a comment.
func (p *picture) written(r *row) string {
	if live := r.of(p.src.text); !blanks[live[0]] && !blanks[live[len(live)-1]] {
		return live
	}
	return r.of(p.src.tidied)
}

// addCells reads the rows in the way that all of them are drawn: packed, spaced, or as a frame with spaces for floor.
func (p *picture) addCells(g *grid) {
	var drawnWith symbolSet
	anyPacked, anySpaced, cells := false, false, 0
	for i := range p.rows {
		r := &p.rows[i]
		drawnWith, cells = drawnWith|r.set, cells+r.cells
		anyPacked, anySpaced = anyPacked || r.words == 1 && !r.isSpaced(), anySpaced || r.isSpaced()
	}
	g.cells, g.widths = slices.Grow(g.cells, cells), slices.Grow(g.widths, len(p.rows))
	g.isSpaced = anySpaced && !anyPacked
	hasFloor := drawnWith.shares(^walls)
	indentOf := func(r *row) int { return r.start - separators.skipBack(p.src.tidied, r.start) }
	for i := range p.rows {
		r := &p.rows[i]
		// Where nothing else is the floor, an indent may be. Chat trims the first line's.
		isUneven := !hasFloor && p.parting == byLines && startsLine(p.src.tidied, r.start-indentOf(r)) && indentOf(r) != indentOf(p.last()) && (i > 0 || indentOf(r) > 0)
		if written := p.written(r); g.isSpaced {
			isUneven = !addSpacedRow(written, g, hasFloor) || isUneven
		} else {
			isUneven = isUneven || r.words > 1 && (hasFloor || !anyPacked)
			g.addChars(written)
		}
		if g.endRow(); isUneven && g.fault == nil {
			g.fault = &flaw{UnevenGaps, r.span}
		}
	}
}

// addSpacedRow reports whether the row's gaps are alike, since an odd one may be an empty cell. So may a wide one,
// if nothing else is the floor.
func addSpacedRow(row string, g *grid, hasFloor bool) (isEven bool) {
	isEven = hasFloor || !strings.Contains(row, "  ")
	lastGap, firstSign := "", ""
	for at := 0; at < len(row); {
		if len(lastGap) == 1 {
			at = g.addRepeats(row, at, lastGap[0])
		}
		end := separators.find(row, at)
		g.add(row[at:end])
		at = separators.skip(row, end)
		if gap := row[end:at]; gap != lastGap && gap != "" {
			sign := signOf(gap)
			if lastGap == "" {
				firstSign = sign
			}
			lastGap, isEven = gap, isEven && sign == firstSign && len(sign) <= 1
		}
	}
	return isEven
}
