package paste_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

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

// BenchmarkReadRepeated shows that time is linear: each text reads at the same MB/s at both sizes.
func BenchmarkReadRepeated(b *testing.B) {
	for _, c := range []struct{ name, unit string }{
		{"open-brackets", "["}, {"brackets", "[]"}, {"nested", "[[[[0]]]]"}, {"pairs", "[0,0],"}, {"digits", "0"}, {"spaced-digits", "0 "},
		{"labels", "ball = "}, {"cells", "ball = [0,0] "}, {"colons", ":"}, {"names", "a:"}, {"backticks", "`"}, {"blank-lines", "\n"},
		{"comments", "//[//]\n"}, {"quotes", "> "}, {"rows", ".#\n"}, {"mazes", "B.H\n\n"}, {"prose", "so the ball rolls 2 cells. "},
	} {
		for _, mebibytes := range []int{1, 10} {
			text := strings.Repeat(c.unit, mebibytes<<20/len(c.unit))
			b.Run(fmt.Sprintf("%s-%dMiB", c.name, mebibytes), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					for _, err := range paste.Read(context.Background(), text) {
						if errors.Is(err, paste.ErrTooLong) {
							b.Fatal("the text was not read")
						}
					}
				}
			})
		}
	}
}
