package generate

import (
	"math/rand/v2"
	"testing"

	"mazebot/solver"
)

// crowdedBitboard has the fixed walls and up to 20 more.
func crowdedBitboard(rng *rand.Rand) bitboard {
	board := randomBitboard(rng)
	for range rng.IntN(21) {
		board = board.withWall(board.free() & (1 << rng.IntN(side*side)))
	}
	return board
}

func TestBitboardDistanceIsTheSolvers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	seen := map[int]bool{}
	for range 20_000 {
		board := crowdedBitboard(rng)
		got, _ := board.distance()
		if want := solver.Solve(board.maze()).Distance; got != want {
			t.Fatalf("%#x: distance %d, want %d", board, got, want)
		}
		seen[got] = true
	}
	if !seen[noRoute] || !seen[leastBest] {
		t.Errorf("the boards had only these distances: %v", seen)
	}
}

// longestByTryingAll skips no design.
func longestByTryingAll(b bitboard, budget int, cells cellSet) int {
	longest, _ := b.distance()
	if budget == 0 {
		return longest
	}
	for wall := range cells.each() {
		cells &^= wall
		longest = max(longest, longestByTryingAll(b.withWall(wall), budget-1, cells))
	}
	return longest
}

func TestBestWallsMissesNoDesign(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for budget, boards := range []int{1: 1000, 2: 300, 3: 30, BuildBudget: 8} {
		for range boards {
			board := crowdedBitboard(rng)
			best := board.bestWalls(budget, 0)
			if want := longestByTryingAll(board, budget, board.free()); best.distance != want {
				t.Fatalf("%#x with %d walls: distance %d, want %d", board, budget, best.distance, want)
			}
			if got, _ := board.withWall(best.walls).distance(); got != best.distance {
				t.Fatalf("%#x: the walls %v give %d, not %d", board, best.walls.cells(), got, best.distance)
			}
		}
	}
}
