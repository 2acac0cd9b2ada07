package bot

import (
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// ThreadName names the thread on a daily's post.
func (postWriter) ThreadName(p game.Puzzle) string { return view.ThreadName(p) }
