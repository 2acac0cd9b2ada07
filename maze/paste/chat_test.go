package paste_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

var (
	pasteCount = flag.Int("pastes", 4000, "how many pastes each test of chat makes")
	pasteSeed  = flag.Uint64("pastes.seed", 499, "their seed")
)

// remarks have what chat has by chance: numbers, dots, words made of marks, legends and emoji.
var remarks = []string{
	"hello there", "pls help", "can someone check this?", "why is test 10 wrong?", "solve this:", "try this :)", "my maze:", "Example 10:",
	"Case #11", "hey, 101 ms TLE on", "WA on 10/11 again", "it's 11 by 10 in all", "e.g. this", "E.g. this one", "P.S. thanks", "so... what now",
	"This one...", "hmm...", "Done.", "too hot", "ok so", "the best", "BFS or DFS?", "any ideas???", "thanks!", "thank you 🙏", "this one ⬇️",
	"🔴 is the ball", "where is the exit", "the ball is stuck", "is it impossible?", "answer: lul", `Output: "dr"`, "Runtime: 100 ms, 10.1 MB",
	"(see above)", "EDIT: typo", "<@123456789> help", "-# small print", "**bold** move", "请帮我看看", "¿por qué?", "row 1 is odd", "m, n = 12, 13",
}

// nearRows can be taken for a first or last row, for a comment, or for coordinates.
var nearRows = []string{
	"problem 1001", "I get 110", "expected 100, got 101", "Level 10", "10 cells", "1000 ms", "100% sure", "so ...", "... anyway", "hmm ....",
	"Maze 1", "x = 1", "0 ms", "step 1, 0 errors", "1st try", "2 of 3", "find the exit:", "(10, 11) is wrong", "# = wall, . = floor",
	"0 = open, 1 = wall", "S = start, E = end", "* a note", "-- Sam", "https://example.com/a/10/01", "10x10 grid", "-> rdr", "^^^ this",
}

// eachPaste writes random mazes, each in one of the writers' ways, and has the test put chat around them.
func eachPaste(test func(a author, m maze.Maze, written string)) {
	for i := range uint64(*pasteCount) {
		a := author{rand.New(rand.NewPCG(*pasteSeed, i))}
		m := a.maze()
		test(a, m, writers[a.IntN(len(writers))](a, m))
	}
}

func TestChatOnItsOwnLinesIsPassedOver(t *testing.T) {
	eachPaste(func(a author, m maze.Maze, written string) {
		text := a.either(remarks...) + a.either("\n", "\n\n") + written + a.either("\n", "\n\n") + a.either(remarks...)
		if got, errs := readAll(text); len(errs) > 0 || !slices.Equal(got, []maze.Maze{m}) {
			t.Errorf("Read(%q) gave %v, %v", text, got, errs)
		}
	})
}

func TestAnyChatOutsideACodeBlockIsPassedOver(t *testing.T) {
	all := slices.Concat(remarks, nearRows, []string{"...", "110", "0 1 0", "#.#", "====", "⬜⬜⬜"})
	eachPaste(func(a author, m maze.Maze, written string) {
		text := a.either(all...) + a.either("\n```\n", " ```py\n", "```\n") + written + a.either("\n```\n", "``` ") + a.either(all...)
		if got, errs := readAll(text); len(errs) > 0 || !slices.Equal(got, []maze.Maze{m}) {
			t.Errorf("Read(%q) gave %v, %v", text, got, errs)
		}
	})
}

// Chat may share a line with the maze here, so some pastes can be read in two ways.
func TestChatNeverMakesAnotherMaze(t *testing.T) {
	all, refused := slices.Concat(remarks, nearRows), 0
	eachPaste(func(a author, m maze.Maze, written string) {
		text := a.either(all...) + a.either("\n", "\n\n", " ", " ", ": ") + written + a.either("\n", "\n\n", " ", " ", ", ") + a.either(all...)
		got, errs := readAll(text)
		if len(got) > 0 && !slices.Equal(got, []maze.Maze{m}) {
			t.Errorf("Read(%q) gave %v", text, got)
		}
		if len(errs) > 0 {
			refused++
		}
	})
	t.Logf("%d of %d pastes were refused", refused, *pasteCount)
	if refused*20 > *pasteCount {
		t.Error("over one paste in twenty was refused")
	}
}

// chat.jsonl has a generated paste for each condition that tells a row from chat: one that goes wrong without it.
func TestPastesAtTheEdgeOfEachCondition(t *testing.T) {
	for line := range bytes.Lines([]byte(readFile(t, "testdata/chat.jsonl"))) {
		var c struct {
			Text, Maze string
			Ambiguous  bool // it may be refused
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		got, errs := readAll(c.Text)
		isRight := slices.Equal(got, []maze.Maze{mazetest.Draw(c.Maze)})
		if isFine := isRight && errs == nil || c.Ambiguous && (isRight || got == nil); !isFine {
			t.Errorf("Read(%q) gave %v, %v, want %s", c.Text, got, errs, strings.Fields(c.Maze))
		}
	}
}
