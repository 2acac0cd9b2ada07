package solver_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"testing"

	"mazebot/maze"
	"mazebot/solver"
)

// publishedCase is other people's data, so it is read from beside the project.
type publishedCase struct {
	Problem    int
	Maze       [][]int
	Ball, Hole []int
	Want       any // a path for problem 499, a distance for 505, whether there is a route for 490
	Source     string
}

func TestPublishedCases(t *testing.T) {
	data, err := os.ReadFile("../../shared/cases/public.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the published cases are not here")
	}
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c publishedCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if got, err := c.answer(); err != nil || got != c.Want {
			t.Errorf("problem %d from %s: got %v, %v, want %v", c.Problem, c.Source, got, err, c.Want)
		}
	}
}

func (c publishedCase) answer() (any, error) {
	if c.Problem == 499 {
		return solver.FindShortestWay(c.Maze, c.Ball, c.Hole)
	}
	m, err := maze.FromGrid(c.Maze, maze.Cell{Row: c.Ball[0], Col: c.Ball[1]}, maze.Cell{Row: c.Hole[0], Col: c.Hole[1]})
	if err != nil {
		return nil, err
	}
	best := solver.Solve(m.WithRule(maze.Stop))
	if c.Problem == 505 {
		return float64(best.Distance), nil
	}
	return best.Possible(), nil
}
