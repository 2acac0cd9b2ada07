package view

import "mazebot/bot/discord"

// NoDaily answers where no daily has been posted.
func NoDaily() discord.Message {
	return say("No daily puzzle has been posted in this server yet. Someone with Manage Server can start them with `/setup daily`. " +
		"Until then, `/play` opens a practice round.")
}
