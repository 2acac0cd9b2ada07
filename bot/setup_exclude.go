package bot

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type exclusionStore interface {
	Exclude(ctx context.Context, guild game.GuildID, user game.UserID) error
	Include(ctx context.Context, guild game.GuildID, user game.UserID) error
	Excluded(ctx context.Context, guild game.GuildID) ([]game.Player, error)
}

func (s setup) excludeCommand() discord.Command {
	return discord.Command{
		Name: "exclude", Description: "Keep a member out of this server's rankings, recaps and counts",
		Options: []discord.Option{{Kind: discord.MemberOption, Name: "member", Description: "They can still play", Required: true}},
		Route:   forManagers(s.exclude),
	}
}

func (s setup) includeCommand() discord.Command {
	return discord.Command{
		Name: "include", Description: "Bring an excluded member back into the rankings",
		Options: []discord.Option{{Kind: discord.MemberOption, Name: "member", Description: "All their results count again", Required: true}},
		Route:   forManagers(s.include),
	}
}

func (s setup) exclude(ctx context.Context, r *discord.Request) (discord.Response, error) {
	member, _ := r.ChosenMember("member")
	player := playerOf(member)
	err := s.store.Exclude(ctx, guildOf(r), player.ID)
	if errors.Is(err, game.ErrConflict) {
		return discord.Private(view.ExcludedAlready(player)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("excluding the member: %w", err)
	}
	s.courier.Wake()
	return discord.Private(view.Excluded(player)), nil
}

func (s setup) include(ctx context.Context, r *discord.Request) (discord.Response, error) {
	member, _ := r.ChosenMember("member")
	player := playerOf(member)
	err := s.store.Include(ctx, guildOf(r), player.ID)
	if errors.Is(err, game.ErrConflict) {
		return discord.Private(view.NotExcluded(player)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("including the member: %w", err)
	}
	s.courier.Wake()
	return discord.Private(view.Included(player)), nil
}
