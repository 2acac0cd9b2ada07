package router

import (
	"context"

	"mazebot/bot/discord"
)

// routeFor gives the route that answers a request, which may be one that only apologises.
func (r *Router) routeFor(request *discord.Request) discord.Route {
	route := r.Routes.Components[request.Name]
	if request.Kind == discord.CommandUsed || request.Kind == discord.CompletionWanted {
		command, _ := findCommand(r.Routes.Commands, "", request.Name)
		switch {
		case command.ServerOnly && request.Place == discord.WithoutBotUser:
			return saying(r.Apologies.NoBotUser)
		case command.ServerOnly && request.GuildID == 0:
			return saying(r.Apologies.Unknown)
		case request.Kind == discord.CompletionWanted:
			route = discord.Route{Handle: command.Complete, Repeatable: true}
		default:
			route = command.Route
		}
	}
	if route.Handle == nil {
		request.Name = "unknown" // it becomes a label of the metrics
		return saying(r.Apologies.Unknown)
	}
	return route
}

func saying(message discord.Message) discord.Route {
	return discord.Route{Repeatable: true, Handle: func(context.Context, *discord.Request) (discord.Response, error) {
		return discord.Private(message), nil
	}}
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
