package bot

import "mazebot/bot/discord"

// privateOption is for a command that answers in public unless it is asked not to.
var privateOption = discord.Option{Kind: discord.BoolOption, Name: "private", Description: "Show the answer only to you"}

// unlessPrivate is the Route.Public of a command that has privateOption.
func unlessPrivate(r *discord.Request) bool {
	private, _ := r.Bool(privateOption.Name)
	return !private
}

// sayAsAsked answers a command that has privateOption.
func sayAsAsked(r *discord.Request, message discord.Message) discord.Response {
	message.Private = !unlessPrivate(r)
	return discord.Say(message)
}
