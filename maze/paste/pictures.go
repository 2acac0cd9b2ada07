package paste

import (
	"context"
	"iter"
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
)

// picture is rows that touch, on consecutive lines or within one. A slash ends a line too.
type picture struct {
	rows    []row
	surplus int // how many more rows there are, far past the limit
}

var rowEnds = setOf(lineEndChars + "/")

func (p *picture) add(r row) {
	if len(p.rows) > 2*maze.MaxSide {
		p.rows, p.surplus = p.rows[:len(p.rows)-1], p.surplus+1
	}
	p.rows = append(p.rows, r)
}

func (p *picture) last() *row { return &p.rows[len(p.rows)-1] }

// eachPicture yields the pictures within a span of text, in order, and reports whether yield wants more.
// The pieces of a split picture come as one broken grid.
func eachPicture(ctx context.Context, text string, within span, yield func(*grid) bool) bool {
	var last *grid
	take := func(p *picture) bool {
		g := p.grid(text, within)
		if g == nil {
			return true
		}
		if last != nil && isSplit(ctx, text, last, g) {
			last.end, last.standing, last.fault = g.end, max(last.standing, g.standing, leftover), &flaw{SplitPicture, g.span}
			return true
		}
		previous := last
		last = g
		return previous == nil || yield(previous)
	}
	rows := func(yield func(row) bool) {
		for line := range rowEnds.fields(text, within) {
			for r := range rowsIn(ctx, text, line) {
				if !yield(r) {
					return
				}
			}
			if ctx.Err() != nil {
				return
			}
		}
	}
	for p := range join(text, rows) {
		if line := p.last(); len(p.rows) == 1 && line.isWholeLine() { // its words may be rows
			for parts := range join(text, partsOf(ctx, text, line.line, 1)) {
				if !take(parts) {
					return false
				}
			}
		} else if !take(p) {
			return false
		}
	}
	return last == nil || yield(last)
}

var (
	rowBreak  = regexp.MustCompile(`^(?:/? *[\n\v\f] */?|/)$`)
	tableRule = regexp.MustCompile(`^:?--+:? *\|[-|: ]*$`)
)

// join yields each run of rows that touch and go together. It uses the picture again for the next.
func join(text string, rows iter.Seq[row]) iter.Seq[*picture] {
	return func(yield func(*picture) bool) {
		p := &picture{}
		for r := range rows {
			if len(p.rows) > 0 {
				last := p.last()
				isBelow := last.endsLine && r.startsLine && rowBreak.MatchString(text[last.line.end:r.line.start])
				if isBelow && tableRule.MatchString(r.of(text)) {
					last.line.end = r.line.end
					continue
				}
				if isBeside := separators.skip(text, last.end) == r.start; !isBelow && !isBeside || !goTogether(last, &r, isBelow) {
					if !yield(p) {
						return
					}
					p.rows, p.surplus = p.rows[:0], 0
				}
			}
			p.add(r)
		}
		if len(p.rows) > 0 {
			yield(p)
		}
	}
}

// goTogether reports whether two rows that touch are of one picture. A word must be as wide as the other row. So must a
// row that ends or begins a line of other text, unless it has the other's wall or floor, and is spaced or one cell off.
func goTogether(a, b *row, onTwoLines bool) bool {
	excess, isAlike := a.cells-b.cells, a.isSpaced() == b.isSpaced()
	switch {
	case a.isWord, b.isWord:
		return isAlike && excess == 0
	case !onTwoLines, a.isWholeLine() && b.isWholeLine():
		return true
	case a.set.shares(b.set):
		return isAlike && (a.isSpaced() || excess*excess <= 1) || a.end-a.start == b.end-b.start // in a frame, spaces count
	}
	return isAlike && excess == 0 && a.set.has(zeroAndOne) == b.set.has(zeroAndOne) && a.set.has(nonASCII) == b.set.has(nonASCII)
}

var (
	underline = regexp.MustCompile(`^(?:={3,}|-{3,})$`)
	arrow     = regexp.MustCompile(`^(?:[-=]+>|<-+)$`)
)

// trim drops what is no row from the ends of a picture.
func (p *picture) trim(text string) {
	var drawnWith symbolSet
	width := 0
	for _, r := range p.rows {
		if r.isClean() && !r.isWord && !underline.MatchString(r.of(text)) {
			drawnWith, width = drawnWith|r.set, max(width, r.cells)
		}
	}
	isForeign := func(r *row) bool {
		shares, isAsWide := r.set.shares(drawnWith), r.cells == width
		switch written := r.of(text); {
		case r.isWord:
			return !shares
		case width == 0:
			return false
		case twoNumbers.MatchString(written), arrow.MatchString(written):
			return !isAsWide
		case underline.MatchString(written): // unless it is the floor
			return r.set.has(inCode) || !shares && (drawnWith.has(floors) || drawnWith.hasWallAndFloor())
		}
		return !r.isClean() && !shares && !isAsWide
	}
	for len(p.rows) > 1 && isForeign(&p.rows[0]) {
		p.rows = p.rows[1:]
	}
	for len(p.rows) > 1 && isForeign(p.last()) {
		p.rows = p.rows[:len(p.rows)-1]
	}
}

// neighbours gives the lines above and below a picture that has its lines to itself, or else empty rows.
func (p *picture) neighbours(text string, within span) (above, below row) {
	if end := p.rows[0].line.start - 1; p.rows[0].isWholeLine() && end > within.start {
		line := span{within.start + strings.LastIndexAny(text[within.start:end], lineEndChars+"/") + 1, end}
		above = rowAt(text, line, line)
	}
	if start := p.last().line.end + 1; p.last().isWholeLine() && start < within.end {
		line := span{start, rowEnds.find(text[:within.end], start)}
		below = rowAt(text, line, line)
	}
	return above, below
}

var noLetterOrNumber = regexp.MustCompile(`^[^\pL\d()\[\]{}]*$`)

// isBrokenRow reports whether a line beside the picture is as wide as it, and has its wall or floor or else no letter or digit.
func (p *picture) isBrokenRow(text string, line *row) bool {
	like := &p.rows[len(p.rows)/2]
	isAsWide := line.words == like.words && (line.cells == like.cells || like.isSpaced() && line.longWords == 1)
	if !isAsWide || line.isClean() || startsWithName(line.of(text)) {
		return false
	}
	return slices.ContainsFunc(p.rows, func(r row) bool { return r.set.shares(line.set) }) || noLetterOrNumber.MatchString(line.of(text))
}

// isSplit reports whether two pieces are one picture with something in the middle: they are near, equally wide and
// drawn alike, with no coordinates between them, and they are not each a maze.
func isSplit(ctx context.Context, text string, above, below *grid) bool {
	const farthest = 3 // line breaks
	gap := span{above.end, below.start}
	if above.width() != below.width() || !above.set.shares(below.set) || above.isSpaced != below.isSpaced ||
		gap.end-gap.start > reach || strings.Count(gap.of(text), "\n") > farthest || len(cluesIn(ctx, &source{tidied: text, text: text}, gap, above)) > 0 {
		return false
	}
	if isFollowedByCell(text, below.end) {
		return !above.hasBothPieces()
	}
	return max(above.standing, below.standing) > passedOver && (!above.hasBothPieces() || !below.hasBothPieces())
}
