package paste

import (
	"context"
	"iter"
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
)

// picture is rows of symbols: consecutive lines, or the words of one line.
type picture struct {
	rows    []strip
	surplus int // how many more rows there are, far past the limit
}

func (p *picture) add(row strip) {
	if len(p.rows) > 2*maze.MaxSide {
		p.rows, p.surplus = p.rows[:len(p.rows)-1], p.surplus+1
	}
	p.rows = append(p.rows, row)
}

func (p *picture) last() strip { return p.rows[len(p.rows)-1] }

// total gives the tally of the rows for which keep is true.
func (p *picture) total(keep func(strip) bool) (t tally) {
	for _, row := range p.rows {
		if keep(row) {
			t = t.plus(row.tally)
		}
	}
	return t
}

func anyRow(strip) bool { return true }

// pictures yields the pictures within a span of text, in order. The pieces of a split picture come as one broken grid.
func pictures(ctx context.Context, text string, within span) iter.Seq[*grid] {
	return func(yield func(*grid) bool) {
		var last *grid
		for p := range pieces(ctx, text, within) {
			if p.trim(text); len(p.rows) == 1 {
				p = splitIntoRows(text, p.rows[0])
				p.trim(text)
			}
			if t := p.total(anyRow); !p.rows[0].isWholeLine() && len(p.rows) == 1 && (t.cells < 3 || t.ground == 0 || p.rows[0].of(text) == "...") {
				continue // too little to be even a piece of a picture
			}
			g := p.grid(text, within)
			if last != nil && isSplit(ctx, text, last, g) {
				if last.roles[noRole] == 0 && (last.fault == nil || last.fault.fault == LostRowBreaks) {
					last.fault = &flaw{fault: SplitPicture, at: g.start}
				}
				if last.end, last.standing = g.end, max(last.standing, g.standing); followedByCell(text, g.end) {
					last.standing = certain
				}
				continue
			}
			if last != nil && !yield(last) {
				return
			}
			last = g
		}
		if last != nil {
			yield(last)
		}
	}
}

var tableRule = regexp.MustCompile(`^[-|: ]*--[-|: ]*$`)

// pieces joins the strips of consecutive lines.
func pieces(ctx context.Context, text string, within span) iter.Seq[picture] {
	text = text[:within.end]
	return func(yield func(picture) bool) {
		var p picture
		lastLineEnd := 0
		for at := within.start; at < len(text) && ctx.Err() == nil; {
			line := lineFrom(text, at)
			at = line.end + 1
			for row := range strips(text, line) {
				isNext := p.rows != nil && p.last().endsLine && row.startsLine && lastLineEnd+1 == line.start
				if isNext && strings.Contains(row.of(text), "|") && tableRule.MatchString(row.of(text)) {
					lastLineEnd = line.end
					continue
				}
				if p.rows != nil && (!isNext || !goTogether(p.last(), row)) {
					if ctx.Err() != nil || !yield(p) {
						return
					}
					p = picture{}
				}
				p.add(row)
				lastLineEnd = line.end
			}
		}
		if p.rows != nil {
			yield(p)
		}
	}
}

// goTogether reports whether strips on consecutive lines are rows of one picture. One that shares its line with
// other text must be as wide as the other, or else have its wall or floor and be one cell short or long.
func goTogether(above, below strip) bool {
	if above.isWholeLine() && below.isWholeLine() {
		return true
	}
	shares, excess := above.ground&below.ground != 0, above.cells-below.cells
	switch {
	case min(above.cells, below.cells) < 2:
		return false
	case shares && above.end-above.start == below.end-below.start: // in a frame, spaces count
		return true
	case above.isSpaced() != below.isSpaced():
		return false
	}
	isNumberBesideSigns := (above.ground&zeroAndOne == 0) != (below.ground&zeroAndOne == 0)
	return excess == 0 && above.emoji == below.emoji && !isNumberBesideSigns || shares && excess*excess <= 1
}

var trailsOff = regexp.MustCompile(`^[A-Za-z][a-z]+\.\.\.$`) // so...

