package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
)

// Its best route is drdr, 6 cells. The decoy is rdl, 8 cells.
const withDecoy = "B....\n...#.\n#....\n.#.H."

// guarded is withDecoy with a fifth row, which makes it large enough for the spoiler guard.
const guarded = withDecoy + "\n#####"

// challenge has the member post one, and gives its post.
func (w *world) challenge(author member, options opts) message {
	w.t.Helper()
	preview := w.whispers(author.Slash("challenge create", options), "Preview")
	w.says(author.Press(preview, "Post").Answer().Message, "is up")
	posts := author.Channel.Posts()
	return posts[len(posts)-1]
}

// board opens Ada's board on a known maze.
func (w *world) board(drawing string) message {
	return w.whispers(w.ada.Press(w.challenge(w.mod, opts{"maze": drawing}), "Play"))
}

func (w *world) press(board message, buttons ...string) message {
	w.t.Helper()
	for _, button := range buttons {
		answer := w.ada.Press(board, button).Answer()
		if board = answer.Message; !answer.InPlace {
			w.t.Fatalf("%s did not update the board:\n%s", button, answer.Text())
		}
	}
	return board
}

func enabled(board message) string {
	var names []string
	for _, button := range board.Buttons {
		if !button.Disabled && button.Label != "" {
			names = append(names, button.Label)
		} else if !button.Disabled {
			names = append(names, button.Emoji.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestARoundWithEveryButton(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.board(withDecoy)
		step := func(next message, buttons string, want ...string) {
			t.Helper()
			if board = next; enabled(board) != buttons {
				t.Errorf("the buttons are %q, want %q", enabled(board), buttons)
			}
			w.says(board, want...)
		}
		step(board, "⬇️ ➡️ Hint Type route", "stops only at walls", "**Par is 6 cells**: that is the shortest route", "/display", "Undo and Reset cost 1 point a roll. A hint costs 15.")
		step(w.press(board, "➡️"), "⬅️ ⬇️ Undo Reset Hint Type route", "Rolled 4 cells", "➡️➡️➡️➡️🔴", "Your rolls: ➡️4")
		step(w.press(board, "Undo", "Hint", "Hint"), "⬇️ ➡️ Hint Type route", "Hint: roll down", "spent 16, on 1 roll taken back and 1 hint")
		step(testkit.Roll(w.ada, board, "rdl"), "Another go New puzzle Share", "36 points", "2 cells over par", "⬜🟫⬜🏆⬅️",
			"Par is 6 cells, so your route of 8 earns 52, less 1 for 1 roll taken back and 15 for 1 hint.", "Another go can earn up to 81 points")
		step(w.press(board, "Another go", "⬇️", "Reset"), "⬇️ ➡️ Hint Type route", "🔴⬜⬜⬜⬜", "5 rolls taken back")
		step(testkit.TypeRoute(w.ada, board, "down, up, up").Message, "⬇️ ➡️ Hint Type route", "move 3 is blocked", "6 rolls taken back")
		if unread := testkit.TypeRoute(w.ada, board, "dx"); unread.InPlace || !unread.Private {
			t.Errorf("an unreadable route gave %+v", unread)
		}
		step(testkit.TypeRoute(w.ada, board, "DRDR").Message, "New puzzle Share", "79 points", "at par")
		if len(board.Buttons) != 2 {
			t.Errorf("a finished board has dead buttons: %+v", board.Buttons)
		}
		fresh := w.press(board, "New puzzle")
		var open []string
		for _, d := range []maze.Direction{maze.Left, maze.Up, maze.Down, maze.Right} {
			if m := testkit.Board(fresh); m.Open(m.Ball().Step(d)) {
				open = append(open, testkit.Arrow(d))
			}
		}
		step(fresh, strings.Join(open, " ")+" Hint Type route Show answer", "Practice · Easy")
	})
}

func TestOutdatedAndForeignPressesMoveNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		start := w.board(withDecoy)
		var taps []*fakediscord.Interaction
		for range 10 {
			taps = append(taps, w.ada.Press(start, "⬇️"))
		}
		for _, tap := range taps {
			w.says(tap.Answer().Message, "Rolled 1 cell")
		}
		current := w.press(start, "➡️")
		w.says(current, "Rolled 1 cell")
		for _, button := range []string{"➡️", "Undo", "Reset", "Hint", "Type route"} {
			w.whispers(w.mod.Press(current, button), "somebody else's")
		}
		w.says(testkit.Roll(w.ada, current, "rdr"), "100 points")
	})
}

