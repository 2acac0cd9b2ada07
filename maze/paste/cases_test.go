package paste_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// causes gives what the refusal of each case must say.
var causes = map[string]string{
	"ragged-row":            "row 1 (counting from 0) has 3 cells where 4 are expected",
	"two-balls":             "two balls, at (0, 0) and (2, 2)",
	"no-hole":               "has no hole: mark its cell H",
	"grid-alone":            "has no ball and no hole",
	"ball-on-a-wall":        "the ball at (1, 1) is on a wall",
	"hole-outside":          "outside the 3×4 grid: cells are (row, column), counted from 0",
	"other-numbers":         "cell (0, 2) holds 2",
	"cut-off":               "the grid ends early",
	"thin-walls":            "must fill whole cells",
	"not-a-maze":            "no maze here: write one like maze = [[",
	"smart-dashes":          "row 2",
	"hash-comment-or-wall":  "may be walls or the marks of a comment",
	"labels-afterwards":     "the hole is named where the ball is expected",
	"arithmetic":            `"[0,1-1]" is not a cell`,
	"counted-from-one":      "count from 1: write them as (row, column), counted from 0",
	"frame-without-marks":   "has no ball and no hole",
	"pond-without-marks":    "has no ball and no hole",
	"other-emoji":           `"🐧" at cell (0, 0)`,
	"letter-beside-a-space": `"A" at cell (2, 0)`,

	"first-row-after-a-legend": `"...." may or may not be a row`,
	"legend-with-colons":       "0 is said to be a wall",
	"legend-in-words":          "0 is said to be a wall",
	"legend-of-emoji":          `the legend "⬛ = floor" swaps walls and floor`,
	"ball-edited-afterwards":   `on line 4, code changes "ball[1]"`,
	"stray-closing-bracket":    "check its brackets",
	"one-number-ball":          `"{0,}" is not a cell`,
	"unknown-symbol-in-a-call": `"R" at cell (0, 0)`,
}

// forms.jsonl has one maze in the forms that people paste, and misread.jsonl has pastes that are easy to get wrong.
func TestCases(t *testing.T) {
	for _, file := range []string{"testdata/forms.jsonl", "testdata/misread.jsonl", "testdata/edges.jsonl"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c struct {
				Name, Text, Refuse string
				Want               []string
				OrRefuse           bool `json:"or_refuse"`
			}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.Name, func(t *testing.T) {
				mazes, errs := readAll(c.Text)
				if c.Refuse != "" || c.OrRefuse && errs != nil {
					if cause := causes[c.Name]; mazes != nil || len(errs) != 1 || cause == "" || !strings.Contains(errs[0].Error(), cause) {
						t.Errorf("got %v and %q, want a refusal that says %q", mazes, errs, cause)
					}
					return
				}
				var answers []string
				for _, m := range mazes {
					answers = append(answers, answerTo(m))
				}
				if errs != nil || !slices.Equal(answers, c.Want) {
					t.Errorf("got %q and the refusals %q, want %q", answers, errs, c.Want)
				}
			})
		}
	}
}
