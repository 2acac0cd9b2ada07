package paste_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mazebot/maze"
	"mazebot/maze/paste"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"maze = $grid, $cells", "$picture\n\n$PICTURE\nRule: stop", "> ~~~py\n> 3 4\n$digits~~~ ball: row 0, col 1; 洞 (2,3)",
		"{new int[]{0,1}, /* c */ array(['.', \"B\"])} (0,0) // hole", "🔴➡️:golf:\r\n| 0 | 1.0 |\n|--|\n", "+-+\n|S|\n+-+", "###\n# E\n#S#",
		"/**\n * $digits\n */ # rule: stop\n-# <b>from</b> (0,1) to (2,3)", ">>> m = $grid\n... f(m, [0,1], [2,3]) &lt;\nball, hole = 1, (x)", "solve B.# #.H ok\n...\n0 q 1 / 1",
		solution,
	} {
		f.Add(expansion.Replace(seed))
	}
	f.Fuzz(checkAnyText)
}

// checkAnyText holds for every text: it gives sound mazes or refusals that are fit to show.
func checkAnyText(t *testing.T, text string) {
	mazes, errs := readAll(text)
	if len(mazes)+len(errs) == 0 {
		t.Fatal("nothing was yielded")
	}
	for reading := range paste.Unasked(t.Context(), text) {
		mazes = append(mazes, reading.Maze)
	}
	for _, m := range mazes {
		checkReads(t, literalOf(m), m.WithRule(maze.Drop))
	}
	if _, err := paste.ParseAnswer(text); err != nil {
		errs = append(errs, err)
	}
	for _, err := range errs {
		message := err.Error()
		if len(message) > 250 || !utf8.ValidString(message) || strings.Contains(message, "`") || strings.ContainsFunc(message, unicode.IsControl) {
			t.Errorf("%q is not fit to show", message)
		}
	}
}

// These reach the reader's rules far more often than a fuzzer's random bytes do.
func TestRandomFragmentsAreReadOrRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(*pasteSeed, 0))
	for range 5 * *pasteCount {
		var text string
		for range 1 + rng.IntN(14) {
			text += fragments[rng.IntN(len(fragments))]
		}
		checkAnyText(t, text)
	}
}
