package solver

import (
	"fmt"

	"mazebot/maze"
)

// FindShortestWay is LeetCode 499. The grid holds 0 (open) and 1 (wall); ball and hole are [row, column].
// A maze without a route gives "impossible": only bad input is an error. The arguments are left unchanged.
func FindShortestWay(grid [][]int, ball, hole []int) (string, error) {
	m, err := mazeOf(grid, ball, hole)
	if err != nil {
		return "", err
	}
	return Solve(m).String(), nil
}

// ShortestDistance is LeetCode 505: the fewest cells that the ball rolls over to come to rest on the destination,
// or -1 if it cannot. It takes its arguments as FindShortestWay does.
func ShortestDistance(grid [][]int, start, destination []int) (int, error) {
	m, err := mazeOf(grid, start, destination)
	if err != nil {
		return 0, err
	}
	return Solve(m.WithRule(maze.Stop)).Distance, nil
}

// HasPath is LeetCode 490: whether the ball can come to rest on the destination.
// It takes its arguments as FindShortestWay does.
func HasPath(grid [][]int, start, destination []int) (bool, error) {
	distance, err := ShortestDistance(grid, start, destination)
	if err != nil {
		return false, err
	}
	return distance >= 0, nil
}

func mazeOf(grid [][]int, ball, hole []int) (maze.Maze, error) {
	start, err := cellOf(maze.Ball, ball)
	if err != nil {
		return maze.Maze{}, err
	}
	goal, err := cellOf(maze.Hole, hole)
	if err != nil {
		return maze.Maze{}, err
	}
	return maze.FromGrid(grid, start, goal)
}

func cellOf(piece maze.Piece, place []int) (maze.Cell, error) {
	if len(place) != 2 {
		return maze.Cell{}, fmt.Errorf("the %s needs 2 numbers, [row, column], but has %d", piece, len(place))
	}
	return maze.Cell{Row: place[0], Col: place[1]}, nil
}