// trim drops what is no row from a picture's ends: two numbers beside wider rows, and a word, an underline or a
// stray sign that has no wall or floor in common with the rest.
func (p *picture) trim(text string) {
	if len(p.rows) == 1 {
		return
	}
	isUnderline := func(row strip) bool { return row.cells > 2 && strings.Trim(row.of(text), "-=_~") == "" }
	isPlain := func(row strip) bool { return row.isRow() && !row.couldBeWord() && !isUnderline(row) }
	core, width := p.total(isPlain), 0
	for _, row := range p.rows {
		if isPlain(row) {
			width = max(width, row.cells)
		}
	}
	isForeign := func(row strip) bool {
		switch {
		case row.cells == 2 && twoNumbers.MatchString(row.of(text)):
			return width > 2
		case !row.startsLine && !row.endsLine && row.isRow() && row.cells < width: // among words
			return row.ground == 0 && !row.hasClearMark() || strings.Trim(row.of(text), "-<>") == "" && core.ground&^walls != row.ground
		case row.couldBeWord() && width > 1 && core.isSpaced(), trailsOff.MatchString(row.of(text)) && row.cells != p.rows[1].cells:
			return true
		case row.emoji && row.ground == 0 && row.marks == 0 && row.isRow() && core.ground&asciiGround != 0: // moves in arrows
			return true
		case isPlain(row), row.ground&core.ground != 0, width == 0:
			return false
		case isUnderline(row): // unless it is a route, or the floor that the rest lacks
			hasFloor := core.ground&floors != 0 || core.ground.hasWallAndFloor()
			return row.cells != width || row.ground == 0 && core.routeSigns == 0 || row.ground != 0 && hasFloor
		}
		return row.cells != width || row.couldBeWord() && core.letters <= 2 && core.marks > 0
	}
	for len(p.rows) > 1 && isForeign(p.rows[0]) {
		p.rows = p.rows[1:]
	}
	for len(p.rows) > 1 && isForeign(p.last()) {
		p.rows = p.rows[:len(p.rows)-1]
	}
}

// splitIntoRows makes a picture of one line. Its words are rows, unless each is one cell: then a slash ends a row,
// and so does any gap that is unlike the first.
func splitIntoRows(text string, line strip) (p picture) {
	if line.words == 1 {
		return picture{rows: []strip{line}}
	}
	row, firstGap, count := span{line.start, line.start}, "", 0
	for at := line.start; at < line.end; count++ {
		start := separators.skip(text, at)
		gap := hardGap(text[at:start])
		if count == 1 {
			firstGap = gap
		}
		if count > 0 && (!line.isSpaced() || gap != firstGap || gap == "/") {
			p.add(stripOf(text, row))
			row.start = start
		}
		at = separators.find(text[:line.end], start)
		row.end = at
	}
	p.add(stripOf(text, row))
	if line.isWholeLine() {
		p.rows[0].startsLine, p.rows[len(p.rows)-1].endsLine = true, true
	}
	return p
}

// hardGap gives the separators between two cells, other than spaces and quotes.
func hardGap(gap string) string {
	if len(gap) == 1 && !quotes[gap[0]] && gap != " " {
		return gap
	}
	return strings.Trim(gap, " \"'`")
}

// addNeighbours takes in the lines above and below the picture if they are broken rows: they are as wide as it is,
// and have its wall or floor or else no letter or digit. It gives the line above if that is a size line.
func (p *picture) addNeighbours(text string, within span) (size span) {
	like, all := p.rows[len(p.rows)/2], p.total(anyRow)
	isBroken := func(line strip) bool {
		content, shares := line.of(text), line.ground&all.ground != 0
		if line.isRow() || like.cells < 2 || startsWithLabel(content) {
			return false
		}
		if like.isSpaced() && !line.isSpaced() { // a word stands where a cell should be
			longest := 0
			for cell := range strings.FieldsFuncSeq(content, func(char rune) bool { return strings.ContainsRune(separatorChars, char) }) {
				longest = max(longest, measure(cell).cells)
			}
			return shares && line.cells-longest == line.words-1 && (line.words == like.cells || line.letters == 0)
		}
		return line.cells == like.cells && line.words == like.words && (shares || line.letters == 0 && !strings.ContainsAny(content, digitChars+"([{}])"))
	}
	if start := separators.skipBack(text, p.rows[0].start) - 1; p.rows[0].isWholeLine() && start > within.start {
		above := stripOf(text, span{within.start + lineEnds.findBack(text[within.start:], start-within.start), start})
		if twoNumbers.MatchString(above.of(text)) && like.cells > 1 {
			size = above.span
		} else if isBroken(above) {
			p.rows = slices.Insert(p.rows, 0, above)
		}
	}
	if start := separators.skip(text, p.last().end) + 1; p.last().isWholeLine() && start < within.end {
		if below := stripOf(text, lineFrom(text[:within.end], start)); isBroken(below) {
			p.add(below)
		}
	}
	return size
}

// isSplit reports whether two pieces are one picture with something in the middle: they are near, equally wide and
// drawn alike, with no coordinates between them, and they are not each a maze.
func isSplit(ctx context.Context, text string, above, below *grid) bool {
	const farthest = 3 // line breaks
	gap := span{above.end, below.start}
	if above.width() != below.width() || above.width() < 2 || above.spaced != below.spaced || above.ground&below.ground == 0 ||
		gap.end-gap.start > reach || strings.Count(gap.of(text), "\n") > farthest {
		return false
	}
	hasCells := followedByCell(text, below.end)
	if above.isWhole() && (below.isWhole() || hasCells) || len(cluesIn(ctx, text, gap, above)) > 0 {
		return false
	}
	return hasCells || max(above.standing, below.standing) > passedOver
}
