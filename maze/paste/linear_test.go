//go:build unix

package paste_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mazebot/maze/paste"
)

// processorTime leaves out the time that other programs take, which the clock would count.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func readingTime(b *testing.B, text string) time.Duration {
	start := processorTime(b)
	for _, err := range paste.Read(b.Context(), text) {
		if errors.Is(err, paste.ErrTooLong) {
			b.Fatal("the text was not read")
		}
	}
	return processorTime(b) - start
}

// BenchmarkRepeatedPatterns shows that reading is linear, and quick on junk. It repeats each of 3,000 random patterns to two sizes, and
// reports how much more a byte costs at the larger: linear reading gives 1, and quadratic 16.
func BenchmarkRepeatedPatterns(b *testing.B) {
	const patterns, small, large = 3000, 2 << 10, 32 << 10
	for b.Loop() {
		rng := rand.New(rand.NewPCG(499, 0))
		var growths, costs []float64
		var steepest, slowest string
		for range patterns {
			var pattern string
			for range 1 + rng.IntN(5) {
				pattern += fragments[rng.IntN(len(fragments))]
			}
			costAt := func(size, times int) float64 {
				text, total := strings.Repeat(pattern, size/len(pattern)), time.Duration(0)
				for range times {
					total += readingTime(b, text)
				}
				return float64(total) / float64(times*len(text))
			}
			base, cost := costAt(small, 1), costAt(large, 1)
			// One short reading is near the clock's grain, and a collection of garbage may have fallen into a long one.
			// So a pattern that seems steep, or the slowest yet, is read again.
			for retries := 0; retries < 3 && (cost > 1.5*base || len(costs) == 0 || cost > slices.Max(costs)); retries++ {
				base, cost = costAt(small, large/small), min(cost, costAt(large, 1))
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
