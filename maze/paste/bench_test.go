package paste_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/paste"
)

func BenchmarkRead(b *testing.B) {
	m := mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), 1000)
	small, medium := mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), 5), mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), 30)
	largest := mazetest.CornerToCorner(rand.New(rand.NewPCG(1, 0)), maze.MaxSide)
	for _, c := range []struct {
		name, text string
		want       maze.Maze
	}{
		{"statement-5", "Input: " + literalOf(small), small},
		{"chat-30", "why is this wrong?\n```\n" + write(medium, strings.Fields(". # B H"), "", "\n") + "\n```\nthanks!", medium},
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
	":x", "10", "b=", "d = ", "f(m, b, d)", "open", " is ", "-# ",
}
