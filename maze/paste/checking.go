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
	p.read()
	standing, mayBeChat := p.standing()
	if standing < certain && p.plainRows > 1 && len(p.rows) > p.plainRows {
		standing = max(standing, p.standingOfPlainRows())
		p.read()
	}
	if standing == passedOver {
		return nil
	}
	p.checkSurroundings()
	g := p.draft
	g.standing, g.mayBeChat, p.draft = standing, mayBeChat, grid{}
	return &g
}

// standingOfPlainRows keeps a faulty shared row from hiding a picture, which is then refused with the cause.
func (p *picture) standingOfPlainRows() standing {
	rows := p.rows
	first := slices.IndexFunc(rows, func(r row) bool { return r.start == p.plain.start })
	p.rows = rows[first : first+p.plainRows]
	p.read()
	standing, _ := p.standing()
	p.rows = rows
	return standing
}

// checkSurroundings finds the faults that lie in the text beside the picture. They have no say in its standing.
func (p *picture) checkSurroundings() {
	g := &p.draft
	var above, below row
	if p.parting != bySpaces {
		above, below = rowAt(p.src.text, p.beside[top]), rowAt(p.src.text, p.beside[bottom])
	}
	switch {
	case p.isBrokenRow(&above):
		p.rows = slices.Insert(p.rows, 0, above)
		p.readBroken(&above)
	case p.isBrokenRow(&below):
		p.rows = append(p.rows, below)
		p.readBroken(&below)
	case g.isSpaced && !g.set.has(zeroAndOne) && p.src.markBefore(g.start) != p.src.markBefore(p.last().start):
		g.fault = &flaw{MarkOrWall, g.span} // only some of its rows are in a comment
	case p.unclear != nil:
		g.fault = p.unclear
	case g.fault == nil && !g.hasSize(above.of(p.src.text)):
		g.fault = &flaw{WrongSize, above.span}
	}
}

// readBroken reads the picture again with a broken row, to name its fault. Arrows in another style have none to name.
func (p *picture) readBroken(broken *row) {
	if p.read(); p.draft.isSound() {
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
	case startsWithName(written), line.isWord && line.holes() > 1, isSmallWord(written), isLineOfSigns(written):
		return false
	}
	isOfProse := func(char rune) bool { return unicode.IsLetter(char) || strings.ContainsRune(digitChars+"([{}])", char) }
	return line.isPlain(p.src.text) || line.set.shares(p.set) || !strings.ContainsFunc(written, isOfProse)
}
