package judge

import (
	"slices"

	"mazebot/maze"
)

// part is a kind of thing that a maze can lose.
type part struct {
	count func(maze.Maze) int
	// remove takes out those from index from, up to but not including to. It refuses to take the ball or the hole.
	remove func(m maze.Maze, from, to int) (smaller maze.Maze, ok bool)
}

var (
	rowsPart  = part{maze.Maze.Rows, withoutRows}
	colsPart  = part{maze.Maze.Cols, withoutCols}
	wallsPart = part{func(m maze.Maze) int { return len(wallsOf(m)) }, withoutWalls}
)

// shrink takes rows, columns and walls out of m for as long as it still fails, until not one can go.
// On an error it gives the smallest maze so far.
func shrink(m maze.Maze, fails func(maze.Maze) (bool, error)) (maze.Maze, error) {
	for {
		before := m
		for _, p := range []part{rowsPart, colsPart, wallsPart} {
			var err error
			if m, err = p.shrink(m, fails); err != nil {
				return m, err
			}
		}
		if m == before {
			return m, nil
		}
	}
}

// shrink tries long runs first, so that a large maze becomes small in few steps.
func (p part) shrink(m maze.Maze, fails func(maze.Maze) (bool, error)) (maze.Maze, error) {
	for run := p.count(m); run > 0; run /= 2 {
		for to := p.count(m); to > 0; to -= run {
			smaller, ok := p.remove(m, max(to-run, 0), to)
			if !ok {
				continue
			}
			failed, err := fails(smaller)
			if err != nil {
				return m, err
			}
			if failed {
				m = smaller
			}
		}
	}
	return m, nil
}

func withoutRows(m maze.Maze, from, to int) (maze.Maze, bool) {
	ball, hole := m.Ball(), m.Hole()
	for _, piece := range []*maze.Cell{&ball, &hole} {
		if piece.Row >= to {
			piece.Row -= to - from
		} else if piece.Row >= from {
			return m, false
		}
	}
	isWall := func(c maze.Cell) bool {
		if c.Row >= from {
			c.Row += to - from
		}
		return !m.Open(c)
	}
	return newMaze(m.Rows()-(to-from), m.Cols(), isWall, ball, hole, m.Rule()), true
}

func withoutCols(m maze.Maze, from, to int) (maze.Maze, bool) {
	smaller, ok := withoutRows(transposed(m), from, to)
	return transposed(smaller), ok
}

func withoutWalls(m maze.Maze, from, to int) (maze.Maze, bool) {
	gone := wallsOf(m)[from:to]
	isWall := func(c maze.Cell) bool {
		_, isGone := slices.BinarySearch(gone, c.Row*m.Cols()+c.Col)
		return !m.Open(c) && !isGone
	}
	return newMaze(m.Rows(), m.Cols(), isWall, m.Ball(), m.Hole(), m.Rule()), true
}

// wallsOf gives the index of each wall, counting cells row by row.
func wallsOf(m maze.Maze) (walls []int) {
	for i := range m.Rows() * m.Cols() {
		if !m.Open(maze.Cell{Row: i / m.Cols(), Col: i % m.Cols()}) {
			walls = append(walls, i)
		}
	}
	return walls
}

func transposed(m maze.Maze) maze.Maze {
	flip := func(c maze.Cell) maze.Cell { return maze.Cell{Row: c.Col, Col: c.Row} }
	isWall := func(c maze.Cell) bool { return !m.Open(flip(c)) }
	return newMaze(m.Cols(), m.Rows(), isWall, flip(m.Ball()), flip(m.Hole()), m.Rule())
}
