package view

import "mazebot/bot/discord"

// TextWithheld answers a mention of the bot's role, whose text Discord does not pass on without the Message Content intent.
func TextWithheld(self discord.ID) discord.Message {
	return say("You mentioned my role, so Discord hides your message from me. Mention <@%v> itself, use %s, "+
		"or open your message's menu and choose Apps → Solve maze.", self, discord.Link("solve"))
}

// OriginalWithheld answers a mention in reply to a message that the bot may not read.
func OriginalWithheld() discord.Message {
	return say("Discord hides the message that you replied to from me. Open that message's menu and choose Apps → Solve maze.")
}
