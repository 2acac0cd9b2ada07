package generate_test

import (
	"cmp"
	"math"
	"slices"

	"mazebot/maze"
	"mazebot/solver"
)

// facts are what playing a maze in every way shows. They share nothing with the package's searches.
type facts struct {
	rests       map[maze.Cell]bool // with the start, and the hole if it is reached
	leadsToHole map[maze.Cell]bool // among all open cells, with the hole
	finishes    []tally            // by number of moves, up to more than any route needs
}

// tally sums up the routes that end on one cell after the same number of moves.
type tally struct{ shortest, ties, longest int }

func (t tally) add(other tally) tally {
	longest := max(t.longest, other.longest)
	switch {
	case t.ties == 0 || other.ties > 0 && other.shortest < t.shortest:
		t = other
	case other.shortest == t.shortest:
		t.ties += other.ties
	}
	t.longest = longest
	return t
}

func study(m maze.Maze) facts {
	f := facts{rests: map[maze.Cell]bool{m.Ball(): true}, leadsToHole: cellsThatLeadToHole(m)}
	// A shortest route never rests twice on one cell, so it has fewer moves than there are resting cells.
	for balls := map[maze.Cell]tally{m.Ball(): {ties: 1}}; len(f.finishes) <= len(f.rests); {
		f.finishes = append(f.finishes, balls[m.Hole()])
		delete(balls, m.Hole())
		next := map[maze.Cell]tally{}
		for from, t := range balls {
			for _, d := range maze.Directions {
				if to, cells := m.Roll(from, d); cells > 0 {
					next[to] = next[to].add(tally{t.shortest + cells, t.ties, t.longest + cells})
					f.rests[to] = true
				}
			}
		}
		balls = next
	}
	return f
}

func cellsThatLeadToHole(m maze.Maze) map[maze.Cell]bool {
	leads := map[maze.Cell]bool{m.Hole(): true}
	for known := 0; known < len(leads); {
		known = len(leads)
		for i := range m.Rows() * m.Cols() {
			from := maze.Cell{Row: i / m.Cols(), Col: i % m.Cols()}
			for _, d := range maze.Directions {
				if to, _ := m.Roll(from, d); m.Open(from) && leads[to] {
					leads[from] = true
				}
			}
		}
	}
	return leads
}

func (f facts) overall() (all tally) {
	for _, t := range f.finishes {
		all = all.add(t)
	}
	return all
}

func (f facts) shortestRoutes() int { return f.overall().ties }

func (f facts) fewestMoves() int {
	for moves, t := range f.finishes {
		if t.ties > 0 {
			return moves
		}
	}
	return math.MaxInt
}

func (f facts) hasDecoy(bestMoves int) bool {
	for _, t := range f.finishes[:bestMoves] {
		if t.longest > f.overall().shortest {
			return true
		}
	}
	return false
}

func (f facts) hasDeadEnd() bool {
	for c := range f.rests {
		if !f.leadsToHole[c] {
			return true
		}
	}
	return false
}

// greedReachesPar takes, of the rolls to new cells that stay within par, the first that ends nearest the hole.
func greedReachesPar(m maze.Maze) bool {
	par := solver.Solve(m).Distance
	gap := func(p maze.Path) float64 {
		end := m.Replay(p).End
		return math.Abs(float64(end.Row-m.Hole().Row)) + math.Abs(float64(end.Col-m.Hole().Col))
	}
	rested := map[maze.Cell]bool{}
	for path := maze.Path(""); !m.Replay(path).Finished; {
		rested[m.Replay(path).End] = true
		var options []maze.Path
		for _, d := range maze.Directions {
			if run := m.Replay(path.Then(d)); !rested[run.End] && run.Distance <= par {
				options = append(options, path.Then(d))
			}
		}
		if len(options) == 0 {
			return false
		}
		path = slices.MinFunc(options, func(a, b maze.Path) int { return cmp.Compare(gap(a), gap(b)) })
	}
	return true
}
