package paste

import (
	"slices"
	"strconv"
	"strings"
)

// grid reads the cells of a picture that lies within a span of text, and gives it its standing.
func (p *picture) grid(text string, within span) *grid {
	own, ownLines := p.total(anyRow), p.rows[0].startsLine && p.last().endsLine
	g := &grid{span: span{p.rows[0].start, p.last().end}, cells: make([]symbol, 0, own.cells)}
	size := p.addNeighbours(text, within)
	p.addRows(text, g)
	g.rows += p.surplus
	unclear := slices.IndexFunc(p.rows, func(row strip) bool { return isUnclear(text, row) })
	switch {
	case g.unknown == "+" && strings.Contains(g.of(text), "-+"):
		g.fault = &flaw{fault: ThinWalls, at: g.start}
	case g.rows == 1 && g.spaced:
		g.fault = &flaw{fault: LostRowBreaks, at: g.start}
	case unclear >= 0 && strings.ContainsAny(g.of(text), lineEndChars):
		g.fault = &flaw{UnclearRow, p.rows[unclear].start, p.rows[unclear].of(text)}
	case size.end > 0 && g.rows > 1 && !isSizeOf(size.of(text), g):
		g.fault = &flaw{WrongSize, size.start, size.of(text)}
	}
	g.standing = pictureStanding(text, g, own, ownLines)
	return g
}

// isUnclear reports whether a row shares its line with other text, and could as well be an ellipsis or a list of moves.
func isUnclear(text string, row strip) bool {
	return row.isRow() && !row.isWholeLine() && (row.of(text) == "..." || row.ground == 0 && row.marks == 0)
}

// addRows reads the rows in the way that all of them are drawn: packed, spaced, or as a frame with spaces for floor.
func (p *picture) addRows(text string, g *grid) {
	all := p.total(anyRow)
	packed := p.total(func(row strip) bool { return row.words == 1 }).cells
	spaced := p.total(func(row strip) bool { return row.isSpaced() }).cells
	hasFloor := all.ground&^walls != 0 || all.emoji
	switch {
	case packed == all.cells:
		p.addPackedRows(text, g, hasFloor)
	case spaced == all.cells, hasFloor && spaced > 0 && packed == 0: // a word may stand for a cell
		p.addSpacedRows(text, g, hasFloor)
	default:
		p.addPackedRows(text, g, false)
		if hasFrame := p.rows[0].words == 1 || p.last().words == 1; !hasFrame || all.ground&floors != 0 || all.ground.hasWallAndFloor() {
			g.fault = &flaw{fault: UnevenGaps, at: g.start}
		}
	}
}

// addPackedRows reads a cell from each character. Where spaces may be the floor, so is indentation that not all rows have.
func (p *picture) addPackedRows(text string, g *grid, hasFloor bool) {
	indentOf := func(row strip) int { return row.start - blanks.skipBack(text, row.start) }
	margin := indentOf(p.last())
	for _, row := range p.rows[1:] { // chat trims the first
		margin = min(margin, indentOf(row))
	}
	for _, row := range p.rows {
		if !hasFloor && row.isWholeLine() {
			row.start -= max(0, indentOf(row)-margin)
		}
		g.addChars(row.of(text))
		g.endRow()
	}
}

// addSpacedRows reads rows whose cells are parted by separators. The gaps must be alike, as an odd one may be an
// empty cell. So may a wide one, if nothing else is the floor.
func (p *picture) addSpacedRows(text string, g *grid, hasFloor bool) {
	g.spaced = true
	for _, row := range p.rows {
		firstGap := ""
		for at, count := row.start, 0; at < row.end; count++ {
			start := separators.skip(text, at)
			gap := hardGap(text[at:start])
			if count == 1 {
				firstGap = gap
			}
			if gap != firstGap || len(gap) > 1 || !hasFloor && strings.Contains(text[at:start], "  ") {
				g.fault = &flaw{fault: UnevenGaps, at: at}
			}
			at = separators.find(text[:row.end], start)
			g.addCell(text[start:at])
		}
		g.endRow()
	}
}

// isSizeOf reports whether two numbers are the size of a grid, in either order.
func isSizeOf(line string, g *grid) bool {
	size, rows, cols := twoNumbers.FindStringSubmatch(line), strconv.Itoa(g.rows), strconv.Itoa(g.width())
	return size[1] == rows && size[2] == cols || size[1] == cols && size[2] == rows
}
