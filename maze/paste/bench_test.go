package paste_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/paste"
)

func BenchmarkRead(b *testing.B) {
	m := mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), 1000)
	largest := mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), maze.MaxSide)
	for _, c := range []struct {
		name, text string
		want       maze.Maze
	}{
		{"literal-1000", literalOf(m), m},
		{"letters-1000", write(m, strings.Fields(". # B H"), "", "\n"), m},
		{"emoji-1000", write(m, strings.Fields("⬜ 🟫 🔴 ⛳"), "", "\n"), m},
		{"csv-1000", write(m, strings.Fields("0 1 B H"), ",", "\r\n"), m},
		{"literal-2000", literalOf(largest), largest},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			b.ReportAllocs()
			for b.Loop() {
				for got, err := range paste.Read(context.Background(), c.text) {
					if got.Maze != c.want {
						b.Fatal("misread:", err)
					}
				}
			}
		})
	}
}

// fragments are what the patterns are made of: something for each rule of the reader.
var fragments = []string{
	"[", "]", "[[", "]]", "(", ")", "{", "}", ",", ";", ":", "=", " ", "  ", "\t", "\n", "\n\n", "\r", "/", "|", `"`, "'", "`", "```", `\n`,
	"0", "1", "7", "-1", "0,1", "0 1", "[0,0]", "[0,1,0]", "[[0,0],[0,1]]", ".", "...", "#", "# ", "*", "-", "--", "+", "B", "H", "B.H", ".#.", "x", "so", "a",
	"//", "/*", "*/", "<!--", "> ", ">>> ", "<", "<b>", "&", "&lt;", ":x:", "⬜", "🟫", "🔴", "⛳", "球", "，",
	"ball", "hole", "ball = ", "row ", "col ", "maze", "maze = ", "rule", "rule: stop", "from ", " to ", "wall", "at ", "new ", "int", "hasPath(",
}

func readingTime(b *testing.B, text string) time.Duration {
	start := time.Now()
	for _, err := range paste.Read(b.Context(), text) {
		if errors.Is(err, paste.ErrTooLong) {
			b.Fatal("the text was not read")
		}
	}
	return time.Since(start)
}

// BenchmarkRepeatedPatterns shows that reading is linear. It repeats each of 3,000 random patterns to two sizes, and
// reports how much more a byte costs at the larger: linear reading gives 1, and quadratic 16.
func BenchmarkRepeatedPatterns(b *testing.B) {
	const patterns, small, large = 3000, 4 << 10, 64 << 10
	for b.Loop() {
		rng := rand.New(rand.NewPCG(499, 0))
		var growths, costs []float64
		var steepest, slowest string
		for range patterns {
			var pattern string
			for range 1 + rng.IntN(5) {
				pattern += fragments[rng.IntN(len(fragments))]
			}
			costAt := func(size int) float64 {
				text := strings.Repeat(pattern, size/len(pattern))
				return float64(readingTime(b, text)) / float64(len(text))
			}
			base, cost := costAt(small), costAt(large)
			for retries := 0; retries < 8 && (cost > 2*base || cost > 1000); retries++ { // the machine may have been busy
				cost = min(cost, costAt(large))
			}
			if growths = append(growths, cost/base); cost/base == slices.Max(growths) {
				steepest = pattern
			}
			if costs = append(costs, cost); cost == slices.Max(costs) {
				slowest = pattern
			}
		}
		slices.Sort(growths)
		slices.Sort(costs)
		b.ReportMetric(growths[patterns/2], "median-growth")
		b.ReportMetric(growths[patterns-1], "worst-growth")
		b.ReportMetric(costs[patterns/2], "median-ns/B")
		b.ReportMetric(costs[patterns-1], "worst-ns/B")
		b.Logf("steepest %q, slowest %q", steepest, slowest)
	}
}
