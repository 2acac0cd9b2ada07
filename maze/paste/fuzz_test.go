package paste_test

import (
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
		"{new int[]{0,1}, /* c */ array(['.', \"B\"])} (0,0) // hole", "🔴➡️:golf:\r\n| 0 | 1.0 |\n|--|\n", "+-+\n|S|\n+-+", "###\n# E\n#S#", solution,
	} {
		f.Add(expansion.Replace(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		mazes, errs := readAll(text)
		if len(mazes)+len(errs) == 0 {
			t.Fatal("nothing was yielded")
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
	})
}
