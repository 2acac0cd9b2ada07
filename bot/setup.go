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
	"mazebot/internal/outbox"
	"mazebot/internal/when"
)

type setupStore interface {
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
	SaveSchedule(ctx context.Context, schedule game.Schedule) error
	Failure(ctx context.Context, guild game.GuildID) (outbox.Failure, error)
	SetFailure(ctx context.Context, guild game.GuildID, failure outbox.Failure) error
	LastDaily(ctx context.Context, guild game.GuildID) (game.Puzzle, error)
	ChallengeRules(ctx context.Context, guild game.GuildID) (game.ChallengeRules, error)
	SaveChallengeRules(ctx context.Context, guild game.GuildID, rules game.ChallengeRules) error
}

// setup is the moderators' command.
type setup struct {
	store     setupStore
	timetable *posting.Timetable
	courier   *posting.Courier
	now       func() time.Time
}

func (s setup) routes() discord.Routes {
	const maxTyped = 80
	return discord.Routes{Commands: []discord.Command{{
		Name: "setup", Description: "Set mazebot up for this server", ServerOnly: true, ShownWith: discord.ManageServer,
		Subcommands: []discord.Command{
			{Name: "daily", Description: "Post a puzzle every day", Route: forManagers(s.daily), Complete: suggestZones, Options: []discord.Option{
				{Kind: discord.ChannelOption, Name: "channel", Description: "Where to post", Required: true},
				{Kind: discord.TextOption, Name: "time", Description: "When, such as 9, 21:30 or 9:30 pm. At first 09:00", MaxLength: maxTyped},
				{Kind: discord.TextOption, Name: "timezone", Description: "Type a city. At first UTC", MaxLength: maxTyped, Autocomplete: true},
				{Kind: discord.RoleOption, Name: "role", Description: "A role to ping. Nobody if left out"},
			}},
			{Name: "show", Description: "Show the set-up, and the last failure", Route: forManagers(s.show)},
			{Name: "pause", Description: "Post no new daily puzzles. Streaks keep", Route: forManagers(s.pausing(true))},
			{Name: "resume", Description: "Post daily puzzles again", Route: forManagers(s.pausing(false))},
			{Name: "challenges", Description: "Limit challenges, or turn them off. What you leave out returns to its default", Route: forManagers(s.challenges), Options: []discord.Option{
				{Kind: discord.BoolOption, Name: "enabled", Description: "False turns challenges off"},
				{Kind: discord.RoleOption, Name: "role", Description: "Only members with this role can post them"},
				{Kind: discord.ChannelOption, Name: "channel", Description: "Only in this channel"},
				{Kind: discord.IntOption, Name: "per-member", Description: "How many a member can have open; 3 by default", Min: 1, Max: game.MaxOpenChallenges},
				{Kind: discord.IntOption, Name: "per-server", Description: "How many the server can have open; 25 by default", Min: 1, Max: game.MaxOpenChallenges},
			}},
		},
	}}}
}

// forManagers checks the permission itself, as admins can show the command to anyone.
func forManagers(handle discord.Handler) discord.Route {
	return discord.Route{Once: true, Handle: func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		if !r.Channel.MemberMay.Has(discord.ManageServer) {
			return discord.Private(view.NeedsManageServer()), nil
		}
		return handle(ctx, r)
	}}
}

func suggestZones(_ context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Suggest(choices(when.SuggestZones(r.Text("timezone"), discord.MaxChoices)...)), nil
}

// chosenRole reads the option role. The role that shares the server's id is @everyone, which is no role to ping or require.
func chosenRole(r *discord.Request) game.RoleID {
	if role, _ := r.Role("role"); role.ID != r.GuildID {
		return game.RoleID(role.ID)
	}
	return 0
}

