package paste

import (
	"regexp"
	"strconv"
	"strings"
)

// grid reads the cells of a picture that lies within a span of text, and gives it its standing.
func (p *picture) grid(text string, within span) *grid {
	g := &grid{span: span{p.rows[0].start, p.last().end}}
	own, ownLines := p.total(anyRow), p.rows[0].startsLine && p.last().endsLine
	isSound := p.total(func(row strip) bool { return row.isRow() }).cells > 0
	size := p.addNeighbours(text, within)
	g.cells = make([]symbol, 0, own.cells)

	all, packed := p.total(anyRow), p.total(func(row strip) bool { return row.words == 1 })
	spaced := p.total(func(row strip) bool { return row.isSpaced() })
	hasFloor := all.ground&^walls != 0
	switch {
	case packed.cells == all.cells:
		p.addPackedRows(text, g, hasFloor || all.emoji)
	case spaced.cells == all.cells, hasFloor && spaced.cells > 0 && packed.cells == 0:
		p.addSpacedRows(text, g, hasFloor || all.emoji)
	default: // a frame, in which spaces are the floor
		p.addPackedRows(text, g, false)
		if hasFrame := p.rows[0].words == 1 || p.last().words == 1; !hasFrame || all.ground&floors != 0 || all.ground.hasWallAndFloor() {
			g.fault = &flaw{fault: UnevenGaps, at: g.start}
		}
	}
	g.rows += p.surplus

	isInOneLine := lineEnds.find(text[:g.end], g.start) == g.end
	switch {
	case g.unknown == "+" && strings.Contains(g.of(text), "-+"):
		g.fault = &flaw{fault: ThinWalls, at: g.start}
	case g.rows == 1 && g.spaced:
		g.fault = &flaw{fault: LostRowBreaks, at: g.start}
	case !isInOneLine && !p.rows[0].startsLine && p.rows[0].of(text) == "...":
		g.fault = &flaw{fault: UnclearEllipsis, at: g.start}
	case size.end > 0 && g.rows > 1 && !isSizeOf(size.of(text), g):
		g.fault = &flaw{WrongSize, size.start, size.of(text)}
	}
	switch {
	case g.isLine():
		g.standing = lineStanding(text, g, own, ownLines)
	case isInOneLine && !ownLines, !isSound:
		g.standing = standingAmongWords(text, g, own, ownLines)
	default:
		g.standing = blockStanding(text, g, own)
	}
	return g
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

// blockStanding is for rows with lines of their own. They need a clear mark, or coordinates, or to be a rectangle
// with floor in it.
func blockStanding(text string, g *grid, t tally) standing {
	isWords := t.letters == t.cells && t.smallMarks > 0 && !(g.isWhole() && g.ground.hasWallAndFloor() && t.cells > 4)
	hasFloor := g.ground&^walls != 0 && (g.ground.hasWallAndFloor() || g.isWhole() || g.ground&ruleSigns == 0)
	switch {
	case t.hasClearMark() && !isWords && (g.ground != 0 || g.isWhole()), g.ground != 0 && followedByCell(text, g.end):
		return certain
	case g.isRectangle() && (hasFloor || g.ground != 0 && g.isWhole()) && !isWords:
		return certain
	case !isWords && (g.ground.hasWallAndFloor() || g.isWhole() && isAlone(text, g.span)):
		return doubtful
	}
	return passedOver
}

// ruleSigns are the walls and floor that also draw lines across a page.
var ruleSigns = groundOf("-_*")

// standingAmongWords is for rows that share a line with prose or code, or that all have a slip. Initials and
// operators fall into such rows by chance, so these need three columns, or a wall and a mark, or coordinates.
func standingAmongWords(text string, g *grid, t tally, ownLines bool) standing {
	isPlain := g.ground != 0 && g.isRectangle() && t.letters == t.marks && t.routeSigns == 0
	isMarked := t.hasClearMark() && t.smallMarks == 0 && !t.isCode()
	switch {
	case isMarked && (g.width() > 2 || g.ground&walls != 0 || t.emoji) && (g.isWhole() || g.isRectangle() && (t.unknowns == 0 || g.rows > 2)):
		return certain
	case isPlain && followedByCell(text, g.end):
		return certain
	case isPlain && g.width() > 2 && t.unknowns == 0 && (g.isWhole() || t.marks == 0 && (g.ground.hasWallAndFloor() || g.ground == groundOf("0"))):
		return certain
	case isPlain && g.width() > 2 && ownLines:
		return doubtful
	}
	return passedOver
}

// lineStanding is for a single row or column, which needs its lines to itself, one ball and one hole.
func lineStanding(text string, g *grid, t tally, ownLines bool) standing {
	isWord := (t.letters == t.cells || t.letters > 2 && t.letters == t.cells-1) && strings.Trim(g.of(text), "BHv.#~\n") != ""
	isWhole := g.balls() == 1 && g.holes() == 1
	switch {
	case g.spaced && t.cells > 3 && g.ground.hasWallAndFloor() && followedByCell(text, g.end):
		return certain // rows that have lost their breaks
	case !ownLines, isWord, t.isCode(), strings.Contains(g.of(text), "|"):
		return passedOver
	case isWhole && t.smallMarks == 0 && !g.spaced && t.unknowns == 0:
		return certain
	case isWhole && isAlone(text, g.span), t.cells > 2 && g.ground != 0 && (t.hasClearMark() || t.unknowns == 0 && followedByCell(text, g.end)):
		return doubtful
	}
	return passedOver
}

// isAlone reports whether no other text is near a span.
func isAlone(text string, s span) bool {
	return strings.TrimSpace(behind(text, s.start)+ahead(text, s.end)) == ""
}

var (
	thinTop   = regexp.MustCompile(`(?:-\+|─┐|═╗) *$`)
	thinSides = regexp.MustCompile(`^ *[|│║][|│║A-Z ]*$`)
)

// thinWallsAt finds a maze whose walls are thin lines between its cells, or gives -1.
func thinWallsAt(text string) int {
	above := span{}
	for at := 0; at < len(text); at = above.end + 1 {
		line := lineFrom(text, at)
		if thinSides.MatchString(line.of(text)) && thinTop.MatchString(above.of(text)) {
			return above.start
		}
		above = line
	}
	return -1
}
