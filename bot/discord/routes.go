package discord

import (
	"context"
	"maps"

	"github.com/bwmarrin/discordgo"
)

// Routes is what a feature answers.
type Routes struct {
	Commands []Command
	// Components holds buttons and forms, by the part of their id before the first colon.
	Components map[string]Route
	// OnMessage sees each message from a person. What it returns is sent in reply.
	OnMessage func(context.Context, Received) ([]Message, error)
}

// Join puts several features' routes together.
func Join(features ...Routes) Routes {
	all := Routes{Components: map[string]Route{}}
	for _, feature := range features {
		all.Commands = append(all.Commands, feature.Commands...)
		maps.Copy(all.Components, feature.Components)
		if feature.OnMessage != nil {
			all.OnMessage = feature.OnMessage
		}
	}
	return all
}

func (r Routes) find(request *Request) (Route, bool) {
	if request.kind == discordgo.InteractionMessageComponent || request.kind == discordgo.InteractionModalSubmit {
		route, found := r.Components[request.route]
		return route, found
	}
	command, found := findCommand(r.Commands, "", request.route)
	route := command.Route
	if request.kind == discordgo.InteractionApplicationCommandAutocomplete {
		route = Route{Handle: command.Complete}
	}
	return route, found && route.Handle != nil && (request.GuildID != 0 || !command.ServerOnly)
}

func findCommand(commands []Command, prefix, name string) (Command, bool) {
	for _, command := range commands {
		if prefix+command.Name == name {
			return command, true
		}
		if sub, found := findCommand(command.Subcommands, command.Name+" ", name); found {
			sub.ServerOnly = command.ServerOnly
			return sub, true
		}
	}
	return Command{}, false
}