func (s setup) daily(ctx context.Context, r *discord.Request) (discord.Response, error) {
	channel, _ := r.ChosenChannel("channel")
	if !channel.TakesPosts() {
		return discord.Private(view.WrongKindOfChannel()), nil
	}
	if refusal, refused := cannotPost(channel); refused {
		return discord.Private(refusal), nil
	}
	earlier, err := s.store.Schedule(ctx, guildOf(r))
	if errors.Is(err, game.ErrNotFound) {
		earlier = game.Schedule{Time: game.DefaultTime, Zone: time.UTC}
	} else if err != nil {
		return discord.Response{}, fmt.Errorf("loading the schedule: %w", err)
	}
	now := s.now()
	// The timetable waits a moment, so that it is this handler that posts, and can say how that went.
	schedule := game.Schedule{
		Guild: guildOf(r), Channel: game.ChannelID(channel.ID), Role: chosenRole(r), Time: earlier.Time, Zone: earlier.Zone, CheckAt: now.Add(posting.Lease),
	}
	if typed := r.Text("time"); typed != "" {
		if schedule.Time, err = when.ParseTimeOfDay(typed); err != nil {
			return discord.Private(view.BadSetting("time", typed, err)), nil
		}
	}
	if typed := r.Text("timezone"); typed != "" {
		if schedule.Zone, err = when.ParseZone(typed); err != nil {
			return discord.Private(view.BadSetting("time zone", typed, err)), nil
		}
	}
	if err := s.store.SaveSchedule(ctx, schedule); err != nil {
		return discord.Response{}, fmt.Errorf("storing the schedule: %w", err)
	}
	if err := s.store.SetFailure(ctx, schedule.Guild, outbox.Failure{}); err != nil {
		return discord.Response{}, fmt.Errorf("clearing the last failure: %w", err)
	}
	post, err := s.timetable.OpenDaily(ctx, schedule, schedule.Today(now), now.Add(posting.Lease))
	switch {
	case errors.Is(err, game.ErrConflict): // a puzzle is open, or today has had one
	case err != nil:
		return discord.Response{}, err
	default:
		post = s.courier.Deliver(ctx, post)
	}
	state, err := s.dailyState(ctx, schedule.Guild)
	if err != nil {
		return discord.Response{}, err
	}
	role, asked := r.Role("role")
	state.Posted = post
	state.Unpingable = asked && (schedule.Role == 0 || !role.Mentionable && !channel.BotMay.Has(discord.MentionEveryone))
	return discord.Private(state.Message()), nil
}

// dailyState is not found where the daily is not set up.
func (s setup) dailyState(ctx context.Context, guild game.GuildID) (*view.DailySetup, error) {
	schedule, err := s.store.Schedule(ctx, guild)
	if err != nil {
		return nil, fmt.Errorf("loading the schedule: %w", err)
	}
	failure, err := s.store.Failure(ctx, guild)
	if err != nil {
		return nil, fmt.Errorf("loading the last failure: %w", err)
	}
	last, err := s.store.LastDaily(ctx, guild)
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return nil, fmt.Errorf("loading the last daily: %w", err)
	}
	from := s.now()
	if schedule.CheckAt.After(from) {
		from = schedule.CheckAt
	}
	_, next := schedule.Next(last, from)
	return &view.DailySetup{Schedule: schedule, Failure: failure, Last: last, Next: next}, nil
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
	return discord.Private(view.Setup(state, rules)), nil
}

func (s setup) pausing(paused bool) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		schedule, err := s.store.Schedule(ctx, guildOf(r))
		if errors.Is(err, game.ErrNotFound) {
			return discord.Private(view.NotSetUp()), nil
		}
		if err != nil {
			return discord.Response{}, fmt.Errorf("loading the schedule: %w", err)
		}
		schedule.Paused, schedule.CheckAt = paused, s.now()
		if err := s.store.SaveSchedule(ctx, schedule); err != nil {
			return discord.Response{}, fmt.Errorf("storing the schedule: %w", err)
		}
		state, err := s.dailyState(ctx, schedule.Guild)
		if err != nil {
			return discord.Response{}, err
		}
		return discord.Private(state.Message()), nil
	}
}

func (s setup) challenges(ctx context.Context, r *discord.Request) (discord.Response, error) {
	rules := game.DefaultChallengeRules
	enabled, given := r.Bool("enabled")
	channel, _ := r.ChosenChannel("channel")
	rules.Off, rules.Role, rules.Channel = given && !enabled, chosenRole(r), game.ChannelID(channel.ID)
	if limit, given := r.Int("per-member"); given {
		rules.PerMember = limit
	}
	if limit, given := r.Int("per-server"); given {
		rules.PerGuild = limit
	}
	if err := s.store.SaveChallengeRules(ctx, guildOf(r), rules); err != nil {
		return discord.Response{}, fmt.Errorf("storing the server's rules: %w", err)
	}
	return discord.Private(view.ChallengeSetup(rules)), nil
}
