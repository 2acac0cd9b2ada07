package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/posting"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type setupStore interface {
	dailySetupStore
	challengeSetupStore
	exclusionStore
}

// setup is the moderators' command. Its subcommands keep each setting that is left out, and answer with how things now stand.
type setup struct {
	store     setupStore
	timetable *posting.Timetable
	courier   *posting.Courier
	roles     roles
	now       func() time.Time
}

func (s setup) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{{
		Name: "setup", Description: "Set mazebot up for this server", ServerOnly: true, ShownWith: discord.ManageServer,
		Subcommands: []discord.Command{
			s.dailyCommand(),
			{Name: "show", Description: "Show how things are set up, and the last failure", Route: forManagers(s.show)},
			{Name: "pause", Description: "Stop posting daily puzzles for now. Nobody loses a streak", Route: forManagers(s.pausing(true))},
			{Name: "resume", Description: "Post daily puzzles again", Route: forManagers(s.pausing(false))},
			s.challengesCommand(),
			s.excludeCommand(),
			s.includeCommand(),
		},
	}}}
}

// forManagers checks the permission itself, as admins can show the command to anyone.
func forManagers(handle discord.Handler) discord.Route {
	return discord.Route{Handle: func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		if !r.Channel.MemberMay.Has(discord.ManageServer) {
			return discord.Private(view.NeedsManageServer()), nil
		}
		return handle(ctx, r)
	}}
}

func (s setup) show(ctx context.Context, r *discord.Request) (discord.Response, error) {
	state, err := s.dailyState(ctx, guildOf(r))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, err
	}
	rules, err := s.store.ChallengeRules(ctx, guildOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the server's rules: %w", err)
	}
	const lately = 7 * 24 * time.Hour
	damaged, err := s.store.DamagedPuzzles(ctx, guildOf(r), s.now().Add(-lately))
	if err != nil {
		return discord.Response{}, fmt.Errorf("looking for damaged puzzles: %w", err)
	}
	excluded, err := s.store.Excluded(ctx, guildOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("listing the excluded members: %w", err)
	}
	if state != nil {
		state.RoleGone = s.roles.isGone(ctx, r, state.Schedule.Role)
	}
	message := view.Setup(state, rules, s.roles.isGone(ctx, r, rules.Role), damaged)
	return discord.Private(view.WithExcluded(message, excluded)), nil
}

// clearOption takes a setting back to its default, as Discord has no way to give an option no value.
// The value of each choice is the name of that setting's option. Clearing comes before the other options are applied.
func clearOption(settings ...discord.Choice) discord.Option {
	return discord.Option{Kind: discord.TextOption, Name: "clear", Description: "Pick a setting to take back to its default", Choices: settings}
}

// chosenRole reads the option role. The role that shares the server's id is @everyone, which is no role to ping or require.
func chosenRole(r *discord.Request) (id game.RoleID, given bool) {
	role, given := r.Role("role")
	if role.ID == r.GuildID {
		return 0, given
	}
	return game.RoleID(role.ID), given
}
