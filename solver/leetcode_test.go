package solver_test

import (
	"testing"

	"mazebot/maze"
	"mazebot/solver"
)

func TestStopProblemsAgreeWithSlowSolver(t *testing.T) {
	for m := range randomMazes(1500, 10) {
		want := slowSolve(m.WithRule(maze.Stop))
		if got, err := solver.ShortestDistance(leetCodeInput(m)); err != nil || got != want.Distance {
			t.Fatalf("got %d, %v, want %d, %s", got, err, want.Distance, picture(m))
		}
		if got, err := solver.HasPath(leetCodeInput(m)); err != nil || got != want.Possible() {
			t.Fatalf("got %t, %v, want %t, %s", got, err, want.Possible(), picture(m))
		}
	}
}

func TestStopProblemsRefuseBadInput(t *testing.T) {
	grid := [][]int{{0, 1}}
	for _, destination := range [][]int{{0, 1}, {0, 2}, {0}} {
		if _, err := solver.ShortestDistance(grid, []int{0, 0}, destination); err == nil {
			t.Errorf("ShortestDistance took the destination %v", destination)
		}
		if _, err := solver.HasPath(grid, []int{0, 0}, destination); err == nil {
			t.Errorf("HasPath took the destination %v", destination)
		}
	}
}
