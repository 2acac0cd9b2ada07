package bot

import (
	"context"
	"strconv"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// What every feature needs to declare a route and to read its requests.

func guildOf(r *discord.Request) game.GuildID { return game.GuildID(r.GuildID) }

func userOf(r *discord.Request) game.UserID { return game.UserID(r.Member.User.ID) }

func playerOf(m discord.Member) game.Player {
	return game.Player{ID: game.UserID(m.User.ID), Name: game.OneLine(m.Name())}
}

// numberArg reads an argument of a button as a number. Anything else gives 0, which is no id.
func numberArg[N ~int | ~int64](r *discord.Request, i int) N {
	n, _ := strconv.ParseInt(r.Arg(i), 10, 64)
	return N(n)
}

// ownOnly guards a button whose argument at index owner names the only member who may press it.
func ownOnly(owner int, handle discord.Handler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		if numberArg[game.UserID](r, owner) != userOf(r) {
			return discord.Private(view.NotYours()), nil
		}
		return handle(ctx, r)
	}
}

// choices offers values under their own names.
func choices[S ~string](values ...S) []discord.Choice {
	var list []discord.Choice
	for _, value := range values {
		list = append(list, discord.Choice{Name: string(value), Value: string(value)})
	}
	return list
}

// alwaysPublic is the Route.Public of a command that has no private form.
func alwaysPublic(*discord.Request) bool { return true }
