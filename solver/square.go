package solver

import (
	"strings"

	"mazebot/maze"
)

// square is all that the search knows of one cell: four sets of headings, a bit for each heading.
type square uint16

// Where each set begins.
const (
	closedExits = 0  // walled, or already taken by a better route
	walledSides = 4  // a wall or the edge is next door
	originLow   = 8  // for each exit taken, the low bit of the heading on which its taker came in
	originHigh  = 12 // and the high bit

	allExits square = 1<<headings - 1
)

// visitMarks gives the bits that a ball adds to a square, by the square's low byte and the ball's heading.
// They close the exits that it takes: the one ahead or, if it must stop, all that are left.
var visitMarks = func() (marks [256][headings]square) {
	for q := range square(len(marks)) {
		for h := range headings {
			exits := square(1) << h
			if q.walled(h) {
				exits = allExits
			}
			exits &^= q
			marks[q][h] = exits<<closedExits | exits*square(h&1)<<originLow | exits*square(h>>1)<<originHigh
		}
	}
	return marks
}()

// walled reports whether a ball on heading h must stop here.
func (q square) walled(h heading) bool { return q>>(walledSides+h)&1 == 1 }

// origin is the heading on which the ball came in before it took exit h.
func (q square) origin(h heading) heading {
	return heading(q>>(originLow+h)&1 | q>>(originHigh+h)&1<<1)
}

// beyondEdge stands in for the rows above and below the grid.
var beyondEdge = strings.Repeat("\x01", maze.MaxSide)

// squaresOf notes the walls around every cell, so that the search never looks at a neighbour.
func squaresOf(m maze.Maze) []square {
	rows, cols := m.Rows(), m.Cols()
	squares := make([]square, rows*cols)
	above, here := beyondEdge, m.Row(0)
	for row := range rows {
		below := beyondEdge
		if row+1 < rows {
			below = m.Row(row + 1)
		}
		fillRow(squares[row*cols:][:cols], above, here, below)
		above, here = here, below
	}
	return squares
}

func fillRow(row []square, above, here, below string) {
	above, here, below = above[:len(row)], here[:len(row)], below[:len(row)]
	last, before := len(row)-1, byte(1)
	for col := range last {
		row[col] = walledBy(below[col], before, here[col+1], above[col])
		before = here[col]
	}
	row[last] = walledBy(below[last], before, 1, above[last])
}

func walledBy(below, before, after, above byte) square {
	walls := uint(below)<<down + uint(before)<<left + uint(after)<<right + uint(above)<<up
	return square(walls * (1<<closedExits | 1<<walledSides))
}
