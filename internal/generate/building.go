package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mazebot/maze"
)

// BuildBudget is how many walls a player may add to a building board.
const BuildBudget = 4

const (
	fixedWalls = 8
	leastBest  = 30
	// About half of random boards will do, so only a broken source of randomness uses up the tries.
	maxBuildingTries = 1000
)

// Building is a board to which a player adds walls, to make the ball's best route as long as they can.
type Building struct {
	Maze      maze.Maze   // with the fixed walls only
	Best      int         // the greatest distance that up to BuildBudget more walls can give
	BestWalls []maze.Cell // one way to reach Best, in reading order
}

// NewBuilding makes a board of 8×8 cells with 8 fixed walls. The same state of rng always gives the same board.
//
// The board has a route as it stands. Best is exact, at least 30 and at least three times that route's distance.
// Adding the best single wall again and again reaches at most three quarters of Best.
func NewBuilding(rng *rand.Rand) Building {
	for range maxBuildingTries {
		board := randomBitboard(rng)
		start, _ := board.distance()
		if start == noRoute {
			continue
		}
		best := board.bestWalls(BuildBudget, 0)
		if best.distance >= max(leastBest, 3*start) && 4*board.greedyDistance(BuildBudget) <= 3*best.distance {
			return Building{Maze: board.maze(), Best: best.distance, BestWalls: best.walls.cells()}
		}
	}
	panic(fmt.Sprintf("generate: found no building board in %d tries; is the source random?", maxBuildingTries))
}

// AddWalls returns m with a wall on each of the cells too. It fails if one would cover the ball or the hole.
// Cells outside the grid change nothing.
func AddWalls(m maze.Maze, walls []maze.Cell) (maze.Maze, error) {
	isWall := func(c maze.Cell) bool { return !m.Open(c) || slices.Contains(walls, c) }
	built, err := maze.New(m.Rows(), m.Cols(), isWall, m.Ball(), m.Hole())
	if err != nil {
		return maze.Maze{}, fmt.Errorf("adding walls: %w", err)
	}
	return built.WithRule(m.Rule()), nil
}

func randomBitboard(rng *rand.Rand) bitboard {
	order := rng.Perm(side * side)
	board := bitboard{open: everyCell, ball: 1 << order[0], hole: 1 << order[1]}
	for _, index := range order[2:][:fixedWalls] {
		board = board.withWall(1 << index)
	}
	return board
}

// design is some added walls, and the distance of the best route that they leave.
type design struct {
	walls    cellSet
	distance int
}

// bestWalls finds the longest best route that up to budget more walls can make, with none on a barred cell.
//
// The search is exact, although it tries only cells that the ball rolls over on its way to the shortest distance.
// Walls anywhere else leave all those rolls as they are, so a better design has a wall on at least one such cell.
func (b bitboard) bestWalls(budget int, barred cellSet) design {
	distance, rolledOver := b.distance()
	best := design{distance: distance}
	if budget == 0 {
		return best
	}
	for wall := range (rolledOver & b.free() &^ barred).each() {
		if rest := b.withWall(wall).bestWalls(budget-1, barred); rest.distance > best.distance {
			best = design{walls: rest.walls | wall, distance: rest.distance}
		}
		barred |= wall // every design with this wall has now been tried
	}
	return best
}

// greedyDistance is what comes of adding the best single wall, the first in reading order among equals,
// up to budget times. A wall is added only if it lengthens the route.
func (b bitboard) greedyDistance(budget int) int {
	var step design
	for range budget {
		step = b.bestWalls(1, 0)
		b = b.withWall(step.walls)
	}
	return step.distance
}
