package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	thinWalls = regexp.MustCompile(`^\+[-+ ]*-\+ *\n *\|[|A-Z ]*\n`)
	endOfList = regexp.MustCompile(`^\][\s,]*\]`)
)

// grid reads the cells of a picture that lies within a span of text. It gives nil for too little to be a piece of one.
func (p *picture) grid(text string, within span) *grid {
	hasThinWalls := thinWalls.MatchString(text[p.rows[0].start:])
	if p.surplus == 0 {
		p.trim(text)
	}
	if r := p.last(); len(p.rows) == 1 && (r.isWord || !r.isWholeLine() && (r.cells < 3 || !r.set.has(anyGround) || r.of(text) == "...")) {
		return nil
	}
	own := span{p.rows[0].start, p.last().end}
	above, below := p.neighbours(text, within)
	g := p.read(text, own, &above)
	switch {
	case hasThinWalls:
		g.standing, g.fault = certain, &flaw{ThinWalls, own}
		return g
	case g.isLine():
		g.standing = lineStanding(own.of(text), g, settingOf(text, g))
	default:
		g.standing = pictureStanding(g, settingOf(text, g))
	}
	// A broken row has no say in the standing, and is read only to name its fault.
	switch {
	case p.isBrokenRow(text, &above):
		p.rows = slices.Insert(p.rows, 0, above)
	case p.isBrokenRow(text, &below):
		p.add(below)
	default:
		return g
	}
	broken := p.read(text, own, &above)
	broken.standing = g.standing
	return broken
}

// read gives the cells of the picture, and any fault in how they are written. The line above may give its size.
func (p *picture) read(text string, own span, above *row) *grid {
	g := &grid{span: own}
	p.addCells(text, g)
	g.rows += p.surplus
	// A row is unclear if it could as well be an ellipsis, a number or a list of moves.
	unclear := slices.IndexFunc(p.rows, func(r row) bool {
		isMoves := r.roles[routeRole] == int32(r.cells)
		return r.startsLine != r.endsLine && (isMoves || slices.Contains([]string{"...", "10", "11"}, r.of(text))) ||
			isMoves && r.set.has(nonASCII) && g.set.has(groundOf(".#01"))
	})
	size, rows, cols := twoNumbers.FindStringSubmatch(above.of(text)), strconv.Itoa(g.rows), strconv.Itoa(g.width())
	switch {
	case g.rows == 1 && p.rows[0].words > 1:
		g.fault = &flaw{LostRowBreaks, own}
	case endOfList.MatchString(text[own.end:]): // whose start is lost
		g.fault = &flaw{BrokenList, span{own.end, own.end + 1}}
	case unclear >= 0 && strings.ContainsAny(own.of(text), lineEndChars):
		g.fault = &flaw{UnclearRow, p.rows[unclear].span}
	case size != nil && !slices.Equal(size[1:], []string{rows, cols}) && !slices.Equal(size[1:], []string{cols, rows}):
		g.fault = &flaw{WrongSize, above.span}
	}
	return g
}

// addCells reads the rows in the way that all of them are drawn: packed, spaced, or as a frame with spaces for floor.
func (p *picture) addCells(text string, g *grid) {
	var drawnWith symbolSet
	anyPacked, anySpaced, cells := false, false, 0
	for _, r := range p.rows {
		drawnWith, cells = drawnWith|r.set, cells+r.cells
		anyPacked, anySpaced = anyPacked || r.words == 1 && !r.isSpaced(), anySpaced || r.isSpaced()
	}
	g.cells, g.isSpaced = make([]symbol, 0, cells), anySpaced && !anyPacked
	hasFloor := drawnWith.shares(^walls)
	indentOf := func(r *row) int { return r.start - separators.skipBack(text, r.start) }
	for i, r := range p.rows {
		// Where nothing else is the floor, an indent may be. Chat trims the first line's.
		isUneven := !hasFloor && r.startsLine && indentOf(&r) != indentOf(p.last()) && (i > 0 || indentOf(&r) > 0)
		if g.isSpaced {
			isUneven = !addSpacedRow(r.of(text), g, hasFloor) || isUneven
		} else {
			isUneven = isUneven || r.words > 1 && (hasFloor || !anyPacked)
			g.addChars(r.of(text))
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
			sign := strings.Trim(gap, " \"'`")
			if lastGap == "" {
				firstSign = sign
			}
			lastGap, isEven = gap, isEven && sign == firstSign && len(sign) <= 1
		}
	}
	return isEven
}
