package game

import (
	"math"
	"slices"

	"mazebot/maze"
	"mazebot/solver"
)

// Advice is what a hint says: take back so many rolls, perhaps none, and then roll.
type Advice struct {
	TakeBack int
	Roll     maze.Direction // 0 if there is no advice to give
}

// Advice is the way on that earns most. Among equals, it takes back the fewest rolls.
func (r Round) Advice() Advice {
	var best Advice
	mostPoints := math.MinInt
	m, path, distance := r.Puzzle.Maze, r.Attempt.Path, 0
	for kept := 0; kept <= len(path); kept++ {
		if onward := solver.Solve(m); onward.Path != "" {
			takeBack := len(path) - kept
			points := r.Puzzle.routePoints(distance+onward.Distance) - min(r.Attempt.TakenBack+takeBack, MaxTakenBack)
			if points >= mostPoints {
				best, mostPoints = Advice{TakeBack: takeBack, Roll: onward.Path.Move(0)}, points
			}
		}
		if kept < len(path) {
			roll := path[kept : kept+1]
			distance += m.Replay(roll).Distance
			m = m.After(roll)
		}
	}
	return best
}

// HintedHere reports whether the member has paid for a hint at the ball's cell.
func (r Round) HintedHere() bool { return slices.Contains(r.Attempt.Hinted, r.Run().End) }

// HadNoChoice reports whether only one roll has led anywhere new, now and at every turn so far. A hint then tells nothing.
func (r Round) HadNoChoice() bool {
	m, path := r.Puzzle.Maze, r.Attempt.Path
	visited := []maze.Cell{m.Ball()}
	for turn := 0; ; turn++ {
		var ways []maze.Direction
		for _, d := range maze.Directions {
			if to, _ := m.Roll(visited[turn], d); !slices.Contains(visited, to) {
				ways = append(ways, d)
			}
		}
		if len(ways) != 1 || turn == len(path) {
			return len(ways) == 1
		}
		if path.Move(turn) != ways[0] {
			return false
		}
		to, _ := m.Roll(visited[turn], ways[0])
		visited = append(visited, to)
	}
}

// Hint pays for Advice. It is free at a cell where it was paid before, and where it has nothing to tell.
func (r Round) Hint() Round {
	if r.HintedHere() || r.HadNoChoice() || r.Onward().Path == "" {
		return r
	}
	r.Attempt.Hinted = append(slices.Clone(r.Attempt.Hinted), r.Run().End)
	r.Attempt.Turn++
	return r
}
