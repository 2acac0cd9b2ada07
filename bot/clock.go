package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/posting"
	"mazebot/bot/view"
)

// needingClock makes a feature refuse while the host's clock is wrong. It is for those that store a deadline,
// or decide by one whether an attempt is ranked.
func needingClock(clock posting.Clock, routes discord.Routes) discord.Routes {
	guard := func(handle discord.Handler) discord.Handler {
		return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
			if posting.CheckClock(ctx, clock) == nil {
				return handle(ctx, r)
			}
			return discord.Private(view.WrongClock()), nil
		}
	}
	for name, route := range routes.Components {
		route.Handle = guard(route.Handle)
		routes.Components[name] = route
	}
	wrapCommands(routes.Commands, guard)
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
