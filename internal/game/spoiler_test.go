package game

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/solver"
)

func TestSpoiledBy(t *testing.T) {
	const original = "B..#.. .#.... ...H#. ...... #....."
	for _, c := range []struct {
		name, pasted string
		want         bool
	}{
		{"the same", original, true},
		{"mirrored", "..#..B ....#. .#H... ...... .....#", true},
		{"upside down", ".....# ...... .#H... ....#. ..#..B", true},
		{"a quarter turn", "#...B ...#. ..... ..H.# ..#.. .....", true},
		{"the ball moved", "..B#.. .#.... ...H#. ...... #.....", true},
		{"the hole moved", "B..#.. .#.... H...#. ...... #.....", true},
		{"three cells, turned", "##..B #..#. #.... ..H.# ..#.. .....", true},
		{"four cells", "B##### .#.... ...H#. ...... #.....", false},
		{"another size", original + " ......", false},
	} {
		for _, kind := range []Kind{Daily, Challenge} {
			if got := (Puzzle{Kind: kind, Maze: mazetest.Draw(original)}).SpoiledBy(mazetest.Draw(c.pasted)); got != c.want {
				t.Errorf("%s, %s: got %v", c.name, kind, got)
			}
		}
	}
}

func TestMazesOfUnder25CellsAreNeverGuarded(t *testing.T) {
	for drawing, want := range map[string]bool{"B.# #.H": false, "B..#.. .#.... ...H#. ......": false, "B..#. .#... ...H# ..... .....": true} {
		if m := mazetest.Draw(drawing); (Puzzle{Kind: Challenge, Maze: m}).SpoiledBy(m) != want {
			t.Errorf("%s: want %v", drawing, want)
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

func TestAChallengeThatIsAnExampleGuardsNothing(t *testing.T) {
	example := leetCodeExamples[0]
	if (Puzzle{Kind: Challenge, Maze: example}).SpoiledBy(example.After("u")) {
		t.Error("the example with its ball moved is guarded")
	}
}
