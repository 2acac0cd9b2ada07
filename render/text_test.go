package render

import (
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestEmojiDrawsLeetCodesFirstExample(t *testing.T) {
	want := "⬜⛳⬅️⬜⬜\n🟫🟫⬆️⬜🟫\n⬜⬜⬆️⬜⬜\n⬜🟫⬆️⬜🟫\n⬜🟫⬆️🔴⬜"
	if got := Emoji(Scene{Maze: example, Path: "lul"}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestText(t *testing.T) {
	tests := []struct {
		name, board, want string
		rule              maze.Rule
		scene             Scene
	}{
		{name: "bare", board: "B.# ..H", want: "B.# ..H"},
		{name: "one cell", board: "!", want: "!"},
		{name: "a turn shows the way out", board: "B.. ##H", scene: Scene{Path: "rd"}, want: "B>v ##H"},
		{name: "unfinished", board: "B.. ##H", scene: Scene{Path: "r"}, want: "B>& ##H"},
		{name: "ends at a blocked move", board: "B.. ##H", scene: Scene{Path: "rud"}, want: "B>& ##H"},
		{name: "ends at a stray letter", board: "B.. ##H", scene: Scene{Path: "rxd"}, want: "B>& ##H"},
		{name: "ends in the hole", board: "B.H..", scene: Scene{Path: "rr"}, want: "B>H.."},
		{name: "rolls over a goal", board: "B.H..", rule: maze.Stop, scene: Scene{Path: "r"}, want: "B>H>&"},
		{name: "doubles back", board: ".B.. H###", scene: Scene{Path: "rld"}, want: "vB=< H###"},
		{name: "up and down", board: ".H B# .# .#", scene: Scene{Path: "dur"}, want: ">H B# :# ^#"},
		{name: "crosses", board: "#H## B... #.#. #...", scene: Scene{Path: "rdlu"}, want: "#H## B%>v #^#v #^<<"},
		{name: "the last way out wins", board: "B.. ##. ##H", scene: Scene{Path: "rlrd"}, want: "B=v ##v ##H"},
		{name: "rolled", board: "B.. ##H", scene: Scene{Path: "r", Rolled: true}, want: ">>B ##H"},
		{name: "rolled home", board: "B.. ##H", scene: Scene{Path: "rd", Rolled: true}, want: ">>v ##!"},
		{name: "reach", board: "B..#.H", scene: Scene{Reach: drawnReach{"o~o#.."}}, want: "B~~#.H"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			tt.scene.Maze = mazetest.Draw(tt.board).WithRule(tt.rule)
			if got, want := Text(tt.scene), strings.ReplaceAll(tt.want, " ", "\n"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

// Android draws an arrow without U+FE0F as plain text.
func TestEveryArrowAsksForItsEmojiForm(t *testing.T) {
	if got, want := Arrows("dlru"), "⬇\uFE0F⬅\uFE0F➡\uFE0F⬆\uFE0F"; got != want {
		t.Errorf("Arrows = %+q, want %+q", got, want)
	}
	board := Emoji(Scene{Maze: garden, Path: wander(seeded(1), garden, 60)})
	for _, arrow := range []string{"⬇", "⬅", "➡", "⬆", "↔", "↕"} {
		if all, marked := strings.Count(board, arrow), strings.Count(board, arrow+"\uFE0F"); all == 0 || marked != all {
			t.Errorf("%d of %d %s carry U+FE0F in\n%s", marked, all, arrow, board)
		}
	}
}

func TestMarksCoverOnlyFloor(t *testing.T) {
	rng := seeded(2)
	for range 300 {
		s := randomScene(rng, 12)
		want := s.Maze
		if s.Rolled {
			want = want.After(s.Path)
		}
		if board := Text(s); mazetest.Draw(board).WithRule(want.Rule()) != want {
			t.Fatalf("walls, ball or hole differ in\n%s", board)
		}
	}
}

func TestNumberedBoardWithBuiltWalls(t *testing.T) {
	s := Scene{Maze: mazetest.Draw("B.# #.H"), Path: "rdr", Built: []maze.Cell{{Row: 0, Col: 2}}, Numbered: true}
	if got, want := Text(s), "  0 1 2\n0 B v X\n1 # > H"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got, want := Emoji(s), "🟦0️⃣1️⃣2️⃣\n0️⃣🔴⬇️🚧\n1️⃣🟫➡️⛳"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
