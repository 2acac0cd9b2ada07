package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/mazetest"
	"mazebot/render"
)

func TestPricesAreWhatAPressWouldCost(t *testing.T) {
	inWorld(t, func(w *world) {
		board := testkit.Roll(w.ada, w.board(withDecoy), "rlr")
		w.says(board, "Undo costs 1 point, and Reset 3 points. A hint costs 15.")
		board = testkit.Roll(w.ada, board, "lrlrlrlrlrlrlrlrlrlrd")
		w.says(board, "Last rolls: ⬅️4 ➡️4 ⬅️4 ➡️4 ⬇️3", "Reset 20 points")
		board = w.press(board, "Reset", "Hint")
		w.says(board, "Undo and Reset are free now. So far you have spent 35, on 24 rolls taken back and 1 hint.")
		w.says(testkit.Roll(w.ada, board, "rlrdl"), "**10 points**", "earns 26, less 20 for 24 rolls taken back and 15 for 1 hint.", "at least 10")
	})
}

func TestATypedRouteThatMissesIsDrawn(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.press(w.board(withDecoy), "⬇️")
		missed := testkit.TypeRoute(w.ada, board, "right, down").Message
		w.says(missed, "stops short, at the ring", render.Emoji(render.Scene{Maze: mazetest.Draw(withDecoy), Path: "rd"}))
		if got := enabled(missed); got != "Back to my rolls Type route" {
			t.Errorf("the buttons are %q", got)
		}
		w.says(w.press(missed, "Back to my rolls"), "Your rolls: ⬇️1", "1 roll taken back")
		form := w.ada.Press(missed, "Type route").Answer().Form
		if got := form.Field("route").Input.Value; got != "rd" {
			t.Errorf("the form opens on %q", got)
		}
		w.says(w.ada.Submit(form, map[string]string{"route": "drdr"}).Answer().Message, "99 points")
	})
}

func TestShowAnswerEndsAPracticeRound(t *testing.T) {
	inWorld(t, func(w *world) {
		start := w.whispers(w.ada.Slash("play", nil))
		m, path := testkit.Board(start), testkit.Best(start)
		answer := w.press(testkit.Roll(w.ada, start, path[:1]), "Show answer")
		w.says(answer, render.Emoji(render.Scene{Maze: m, Path: path}), "earns no points")
		if got := enabled(answer); got != "New puzzle" {
			t.Errorf("the buttons are %q", got)
		}
		w.restart(time.Minute)
		w.says(testkit.TypeRoute(w.ada, start, string(path)).Message, "earns no points")
		if _, offered := w.whispers(w.ada.Slash("play", nil)).Button("Resume last round"); offered {
			t.Error("a round that was given up is offered again")
		}
	})
}

func TestARankedPuzzleNeverShowsItsAnswer(t *testing.T) {
	inWorld(t, func(w *world) {
		hint, _ := w.board(withDecoy).Button("Hint")
		got := w.pressID(w.ada, strings.Replace(hint.ID, "hint", "give-up", 1)).Message
		w.says(got, "🔴⬜⬜⬜⬜\n⬜⬜⬜🟫⬜")
		w.omits(got, "answer")
	})
}

// The fake refuses any message that Discord would refuse or cut.
func TestTheLargestBoardsFitInEveryDisplay(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, side := range []int{10, 12, 30} {
			walls := strings.Repeat(strings.Repeat("#.", side/2)+"\n", side-2)
			drawing := "B" + strings.Repeat(".", side-1) + "\n" + walls + strings.Repeat("#", side-1) + "H"
			board := w.board(drawing)
			for _, mode := range []string{"picture", "text", "emoji"} {
				w.whispers(w.ada.Slash("display", opts{"mode": mode}))
				board = w.press(testkit.Roll(w.ada, board, "rlrlrlr"), "Hint")
				told := board.Content + string(file(board, "maze.txt"))
				shown := strings.Contains(told, "🔴") || file(board, "maze.png") != nil
				if spoken := strings.Contains(told, fmt.Sprintf("Row %d: 0 to %d.", side-1, side-2)); spoken != (mode == "text") || shown == spoken {
					t.Errorf("%d cells a side, as %s, has %d files with:\n%s", side, mode, len(board.Files), board.Content)
				}
				board = w.press(board, "Reset")
			}
		}
	})
}

func TestAHintMayBeToTakeRollsBackAndIsFreeWithoutAChoice(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.press(testkit.Roll(w.ada, w.board(withDecoy), "rd"), "Hint")
		w.says(board, "Hint: take back 2 rolls, then roll down.", "spent 15")
		forced := w.board("B.#\n#.H")
		w.says(forced, "A hint is free here")
		forced = w.press(forced, "Hint")
		w.says(forced, "Hint: roll right.")
		w.says(testkit.Roll(w.ada, forced, "rdr"), "100 points")
	})
}
