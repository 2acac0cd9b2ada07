package solver_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/solver"
)

// solvableSquares makes corner-to-corner mazes that have a route: a walled-in corner measures nothing.
func solvableSquares(side, count int) []maze.Maze {
	var mazes []maze.Maze
	for seed := uint64(0); len(mazes) < count; seed++ {
		if m := mazetest.CornerToCorner(rand.New(rand.NewPCG(seed, 0)), side); solver.Solve(m).Possible() {
			mazes = append(mazes, m)
		}
	}
	return mazes
}

// BenchmarkRandom takes turns among many mazes, so that the processor cannot learn one by heart.
func BenchmarkRandom(b *testing.B) {
	for _, size := range []struct{ side, mazes int }{{30, 64}, {100, 16}, {1000, 4}} {
		b.Run(fmt.Sprintf("%dx%[1]d", size.side), func(b *testing.B) {
			mazes := solvableSquares(size.side, size.mazes)
			grids := make([][][]int, len(mazes))
			var ball, hole []int
			for i, m := range mazes {
				grids[i], ball, hole = leetCodeInput(m)
			}
			b.Run("Solve", func(b *testing.B) {
				measure(b, size.side, func(i int) { solver.Solve(mazes[i%len(mazes)]) })
			})
			b.Run("FindShortestWay", func(b *testing.B) {
				measure(b, size.side, func(i int) {
					if _, err := solver.FindShortestWay(grids[i%len(grids)], ball, hole); err != nil {
						b.Fatal(err)
					}
				})
			})
			b.Run("Dijkstra", func(b *testing.B) {
				measure(b, size.side, func(i int) { dijkstra(grids[i%len(grids)], ball, hole) })
			})
		})
	}
}

// BenchmarkSerpentine shows linear time as a steady ns/cell.
func BenchmarkSerpentine(b *testing.B) {
	for _, side := range []int{250, 500, 1000, 2000} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			m := mazetest.Serpentine(side)
			measure(b, side, func(int) { solver.Solve(m) })
			b.ReportMetric(float64(len(solver.Solve(m).Path)), "moves")
		})
	}
}

func BenchmarkReach(b *testing.B) {
	m := solvableSquares(1000, 1)[0]
	measure(b, m.Rows(), func(int) { solver.Reach(m) })
}

// BenchmarkJudge takes the dearest verdict, a longer route, which needs every search in the package.
func BenchmarkJudge(b *testing.B) {
	m := mazetest.Serpentine(1000)
	best := solver.Solve(m).Path
	answer := "du" + best
	if verdict := solver.Judge(m, answer, false).Verdict; verdict != solver.Longer {
		b.Fatalf("the answer is %s", verdict)
	}
	measure(b, m.Rows(), func(int) { solver.Judge(m, answer, false) })
}

// measure runs the benchmark, and reports its time and garbage for each cell of a square maze.
func measure(b *testing.B, side int, run func(i int)) {
	b.ReportAllocs()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := 0; b.Loop(); i++ {
		run(i)
	}
	runtime.ReadMemStats(&after)
	cells := float64(b.N) * float64(side*side)
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/cells, "ns/cell")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/cells, "B/cell")
}
