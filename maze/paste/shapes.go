package paste

import (
	"strconv"
	"strings"

	"mazebot/maze"
)

// These are the shapes in which a cell is written. A method that fails to take its shape leaves the phrase as it was.

// takeTypesAndAxes passes what may stand between a label and its cell, as in ball[2] =, ball: [i32; 2] = and
// ball (row, column) =. It reports whether the axes are other than the row and then the column.
func (p *phrase) takeTypesAndAxes() (isColumnFirst bool) {
	for {
		p.takeAll("=", "()", "(,)", "(n)", "(,n)", "(r,c)", "(rc)", "r,c)", "r,c")
		if !p.take("(c,r)", "(cr)", "c,r)", "c,r", "(x,x)", "(xx)", "(x)", "x,x)", "x,x") {
			return isColumnFirst
		}
		isColumnFirst = true
	}
}

// takeBracketed passes a cell in brackets, after any type, as in new int[]{0, 1}.
func (p *phrase) takeBracketed() bool {
	start := p.taken
	p.take("()", "(n)")
	if p.isAt("((") { // as in ball({0, 1})
		p.taken++
	}
	if p.take("(n,n)", "(nn)", "(n,n,)", "(nn,)") {
		return true
	}
	p.taken = start
	return false
}

// takeBare passes a cell with no brackets: on one line, broken after its comma, or with each number on a line of its own.
// No arithmetic may come after it, and no further number, unless a comma sets the cell apart and a word follows that.
func (p *phrase) takeBare() bool {
	start := p.taken
	isAColumn := p.isAt("n/n/") && !p.isAt("n/n/n") && startsLine(p.text, p.tokens[start].start)
	hasComma := p.take("n,n", "n,/n")
	isCell := hasComma || p.take("nn") || isAColumn && p.take("n/n")
	if isCell && (!p.isAt("n", "o", ",n") || hasComma && p.isAt("n?", "no")) {
		return true
	}
	p.taken = start
	return false
}

// takeByAxes passes a cell such as {row: 0, column: 1}, and gives the letter of its first axis, or 0.
func (p *phrase) takeByAxes() (axis byte) {
	start := p.taken
	p.takeAll("=")
	p.take("(")
	axis = p.kindAt(p.taken)
	if p.take("rn", "r=n", "cn", "c=n", "xn", "x=n") {
		p.takeAll(",", "/")
		other := p.kindAt(p.taken)
		isPair := axis == 'r' && other == 'c' || axis == 'c' && other == 'r' || axis == 'x' && other == 'x'
		if isPair && p.take("rn", "r=n", "cn", "c=n", "xn", "x=n") && !p.isAt("o") {
			return axis
		}
	}
	p.taken = start
	return 0
}

// takeSpreadsheetRow passes the rest of a line such as ball,0,1,, in which empty cells may follow.
func (p *phrase) takeSpreadsheetRow() bool {
	start := p.taken
	if p.take(",n,n") {
		if end := separators.skip(p.text, p.tokens[p.taken-1].end); end == len(p.text) || lineEnds[p.text[end]] {
			return true
		}
	}
	p.taken = start
	return false
}

// cell gives the last two numbers that were taken, as a row and a column. It fails if they overflow.
func (p *phrase) cell() (c clue, ok bool) {
	shape := string(p.kinds[:p.taken])
	second := strings.LastIndexByte(shape, 'n')
	first := strings.LastIndexByte(shape[:second], 'n')
	row, rowErr := strconv.Atoi(p.tokens[first].of(p.text))
	col, colErr := strconv.Atoi(p.tokens[second].of(p.text))
	c = clue{span: span{p.tokens[first].start, p.tokens[p.taken-1].end}, cell: maze.Cell{Row: row, Col: col}}
	if strings.HasSuffix(shape[:first], "(") {
		c.start = p.tokens[first-1].start
	}
	return c, rowErr == nil && colErr == nil
}

// badCell gives a clue for what starts as a cell does but is none, such as [0, 1.5] or {0,}, if that comes next.
func (p *phrase) badCell() (c clue, ok bool) {
	start := p.taken
	p.take("((", "(")
	if !p.isAt("nn", "n,n") && (p.taken == start || !p.isAt("n,", "no")) {
		return c, false
	}
	from := openers.skipBack(p.text, p.tokens[p.taken].start)
	shown := ahead(p.text, from)
	if end := strings.IndexAny(shown, ")]}\n"); end >= 0 {
		shown = shown[:end+1]
	}
	return clue{span: span{from, from + len(shown)}, kind: badCell, fault: BadCoordinates}, true
}
