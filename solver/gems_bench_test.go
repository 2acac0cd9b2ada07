package solver_test

import (
	"container/heap"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/solver"
)

// largestGemMazes makes solvable mazes at the limits. Of many, it keeps those with the most positions, which are the slowest.
func largestGemMazes(count int) []maze.Maze {
	rng := rand.New(rand.NewPCG(6, 0))
	positions := map[maze.Maze]int{}
	for len(positions) < 20*count {
		m := mazetest.Random(rng, maze.MaxSideForGems, maze.MaxSideForGems, 0.1+0.25*rng.Float64())
		m = mazetest.WithGems(rng, m, maze.MaxGems)
		if solver.Solve(m).Possible() {
			positions[m] = len(solver.Table(m))
		}
	}
	return slices.SortedFunc(maps.Keys(positions), func(a, b maze.Maze) int { return positions[b] - positions[a] })[:count]
}

func BenchmarkGems(b *testing.B) {
	mazes := largestGemMazes(8)
	b.Run("Solve", func(b *testing.B) {
		measure(b, maze.MaxSideForGems, func(i int) { solver.Solve(mazes[i%len(mazes)]) })
	})
	b.Run("Dijkstra", func(b *testing.B) {
		measure(b, maze.MaxSideForGems, func(i int) { dijkstraWithGems(mazes[i%len(mazes)]) })
	})
}

// dijkstraWithGems is dijkstra with a table for each set of gems. It has its own rule of motion, so it checks that of package maze too.
func dijkstraWithGems(m maze.Maze) string {
	grid, ball, hole := leetCodeInput(m)
	rows, cols := len(grid), len(grid[0])
	gemAt := make([]int, rows*cols)
	for i, gem := range m.Gems() {
		gemAt[gem.Row*cols+gem.Col] = 1 << i
	}
	index := func(s stop) int { return (s.gems*rows+s.row)*cols + s.col }
	isIn := func(s stop) bool { return s.gems == 0 && s.row == hole[0] && s.col == hole[1] }
	best := make([]route, rows*cols<<m.GemCount())
	done := make([]bool, len(best))
	queue := &stopHeap{{row: ball[0], col: ball[1], gems: 1<<m.GemCount() - 1}}
	for queue.Len() > 0 {
		from := heap.Pop(queue).(stop)
		if isIn(from) {
			return from.path
		}
		if done[index(from)] {
			continue
		}
		done[index(from)] = true
		for _, move := range baselineMoves {
			to := from
			for m.Rule() == maze.Stop || !isIn(to) {
				r, c := to.row+move.rows, to.col+move.cols
				if r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 1 {
					break
				}
				to.row, to.col, to.distance, to.gems = r, c, to.distance+1, to.gems&^gemAt[r*cols+c]
			}
			old := &best[index(to)]
			if done[index(to)] || old.distance != 0 && old.distance < to.distance {
				continue
			}
			if to.path += move.letter; old.distance == 0 || alphabetical(to.route, *old) {
				*old = to.route
				heap.Push(queue, to)
			}
		}
	}
	return maze.Impossible
}

func TestSolveAgreesWithTheGemBaseline(t *testing.T) {
	solvable := 0
	for m := range both(gemMazes(2000, 9), gemMazes(60, maze.MaxSideForGems)) {
		got := solver.Solve(m)
		if want := dijkstraWithGems(m); got.String() != want || got.Possible() && got.Distance != m.Replay(got.Path).Distance {
			t.Fatalf("got %#v, want %s, %s", got, want, picture(m))
		}
		if got.Possible() && m.HasGems() {
			solvable++
		}
	}
	if solvable < 300 {
		t.Errorf("only %d of the mazes had gems and a route", solvable)
	}
}
