package generate

import (
	"iter"
	"math/bits"

	"mazebot/maze"
)

// side is the number of rows, and of columns, on a building board.
const side = 8

// cellSet is a set of the cells of a building board: bit 0 is the top left, and the rest follow in reading order.
type cellSet uint64

const (
	everyCell   cellSet = 1<<(side*side) - 1
	firstColumn cellSet = 0x0101010101010101
	lastColumn          = firstColumn << (side - 1)
)

// These move every cell one step. Cells that leave the board are lost.
func (s cellSet) down() cellSet  { return s << side }
func (s cellSet) up() cellSet    { return s >> side }
func (s cellSet) left() cellSet  { return (s &^ firstColumn) >> 1 }
func (s cellSet) right() cellSet { return (s &^ lastColumn) << 1 }

// each gives the cells in reading order, each as a set of one.
func (s cellSet) each() iter.Seq[cellSet] {
	return func(yield func(cellSet) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest & -rest) {
				return
			}
		}
	}
}

// first is the first cell in reading order.
func (s cellSet) first() maze.Cell {
	index := bits.TrailingZeros64(uint64(s))
	return maze.Cell{Row: index / side, Col: index % side}
}

func (s cellSet) cells() []maze.Cell {
	var cells []maze.Cell
	for one := range s.each() {
		cells = append(cells, one.first())
	}
	return cells
}

func setOf(c maze.Cell) cellSet { return 1 << (c.Row*side + c.Col) }

// bitboard is a building board under the drop rule. Proving an optimum solves tens of thousands of boards,
// which this form does many times faster than package solver. Tests hold the two to the same distances.
type bitboard struct{ open, ball, hole cellSet }

// free is the cells that can take a wall.
func (b bitboard) free() cellSet { return b.open &^ (b.ball | b.hole) }

func (b bitboard) withWall(wall cellSet) bitboard {
	b.open &^= wall
	return b
}

const noRoute = -1

// distance gives the length of the best route, or noRoute, and every cell that the search rolled over.
// It rolls balls in all possible ways at once, one cell a step, until one is in the hole.
func (b bitboard) distance() (distance int, rolledOver cellSet) {
	var down, up, left, right cellSet // where the balls are now, by the way that they are rolling
	// A ball that enters a cell in the same direction as an earlier one can do no better, and is dropped.
	newDown, newUp, newLeft, newRight := b.open, b.open, b.open, b.open
	resting := b.ball
	for distance = 1; ; distance++ {
		down = (down | resting).down() & newDown
		up = (up | resting).up() & newUp
		left = (left | resting).left() & newLeft
		right = (right | resting).right() & newRight

		rolling := down | up | left | right
		if rolling == 0 {
			return noRoute, rolledOver
		}
		if rolling&b.hole != 0 {
			return distance, rolledOver
		}
		rolledOver |= rolling
		newDown, newUp, newLeft, newRight = newDown&^down, newUp&^up, newLeft&^left, newRight&^right
		// A ball stops where the next cell on its way is not open.
		resting = down&^b.open.up() | up&^b.open.down() | left&^b.open.right() | right&^b.open.left()
	}
}

func (b bitboard) maze() maze.Maze {
	isWall := func(c maze.Cell) bool { return b.open&setOf(c) == 0 }
	return mustMaze(side, side, isWall, b.ball.first(), b.hole.first())
}

// mustMaze is maze.New for this package's own boards, whose ball and hole are always on open cells.
func mustMaze(rows, cols int, isWall func(maze.Cell) bool, ball, hole maze.Cell) maze.Maze {
	m, err := maze.New(rows, cols, isWall, ball, hole)
	if err != nil {
		panic("generate: made an invalid maze: " + err.Error())
	}
	return m
}
