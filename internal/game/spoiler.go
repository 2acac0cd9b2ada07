package game

import (
	"slices"

	"mazebot/maze"
)

// MaxPlaySide is the most rows or columns that a puzzle has.
const MaxPlaySide = 30

// dailyTolerance is how many cells a copy of a daily may differ in, and still give it away.
const dailyTolerance = 3

// SpoiledBy reports whether solving m would give the puzzle away. Members choose their challenges,
// so those cover only true copies, and never the mazes that every student of the problem pastes.
func (p Puzzle) SpoiledBy(m maze.Maze) bool {
	if p.Kind == Daily {
		return resembles(p.Maze, m, dailyTolerance)
	}
	return resembles(p.Maze, m, 0) &&
		!slices.ContainsFunc(leetCodeExamples, func(example maze.Maze) bool { return resembles(example, m, 0) })
}

// resembles reports whether some rotation or mirror image of b differs from a in at most tolerance cells.
func resembles(a, b maze.Maze, tolerance int) bool {
	const transpose, flipRows, flipCols = 1, 2, 4
	for symmetry := range 8 {
		rows, cols := b.Rows(), b.Cols()
		if symmetry&transpose != 0 {
			rows, cols = cols, rows
		}
		if rows != a.Rows() || cols != a.Cols() {
			continue
		}
		differences := 0
		for i := 0; i < rows*cols && differences <= tolerance; i++ {
			cell := maze.Cell{Row: i / cols, Col: i % cols}
			image := cell
			if symmetry&flipRows != 0 {
				image.Row = rows - 1 - image.Row
			}
			if symmetry&flipCols != 0 {
				image.Col = cols - 1 - image.Col
			}
			if symmetry&transpose != 0 {
				image.Row, image.Col = image.Col, image.Row
			}
			if a.Tile(cell) != b.Tile(image) {
				differences++
			}
		}
		if differences <= tolerance {
			return true
		}
	}
	return false
}

// leetCodeExamples are the three mazes in the statement of problem 499.
var leetCodeExamples = []maze.Maze{
	drawn(".H...\n##..#\n.....\n.#..#\n.#.B."),
	drawn(".....\n##..#\n.....\nH#..#\n.#.B."),
	drawn("....B..\n..#..#.\n....#..\n.....H#"),
}

func drawn(picture string) maze.Maze {
	for m, err := range maze.Read(picture) {
		if err == nil {
			return m
		}
	}
	panic("unreadable example: " + picture)
}
