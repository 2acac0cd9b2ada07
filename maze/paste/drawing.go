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
	if start := p.rows[0].start; text[start] == '+' && thinWalls.MatchString(text[start:]) {
		own := span{start, p.last().end}
		return &grid{span: own, standing: certain, fault: &flaw{ThinWalls, own}}
	}
	if p.surplus == 0 && (len(p.rows) > 1 || p.mayHaveSharedRows()) {
		p.settleEdges()
	}
	if len(p.rows) == 0 || len(p.rows) == 1 && !p.mayBeOneRow() {
		return nil
	}
	own := span{p.rows[0].start, p.last().end}
	p.read(own)
	standing, mayBeChat := p.standing()
	if standing < certain && p.plainRows > 1 && len(p.rows) > p.plainRows {
		standing = max(standing, p.standingOfPlainRows())
		p.read(own)
	}
	if standing == passedOver {
		return nil
	}
	p.checkSurroundings(own)
	g := p.draft
	g.standing, g.mayBeChat, p.draft = standing, mayBeChat, grid{}
	return &g
}

// standingOfPlainRows keeps a faulty shared row from hiding a picture, which is then refused with the cause.
func (p *picture) standingOfPlainRows() standing {
	rows := p.rows
	first := slices.IndexFunc(rows, func(r row) bool { return r.start == p.plain.start })
	p.rows = rows[first : first+p.plainRows]
	p.read(p.plain)
	standing, _ := p.standing()
	p.rows = rows
	return standing
}

// checkSurroundings finds the faults that lie in the text beside the picture. They have no say in its standing.
func (p *picture) checkSurroundings(own span) {
	var above, below row
	if p.parting != bySpaces {
		above, below = rowAt(p.src.text, p.beside[top]), rowAt(p.src.text, p.beside[bottom])
	}
	switch {
	case p.isBrokenRow(&above):
		p.rows = slices.Insert(p.rows, 0, above)
		p.readBroken(own, &above)
	case p.isBrokenRow(&below):
		p.rows = append(p.rows, below)
		p.readBroken(own, &below)
	case p.draft.isSpaced && p.src.markBefore(p.rows[0].start) != p.src.markBefore(p.last().start) && !p.set.has(zeroAndOne):
		p.draft.fault = &flaw{MarkOrWall, own}
	case p.unclear != nil:
		p.draft.fault = p.unclear
	case p.draft.fault == nil && !p.draft.hasSize(above.of(p.src.text)):
		p.draft.fault = &flaw{WrongSize, above.span}
	}
}

// readBroken reads the picture again with a broken row, to name its fault. Arrows in another style have none to name.
func (p *picture) readBroken(own span, broken *row) {
	if p.read(own); p.draft.isSound() {
		p.draft.fault = &flaw{UnclearRow, broken.span}
	}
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

// mayHaveSharedRows reports whether to look for more rows around the picture's only one. Prose has many such rows,
// so this turns most of them away before the slower steps.
func (p *picture) mayHaveSharedRows() bool {
	r := p.last()
	if r.cells < 2 || r.isWord || !r.set.has(anyGround) && r.set.has(inProse) {
		return false
	}
	if p.parting != bySpaces {
		return true
	}
	starts, ends := isAtLineEdge(p.src.text, r.span)
	if starts && ends { // an earlier parting has tried it
		return false
	}
	isLongEnough := r.cells > 2 && r.set.has(anyGround) || r.hasMark() && (starts || ends)
	return isLongEnough && r.isClean() && r.balls() < 2 && r.holes() < 2 && !isSmallWord(r.of(p.src.text))
}

// mayBeOneRow reports whether the picture's only row could be a maze. A line of several words goes on to be parted at its spaces.
func (p *picture) mayBeOneRow() bool {
	r := p.last()
	var isLongEnough bool
	switch p.parting {
	case byLines:
		isLongEnough = r.words == 1 && (r.cells > 1 || r.hasBothPieces())
	case bySpaces:
		isLongEnough = r.cells > 2 && r.set.has(anyGround) || r.words > 1 && hasLineToItself(p.src.text, r.span)
	}
	return isLongEnough && !r.isWord && (r.hasMark() || isFollowedByCell(p.src.text, r.end))
}

// isBrokenRow reports whether a line beside the picture is a row in other symbols. It must be as wide as the picture,
// and be all symbols, have the picture's wall or floor, or have no letter or digit.
func (p *picture) isBrokenRow(line *row) bool {
	like, written := &p.rows[len(p.rows)/2], line.of(p.src.text)
	hasOneLongCell := like.isSpaced() && line.longWords == 1 && !line.set.has(inCode) // such as NaN
	switch {
	case line.words != like.words, line.cells != like.cells && !hasOneLongCell:
		return false
	case startsWithName(written), isSmallWord(written), isLineOfSigns(written):
		return false
	}
	isOfProse := func(char rune) bool { return unicode.IsLetter(char) || strings.ContainsRune(digitChars+"([{}])", char) }
	return line.isPlain(p.src.text) || line.set.shares(p.set) || !strings.ContainsFunc(written, isOfProse)
}

// read fills in the draft with the cells of the picture, and any fault in how they are written.
func (p *picture) read(own span) {
	text, g := p.src.text, &p.draft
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
		isUneven := !hasFloor && indentOf(r) != indentOf(p.last()) && (i > 0 || indentOf(r) > 0) && startsLine(p.src.tidied, r.start-indentOf(r))
		if written := r.of(p.textOf(r)); g.isSpaced {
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
