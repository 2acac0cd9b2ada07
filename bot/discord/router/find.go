package router

import "mazebot/bot/discord"

func find(r discord.Routes, request *discord.Request) (discord.Route, bool) {
	if request.Kind == discord.ComponentUsed || request.Kind == discord.FormSubmitted {
		route, found := r.Components[request.Name]
		return route, found
	}
	command, found := findCommand(r.Commands, "", request.Name)
	route := command.Route
	if request.Kind == discord.CompletionWanted {
		route = discord.Route{Handle: command.Complete}
	}
	return route, found && route.Handle != nil && (request.GuildID != 0 || !command.ServerOnly)
}

func findCommand(commands []discord.Command, prefix, name string) (discord.Command, bool) {
	for _, command := range commands {
		if prefix+command.Name == name {
			return command, true
		}
		if sub, found := findCommand(command.Subcommands, command.Name+" ", name); found {
			sub.ServerOnly = command.ServerOnly
			return sub, true
		}
	}
	return discord.Command{}, false
}
