package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// NoSpoilers stands in for the answer to a maze that would give an open puzzle away. It never names the puzzle's server.
func NoSpoilers(p game.Puzzle, playable bool) discord.Message {
	message := say("No spoilers: that looks like an open %s. It closes %s, and I'll solve it after that.", p.Kind.Traits().Noun, moment(p.ClosesAt))
	message.Private = true
	if playable {
		message.Content += " Until then, why not play it?"
		message.Buttons = playButton(routeID(PlayRoute, p.ID))
	}
	return message
}

// WouldSpoil refuses a maze whose results would give an open puzzle away.
func WouldSpoil(p game.Puzzle) discord.Message {
	return say("That maze can't be a challenge yet: its results would spoil an open %s, which closes %s.", p.Kind.Traits().Noun, moment(p.ClosesAt))
}
