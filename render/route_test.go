package render

import (
	"bytes"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestPNGDrawsTheRoute(t *testing.T) {
	type spot struct {
		what     string
		row, col float64
		ink      ink
	}
	tests := []struct {
		name, board string
		scene       Scene
		spots       []spot
	}{
		{"finished", "B.... ####H", Scene{Path: "rdu"}, []spot{
			{"ball", 0, 0, inkBall}, {"line", 0, 2, inkRoute}, {"beside the line", 0.18, 2, inkFloor},
			{"arrowhead's base", 0.17, 1.42, inkRoute}, {"beside its tip", 0.17, 1.65, inkFloor},
			{"turn", 0, 4.24, inkTurn}, {"no end ring", 0, 4.43, inkFloor},
		}},
		{"unfinished", "B...# ####H", Scene{Path: "r"}, []spot{
			{"end ring", 0.3, 3.3, inkBall}, {"no cross", 0, 3.56, inkWall},
		}},
		{"blocked", "B...# ####H", Scene{Path: "rrl"}, []spot{
			{"cross", 0, 3.56, inkBall}, {"its arm", 0.12, 3.68, inkBall}, {"no way back", -0.18, 2, inkFloor},
		}},
		{"blocked at once", "B...# ####H", Scene{Path: "d"}, []spot{{"cross", 0.56, 0, inkBall}}},
		{"stray letter", "B...# ####H", Scene{Path: "rx"}, []spot{{"no cross", -0.56, 2.44, inkWall}}},
		{"doubles back", "B.... ####H", Scene{Path: "rl"}, []spot{
			{"out", 0.18, 2, inkRoute}, {"between", 0, 2, inkFloor}, {"back", -0.18, 2, inkRoute},
		}},
		{"crosses", "#H## B... #.#. #...", Scene{Path: "rdlu"}, []spot{
			{"bridge", 1, 1, inkRoute}, {"gap", 1, 1.1, inkFloor}, {"line under it", 1, 1.2, inkRoute},
		}},
		{"rolled", "B.... ####H", Scene{Path: "r", Rolled: true}, []spot{
			{"ball", 0, 4, inkBall}, {"start is hollow", 0, 0, inkFloor}, {"start", 0.25, 0, inkBall},
		}},
		{"rolled home", "B.... ####H", Scene{Path: "rd", Rolled: true}, []spot{
			{"ball", 1, 4, inkBall}, {"pit round it", 1, 4.3, inkHole},
		}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			tt.scene.Maze = mazetest.Draw(tt.board)
			p := shoot(t, tt.scene)
			for _, s := range tt.spots {
				p.expect(t, s.what, s.row, s.col, s.ink)
			}
		})
	}
}

func TestTurnsAreNumberedByTheMovesThatEndThere(t *testing.T) {
	m := mazetest.Draw("B.. ... ... ### H..")
	first := findTurns(m, "rdlurdlur")[0]
	for played, want := range map[int]string{1: "1", 4: "1", 5: "1,5", 9: "1+"} {
		if got := first.label(played); got != want || first.at != (maze.Cell{Col: 2}) {
			t.Errorf("after %d moves %v is labelled %q, want %q", played, first.at, got, want)
		}
	}

	// The same corner, reached from the same side, is turn 1 of one route and turn 2 of the other.
	one := shoot(t, Scene{Maze: mazetest.Draw("B.. ##. ##H"), Path: "rd"})
	two := shoot(t, Scene{Maze: mazetest.Draw("... B#. ##H"), Path: "urd"})
	if bytes.Equal(one.cellPixels(0, 2), two.cellPixels(0, 2)) {
		t.Error("turns 1 and 2 look the same")
	}
}
