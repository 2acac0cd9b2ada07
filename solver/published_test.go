package solver_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"testing"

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
	switch c.Problem {
	case 490:
		return solver.HasPath(c.Maze, c.Ball, c.Hole)
	case 505:
		distance, err := solver.ShortestDistance(c.Maze, c.Ball, c.Hole)
		return float64(distance), err // as JSON decodes a number
	default:
		return solver.FindShortestWay(c.Maze, c.Ball, c.Hole)
	}
}
