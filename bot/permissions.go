package bot

import (
	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// toPost is what the bot needs in a channel beyond writing there. Without the history it could not rule out a double post.
const toPost = discord.AttachFiles | discord.ReadMessageHistory

// Permissions is all that the bot asks for when it is invited.
const Permissions = discord.ViewChannel | discord.SendMessages | discord.SendInThreads | discord.CreatePublicThreads | toPost

// cannotPost names the permissions that the bot lacks to post in a channel, if there are any.
func cannotPost(channel discord.Channel) (refusal discord.Message, refused bool) {
	missing := channel.BotMay.Missing(channel.ToWrite() | toPost)
	return view.MissingPermissions(game.ChannelID(channel.ID), missing), missing != 0
}
