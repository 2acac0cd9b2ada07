package solver

import "mazebot/maze"

// chart is a flat copy of a grid inside a border of walls, one byte a cell.
// The lowest bit is the wall, and the search that owns the chart writes in the rest.
type chart struct {
	cells      []byte
	rows, cols int
	steps      [headings]int
	ball, hole int
	drops      bool
}

const wallBit = 1

// headingBit is the bit that stands for h in a chart's cell. Bits from firstFreeBit up have no set meaning.
func headingBit(h heading) byte { return wallBit << 1 << h }

const firstFreeBit = wallBit << 1 << headings

func newChart(m maze.Maze) chart {
	width := m.Cols() + 2
	c := chart{
		cells: make([]byte, (m.Rows()+2)*width),
		rows:  m.Rows(),
		cols:  m.Cols(),
		steps: stepsFor(width),
		drops: m.Rule() == maze.Drop,
	}
	c.ball, c.hole = c.index(m.Ball()), c.index(m.Hole())
	copy(c.cells[1:width-1], beyondEdge)
	copy(c.cells[len(c.cells)-width+1:], beyondEdge)
	for row := range m.Rows() {
		line := c.cells[(row+1)*width:][:width]
		line[0], line[width-1] = wallBit, wallBit
		copy(line[1:], m.Row(row))
	}
	return c
}

func (c *chart) index(cell maze.Cell) int { return (cell.Row+1)*(c.cols+2) + cell.Col + 1 }

func (c *chart) isWall(at int) bool { return c.cells[at]&wallBit != 0 }

// stops reports whether a ball that comes to at on heading h goes no further.
func (c *chart) stops(at int, h heading) bool {
	return c.isWall(at+c.steps[h]) || c.drops && at == c.hole
}

// has reports whether bit is set for cell, which may lie outside the grid.
func (c *chart) has(cell maze.Cell, bit byte) bool {
	inside := cell.Row >= 0 && cell.Row < c.rows && cell.Col >= 0 && cell.Col < c.cols
	return inside && c.cells[c.index(cell)]&bit != 0
}
