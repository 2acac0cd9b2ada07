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
			if posting.CheckClock(clock) == nil {
				return handle(ctx, r)
			}
			return discord.Private(view.WrongClock()), nil
		}
	}
	return wrapRoutes(routes, guard)
}
