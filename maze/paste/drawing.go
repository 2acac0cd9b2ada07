package paste

import (
	"slices"
	"strings"
)

// read fills in the draft with the cells of the picture, and any fault in how they are written.
func (p *picture) read() {
	text, g, own := p.src.text, &p.draft, span{p.rows[0].start, p.last().end}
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
