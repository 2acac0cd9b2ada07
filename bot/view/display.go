package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/render"
)

// DisplaySet confirms a choice of display, with a board to judge it by.
func DisplaySet(display game.Display) discord.Message {
	shown := map[game.Display]string{
		game.EmojiDisplay: "as emoji", game.PictureDisplay: "as pictures", game.TextDisplay: "in words, for screen readers",
	}[display]
	return page{
		display: display,
		above:   "Your boards are now shown " + shown + ". An open one changes at your next press. Here is an example.",
		scene:   render.Scene{Maze: sample},
	}.message()
}
