package game

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/solver"
)

func TestSpoiledBy(t *testing.T) {
	const original = "B..#. .#... ...H#"
	for _, c := range []struct {
		name, pasted     string
		daily, challenge bool
	}{
		{"the same", original, true, true},
		{"mirrored", ".#..B ...#. #H...", true, true},
		{"upside down", "#H... ...#. .#..B", true, true},
		{"a quarter turn", "..B .#. ... H.# #..", true, true},
		{"the ball moved", "..B#. .#... ...H#", true, true},
		{"the ball moved, mirrored", ".#... B..#. #H...", true, true},
		{"the hole moved", "B..#. .#... H...#", true, false},
		{"three cells, turned", "#.B ##. #.. H.# #..", true, false},
		{"four cells", "B#### .##.. ...H#", false, false},
		{"another size", "B..#. .#... ...H# .....", false, false},
	} {
		for kind, want := range map[Kind]bool{Daily: c.daily, Challenge: c.challenge} {
			if got := (Puzzle{Kind: kind, Maze: mazetest.Draw(original)}).SpoiledBy(mazetest.Draw(c.pasted)); got != want {
				t.Errorf("%s, %s: got %v", c.name, kind, got)
			}
		}
	}
}

func TestChallengesCannotLockLeetCodesExamples(t *testing.T) {
	for i, answer := range []string{"lul", "impossible", "dldr"} {
		example := leetCodeExamples[i]
		if got := solver.Solve(example).String(); got != answer || (Puzzle{Kind: Challenge, Maze: example}).SpoiledBy(example) {
			t.Errorf("example %d, with the answer %s, is wrong or guarded", i+1, got)
		}
	}
}
