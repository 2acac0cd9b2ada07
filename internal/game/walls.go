package game

import (
	"math/bits"

	"mazebot/maze"
)

// BuildSide is the number of rows, and of columns, of a building board.
const BuildSide = 8

// Walls is a set of cells of a building board: a bit for each, in reading order from the lowest. It is stored so.
type Walls uint64

// WallsAt is the set of the cells, which must be on the board.
func WallsAt(cells ...maze.Cell) Walls {
	var walls Walls
	for _, c := range cells {
		walls |= 1 << (c.Row*BuildSide + c.Col)
	}
	return walls
}

// Has reports whether the set holds a cell of the board.
func (w Walls) Has(c maze.Cell) bool { return w&WallsAt(c) != 0 }

// Count is the size of the set.
func (w Walls) Count() int { return bits.OnesCount64(uint64(w)) }

// Cells lists the set in reading order.
func (w Walls) Cells() []maze.Cell {
	var cells []maze.Cell
	for i := range BuildSide * BuildSide {
		if c := (maze.Cell{Row: i / BuildSide, Col: i % BuildSide}); w.Has(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
