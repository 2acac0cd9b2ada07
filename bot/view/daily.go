package view

import "mazebot/bot/discord"

// NoDaily answers where no daily has been posted.
func NoDaily() discord.Message {
	return say("This server has had no daily puzzle yet. Someone with Manage Server can start them with %s. Until then, %s opens a practice round.",
		discord.Link("setup daily"), discord.Link("play"))
}
