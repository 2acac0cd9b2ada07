package bot

import (
	"context"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/when"
)

type setupStore interface {
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, bool, error)
	SaveSchedule(ctx context.Context, schedule game.Schedule) error
	LastDaily(ctx context.Context, guild game.GuildID) (game.Puzzle, bool, error)
	ChallengeRules(ctx context.Context, guild game.GuildID) (game.ChallengeRules, error)
	SaveChallengeRules(ctx context.Context, guild game.GuildID, rules game.ChallengeRules) error
}

// setup is the moderators' command.
type setup struct {
	store   setupStore
	planner *planner
	courier *courier
}

func (s *setup) routes() discord.Routes {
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
			return whisper(view.NeedsManageServer())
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

func (s *setup) daily(ctx context.Context, r *discord.Request) (discord.Response, error) {
	channel, _ := r.ChosenChannel("channel")
	if !channel.TakesPosts() {
		return whisper(view.WrongKindOfChannel())
	}
	if refusal, refused := cannotPost(channel); refused {
		return whisper(refusal)
	}
	earlier, found, err := s.store.Schedule(ctx, guildOf(r))
	if err != nil {
		return failed(err)
	}
	if !found {
		earlier = game.Schedule{Time: game.DefaultTime, Zone: time.UTC}
	}
	now := time.Now()
	// The planner waits a moment, so that it is this handler that posts, and can say how that went.
	schedule := game.Schedule{
		Guild: guildOf(r), Channel: game.ChannelID(channel.ID), Role: chosenRole(r), Time: earlier.Time, Zone: earlier.Zone, CheckAt: now.Add(lease),
	}
	if typed := r.Text("time"); typed != "" {
		if schedule.Time, err = when.ParseTimeOfDay(typed); err != nil {
			return whisper(view.BadSetting("time", typed, err))
		}
	}
	if typed := r.Text("timezone"); typed != "" {
		if schedule.Zone, err = when.ParseZone(typed); err != nil {
			return whisper(view.BadSetting("time zone", typed, err))
		}
	}
	if err := s.store.SaveSchedule(ctx, schedule); err != nil {
		return failed(err)
	}
	post, opened, err := s.planner.openDaily(ctx, schedule, schedule.Today(now), now.Add(lease))
	if err != nil {
		return failed(err)
	}
	if opened {
		post = s.courier.deliver(ctx, post)
	}
	state, err := s.state(ctx, schedule.Guild)
	if state == nil {
		return whisperUnless(err, view.NotSetUp())
	}
	role, asked := r.Role("role")
	state.Posted = post
	state.Unpingable = asked && (schedule.Role == 0 || !role.Mentionable && !channel.BotMay.Has(discord.MentionEveryone))
	return whisper(state.Message())
}

// state is nil where the daily is not set up.
func (s *setup) state(ctx context.Context, guild game.GuildID) (*view.DailySetup, error) {
	schedule, found, err := s.store.Schedule(ctx, guild)
	if !found {
		return nil, err
	}
	last, _, err := s.store.LastDaily(ctx, guild)
	if err != nil {
		return nil, err
	}
	from := time.Now()
	if schedule.CheckAt.After(from) {
		from = schedule.CheckAt
	}
	_, next := schedule.Next(last, from)
	return &view.DailySetup{Schedule: schedule, Last: last, Next: next}, nil
}

func (s *setup) show(ctx context.Context, r *discord.Request) (discord.Response, error) {
	state, err := s.state(ctx, guildOf(r))
	if err != nil {
		return failed(err)
	}
	rules, err := s.store.ChallengeRules(ctx, guildOf(r))
	return whisperUnless(err, view.Setup(state, rules))
}

func (s *setup) pausing(paused bool) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		schedule, found, err := s.store.Schedule(ctx, guildOf(r))
		if !found {
			return whisperUnless(err, view.NotSetUp())
		}
		schedule.Paused, schedule.CheckAt = paused, time.Now()
		if err := s.store.SaveSchedule(ctx, schedule); err != nil {
			return failed(err)
		}
		state, err := s.state(ctx, schedule.Guild)
		if state == nil {
			return whisperUnless(err, view.NotSetUp())
		}
		return whisper(state.Message())
	}
}

func (s *setup) challenges(ctx context.Context, r *discord.Request) (discord.Response, error) {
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
	return whisperUnless(s.store.SaveChallengeRules(ctx, guildOf(r), rules), view.ChallengeSetup(rules))
}
