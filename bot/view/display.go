package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// DisplaySet confirms a choice of display.
func DisplaySet(display game.Display) discord.Message {
	return say("From your next press on, your boards are shown as %s.", map[game.Display]string{
		game.EmojiDisplay: "emoji", game.PictureDisplay: "pictures", game.TextDisplay: "text for screen readers",
	}[display])
}
