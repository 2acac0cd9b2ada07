package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type statsStore interface {
	Days(ctx context.Context, guild game.GuildID, user game.UserID) ([]game.Day, error)
}

// stats shows a member's streaks and recent results.
type stats struct{ store statsStore }

func (s stats) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{{
		Name: "stats", Description: "Streaks and recent results in the daily puzzle", ServerOnly: true,
		Options: []discord.Option{{Kind: discord.MemberOption, Name: "member", Description: "Whose; yours if left out"}, privateOption},
		Route:   discord.Route{Handle: s.show, Public: unlessPrivate, Repeatable: true},
	}}}
}

func (s stats) show(ctx context.Context, r *discord.Request) (discord.Response, error) {
	member, chosen := r.ChosenMember("member")
	if !chosen {
		member = r.Member
	}
	player := playerOf(member)
	days, err := s.store.Days(ctx, guildOf(r), player.ID)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the member's days: %w", err)
	}
	if len(days) == 0 {
		return discord.Private(view.NoDaily()), nil
	}
	return privateIf(asksPrivate(r), discord.Say(view.Stats(player, game.StatsOf(days)))), nil
}
