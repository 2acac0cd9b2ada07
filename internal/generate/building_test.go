package generate_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"mazebot/internal/generate"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/solver"
)

func seededBuilding(seed int) generate.Building {
	return generate.NewBuilding(rand.New(rand.NewPCG(uint64(seed), 0)))
}

// score is the solver's distance with the walls added, or -1 if they leave no route or cover a piece.
func score(m maze.Maze, walls ...maze.Cell) int {
	built, err := generate.AddWalls(m, walls)
	if err != nil {
		return -1
	}
	return solver.Solve(built).Distance
}

func cellAt(index int) maze.Cell { return maze.Cell{Row: index / 8, Col: index % 8} }

func greedyScore(m maze.Maze) int {
	var walls []maze.Cell
	best := score(m)
	for range generate.BuildBudget {
		before := walls
		for index := range 64 {
			tried := append([]maze.Cell{cellAt(index)}, before...)
			if s := score(m, tried...); s > best {
				walls, best = tried, s
			}
		}
	}
	return best
}

func TestBuildingMeetsEveryCondition(t *testing.T) {
	distinct := map[maze.Maze]bool{}
	for seed := range *seeds {
		b := seededBuilding(seed)
		m, start := b.Maze, score(b.Maze)
		for condition, holds := range map[string]bool{
			"the size":                 m.Rows() == 8 && m.Cols() == 8,
			"8 fixed walls":            strings.Count(picture(m), "#") == 8,
			"a route at the start":     start > 0,
			"the budget":               len(b.BestWalls) <= 4,
			"walls that give the best": score(m, b.BestWalls...) == b.Best,
			"a best of 30 or more":     b.Best >= 30,
			"three times the start":    b.Best >= 3*start,
			"greed falls short":        4*greedyScore(m) <= 3*b.Best,
			"the same for a seed":      seed > 3 || seededBuilding(seed).Maze == m,
		} {
			if !holds {
				t.Fatalf("seed %d breaks %q with %v for %d:%s", seed, condition, b.BestWalls, b.Best, picture(m))
			}
		}
		distinct[m] = true
	}
	if len(distinct) != *seeds {
		t.Errorf("%d seeds gave %d boards", *seeds, len(distinct))
	}
}

func TestAddWalls(t *testing.T) {
	m := mazetest.Draw("B.# ..H").WithRule(maze.Stop)
	got, err := generate.AddWalls(m, []maze.Cell{{Row: 1, Col: 0}})
	if err != nil || got != mazetest.Draw("B.# #.H").WithRule(maze.Stop) {
		t.Errorf("got %v and%s", err, picture(got))
	}
	_, err = generate.AddWalls(m, []maze.Cell{m.Hole()})
	if _, onWall := errors.AsType[*maze.OnWallError](err); !onWall {
		t.Errorf("a wall on the hole gave %v", err)
	}
}

func BenchmarkBuilding(b *testing.B) {
	benchmarkSeeds(b, func(seed int) { seededBuilding(seed) })
}
