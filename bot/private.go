package bot

import "mazebot/bot/discord"

// privateOption is for a command that answers in public unless it is asked not to.
var privateOption = discord.Option{Kind: discord.BoolOption, Name: "private", Description: "Show the answer only to you"}

// asksPrivate reads privateOption. A form that stands in for the command carries it as its second argument.
func asksPrivate(r *discord.Request) bool {
	if r.IsForm() {
		return r.Arg(1) == "true"
	}
	private, _ := r.Bool(privateOption.Name)
	return private
}

// unlessPrivate is the Route.Public of a command that has privateOption.
func unlessPrivate(r *discord.Request) bool { return !asksPrivate(r) }

// privateIf makes every message of a response private. Without private, those that are so already stay so.
func privateIf(private bool, response discord.Response) discord.Response {
	for i, message := range response.Messages {
		response.Messages[i].Private = message.Private || private
	}
	return response
}