func TestAPressIsStoredBeforeItIsShown(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.board(withDecoy)
		w.Inject(func(call) fault { return fault{Before: w.bot.kill} })
		board = w.press(board, "⬇️")
		w.Inject(nil)
		w.restart(time.Minute)
		w.says(testkit.Roll(w.ada, board, "rdr"), "100 points")
	})
}

func TestAPressThatCannotBeStoredIsNotShown(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.board(withDecoy)
		_ = w.bot.store.Close()
		w.whispers(w.ada.Press(board, "⬇️"), "Something went wrong")
		w.says(board.Now(), "🔴⬜⬜⬜⬜")
		// Nor can it tell whether a maze is today's daily.
		w.omits(w.ada.Slash("solve", opts{"maze": withDecoy}).Answer().Message, "drdr")
	})
}

func TestDisplayIsRemembered(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.board(withDecoy)
		w.whispers(w.ada.Slash("display", opts{"mode": "text"}), "screen readers")
		w.restart(time.Minute)
		board = w.press(board, "➡️")
		w.says(board, "ball is at row 0, column 4", "hole is at row 3, column 3", "Up: blocked", "Down: 3 cells, stops at row 3, column 4",
			"Your rolls: right 4", "Row 1: 3.\nRow 2: 0.\nRow 3: 1.")
		w.omits(board, "⬜")
		w.whispers(w.ada.Slash("display", opts{"mode": "picture"}))
		if board = w.press(board, "Down", "Undo"); len(board.Files) != 1 || file(board, "maze.png") == nil {
			t.Errorf("the board has %d files", len(board.Files))
		}
		w.whispers(w.ada.Slash("display", opts{"mode": "emoji"}))
		if board = w.press(board, "Undo"); len(board.Files) != 0 || testkit.Board(board).Ball() != (maze.Cell{}) {
			t.Errorf("the board has %d files", len(board.Files))
		}
	})
}

func TestPracticeResumesUntilItIsAbandoned(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Hour, func(w *world) {
		w.ada = w.ada.InDirectMessages()
		first := w.whispers(w.ada.Slash("play", nil), "Easy")
		w.pass(6 * day)
		first = testkit.Roll(w.ada, first, testkit.Best(first)[:1])
		w.pass(6 * day)
		if resumed := w.press(w.whispers(w.ada.Slash("play", nil)), "Resume last round"); resumed.Text() != first.Text() {
			t.Errorf("resumed:\n%s\nwant:\n%s", resumed.Text(), first.Text())
		}
		w.pass(day + 2*time.Hour)
		w.whispers(w.ada.Press(first, "Undo"), "gone", "7 days")
	})
}

func TestTwoProcessesScoreAndAnswerOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		w.start()
		post := w.setUp()
		board := w.whispers(w.ada.Press(post, "Play"))
		path := testkit.Best(board)
		board = testkit.Roll(w.ada, testkit.TypeRoute(w.ada, w.press(board, testkit.Arrow(path.Move(0)), "Undo"), string(path[:1])).Message, path)
		w.says(board, "98 points")
		w.says(w.ada.Press(board, "Share").Answer().Message, "finished")
		w.ada.Say(fmt.Sprintf("<@%s> %s", fakediscord.BotID, testkit.Example))
		w.challenge(w.ada, opts{"level": "easy", "duration": "1h"})
		w.passUntil(5, 9)
		w.posts(w.channel, 6) // the daily, the share, the reply, the challenge, its results, the next daily
		w.says(w.ada.Slash("leaderboard", nil).Answer().Message, "Ada · 98 points")
		practice := w.whispers(w.ada.Slash("play", nil))
		w.says(testkit.Roll(w.ada, practice, testkit.Best(practice)), "100 points")
	})
}

func TestPressesAreAnsweredWhileDiscordStumbles(t *testing.T) {
	inWorld(t, func(w *world) {
		board, calls := w.board(withDecoy), 0
		w.Inject(func(call) fault {
			calls++
			return []fault{{}, {Status: http.StatusBadGateway}, {Status: http.StatusTooManyRequests, RetryAfter: time.Second / 2}}[calls%3]
		})
		w.says(testkit.Roll(w.ada, board, "drdr"), "100 points")
	})
}
