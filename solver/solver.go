// Package solver finds the best route through a maze, and judges other people's answers.
//
// The best route rolls over the fewest cells, and among equals its letters come first alphabetically.
// Every search here takes time linear in the cells, and is safe for concurrent use.
package solver

import (
	"fmt"

	"mazebot/maze"
)

// Solution is the best route through a maze, or the lack of one.
type Solution struct {
	Path     maze.Path
	Distance int // cells rolled over, or -1 when there is no route
}

// Possible reports whether there is a route.
func (s Solution) Possible() bool { return s.Distance >= 0 }

// String is the answer as LeetCode wants it: the path, or maze.Impossible.
func (s Solution) String() string {
	if !s.Possible() {
		return maze.Impossible
	}
	return string(s.Path)
}

// Solve finds the best route under the maze's own rule.
func Solve(m maze.Maze) Solution {
	if m.Ball() == m.Hole() {
		return Solution{}
	}
	s := newSearch(m)
	arrival, distance := s.run()
	if distance < 0 {
		return Solution{Distance: -1}
	}
	return Solution{Path: s.pathTo(arrival), Distance: distance}
}

// FindShortestWay is LeetCode 499. The grid holds 0 (open) and 1 (wall); ball and hole are [row, column].
// A maze without a route gives "impossible": only bad input is an error. The arguments are left unchanged.
func FindShortestWay(grid [][]int, ball, hole []int) (string, error) {
	start, err := cellOf(maze.Ball, ball)
	if err != nil {
		return "", err
	}
	goal, err := cellOf(maze.Hole, hole)
	if err != nil {
		return "", err
	}
	m, err := maze.FromGrid(grid, start, goal)
	if err != nil {
		return "", err
	}
	return Solve(m).String(), nil
}

func cellOf(piece maze.Piece, place []int) (maze.Cell, error) {
	if len(place) != 2 {
		return maze.Cell{}, fmt.Errorf("the %s needs 2 numbers, [row, column], but has %d", piece, len(place))
	}
	return maze.Cell{Row: place[0], Col: place[1]}, nil
}
