package generate

import (
	"fmt"
	"math"
	"math/rand/v2"

	"mazebot/maze"
)

const (
	maxRestarts     = 1000
	stepsPerRestart = 1000

	// A change for the worse is kept one time in this many for each flaw that it adds.
	// Whole numbers keep the search the same on every platform.
	setbackOdds = 8
)

// Maze makes a puzzle of the given level. The same state of rng always gives the same puzzle.
//
// It has exactly one shortest route, at most a quarter walls, at least twice as many resting cells
// as the route has moves (besides the start and the hole), and no cell from which the hole is lost.
// Maze panics if level is not one of Levels.
func Maze(rng *rand.Rand, level Level) maze.Maze {
	r, known := recipes[level]
	if !known {
		panic(fmt.Sprintf("puzzle: unknown level %q", level))
	}
	// Fixing the length first spreads puzzles over the level's range: short routes are much easier to find.
	g := generator{recipe: r, moves: r.minMoves + rng.IntN(r.maxMoves-r.minMoves+1)}
	for range maxRestarts {
		if m, found := g.anneal(rng); found {
			return m
		}
	}
	panic(fmt.Sprintf("puzzle: found no %s puzzle in %d steps; is the source random?", level, maxRestarts*stepsPerRestart))
}

type generator struct {
	recipe
	moves  int // wanted in the best route
	survey survey
}

// anneal changes a random draft a wall at a time, until it has no flaw or the steps run out.
func (g *generator) anneal(rng *rand.Rand) (m maze.Maze, found bool) {
	current, currentFlaws := newDraft(rng, g.recipe), math.MaxInt32
	for range stepsPerRestart {
		next := current
		if !next.mutate(rng, g.maxWalls()) {
			continue
		}
		ball, flaws := g.assess(&next)
		if flaws == 0 {
			return next.withBall(ball), true
		}
		if flaws <= currentFlaws+tolerance(rng) {
			current, currentFlaws = next, flaws
		}
	}
	return maze.Maze{}, false
}

// tolerance draws how many more flaws the next draft may have than the current one.
func tolerance(rng *rand.Rand) int {
	flaws := 0
	for flaws < 8 && rng.IntN(setbackOdds) == 0 {
		flaws++
	}
	return flaws
}

// assess finds the best place for the ball, and counts how far the draft then is from being a puzzle.
func (g *generator) assess(d *draft) (ball spot, flaws int) {
	g.survey.take(d)
	flaws = spots
	for _, start := range g.survey.starts {
		if f := g.routeFlaws(g.survey.from[start]); f <= flaws {
			ball, flaws = start, f
		}
	}
	if len(g.survey.starts) == 0 {
		return 0, flaws
	}
	lost := d.rows*d.cols - d.walls - 1 - len(g.survey.starts)
	return ball, flaws + lost + max(0, 2*g.moves-restingCells(d, ball))
}

func (g *generator) routeFlaws(o outlook) int {
	moves, fewest := int(o.moves), int(o.fewestMoves)
	flaws := max(moves-g.moves, g.moves-moves) + max(0, g.minShortcut-fewest)
	if o.tied {
		flaws++
	}
	// With one shortest route, any route of fewer moves rolls further.
	if g.decoy && fewest >= moves {
		flaws++
	}
	return flaws
}
