package bot_test

import (
	"net/http"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func TestShare(t *testing.T) {
	inWorld(t, func(w *world) {
		w.ada.Name = "@everyone **Ada**"
		board := w.whispers(w.ada.Slash("play", opts{"level": "hard"}), "Practice · Hard")
		path := testkit.Best(board)
		board = testkit.Roll(w.ada, board, path)
		muted := w.ada
		muted.Permissions = fakediscord.ViewChannel
		w.whispers(muted.Press(board, "Share"), "can't write", "```\nmazebot Practice · Hard\n100 points")
		w.ada.Press(board, "Share").Answer()
		w.whispers(w.ada.Press(board, "Share"), "already")
		shared := w.posts(w.channel, 1)[0]
		w.says(shared, `\@everyone \*\*Ada\*\*`, "100 points", "at par")
		if w.omits(shared, string(path), "move", "⬆", "⬇", "⬅", "➡"); shared.Pings != nil {
			t.Errorf("pinged %v", shared.Pings)
		}
	})
}

func TestAShareThatDiscordLosesCanBePressedAgain(t *testing.T) {
	inWorld(t, func(w *world) {
		board := testkit.Roll(w.ada, w.board(withDecoy), "drdr")
		w.Inject(func(call) fault { return fault{Status: http.StatusServiceUnavailable} })
		w.ada.Press(board, "Share")
		w.pass(time.Minute)
		w.Inject(nil)
		w.posts(w.channel, 1)
		w.ada.Press(board, "Share").Answer()
		w.says(w.posts(w.channel, 2)[1], "Ada", "100 points")
	})
}
