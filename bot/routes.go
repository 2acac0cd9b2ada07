package bot

import "mazebot/bot/discord"

// wrapRoutes puts wrap round the handler of each of a feature's commands, buttons and forms.
func wrapRoutes(routes discord.Routes, wrap func(discord.Handler) discord.Handler) discord.Routes {
	for name, route := range routes.Components {
		route.Handle = wrap(route.Handle)
		routes.Components[name] = route
	}
	wrapCommands(routes.Commands, wrap)
	return routes
}

func wrapCommands(commands []discord.Command, wrap func(discord.Handler) discord.Handler) {
	for i, command := range commands {
		if command.Route.Handle != nil {
			commands[i].Route.Handle = wrap(command.Route.Handle)
		}
		wrapCommands(command.Subcommands, wrap)
	}
}
