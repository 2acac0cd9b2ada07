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

type dailySetupStore interface {
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
	ChangeSchedule(ctx context.Context, guild game.GuildID, change func(*game.Schedule) error) error
	Failure(ctx context.Context, guild game.GuildID) (outbox.Failure, error)
	SetFailure(ctx context.Context, guild game.GuildID, failure outbox.Failure) error
	ThreadFailure(ctx context.Context, guild game.GuildID) (outbox.Cause, error)
	SetThreadFailure(ctx context.Context, guild game.GuildID, cause outbox.Cause) error
	DamagedPuzzles(ctx context.Context, guild game.GuildID, since time.Time) ([]game.Puzzle, error)
	LastDaily(ctx context.Context, guild game.GuildID) (game.Puzzle, error)
}

func (s setup) dailyCommand() discord.Command {
	const maxTyped = 80
	return discord.Command{
		Name: "daily", Description: "Post a puzzle every day. What you leave out stays as it is",
		Route: forManagers(s.daily), Complete: s.suggestZones,
		Options: []discord.Option{
			{Kind: discord.ChannelOption, Name: "channel", Description: "Where to post. Needed the first time"},
			{Kind: discord.TextOption, Name: "time", Description: "When to post, such as 9, 21:30 or 9:30 pm. It starts as 09:00", MaxLength: maxTyped},
			{Kind: discord.TextOption, Name: "timezone", Description: "Type a city or a country. It starts as UTC", MaxLength: maxTyped, Autocomplete: true},
			{Kind: discord.RoleOption, Name: "role", Description: "A role to ping with each puzzle"},
			{Kind: discord.BoolOption, Name: "thread", Description: "True opens a thread on each post, as the place for spoilers"},
			clearOption(
				discord.Choice{Name: "role: ping nobody", Value: "role"},
				discord.Choice{Name: "time: post at 09:00", Value: "time"},
				discord.Choice{Name: "timezone: use UTC", Value: "timezone"},
			),
		},
	}
}

func (s setup) suggestZones(_ context.Context, r *discord.Request) (discord.Response, error) {
	zones := when.MatchZones(r.Text("timezone"), discord.MaxChoices)
	return discord.Suggest(view.ZoneChoices(zones, s.now())), nil
}

func (s setup) daily(ctx context.Context, r *discord.Request) (discord.Response, error) {
	now := s.now()
	var schedule game.Schedule
	var refusal discord.Message
	err := s.store.ChangeSchedule(ctx, guildOf(r), func(stored *game.Schedule) error {
		var refused bool
		if refusal, refused = changeSchedule(stored, r); refused {
			return errRefused
		}
		// The timetable waits a moment, so that it is this handler that posts, and can say how that went.
		stored.CheckAt = now.Add(posting.Lease)
		schedule = *stored
		return nil
	})
	if errors.Is(err, errRefused) {
		return discord.Private(refusal), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("storing the schedule: %w", err)
	}
	// Only a channel that was just checked makes the last failure a thing of the past.
	if _, checked := r.ChosenChannel("channel"); checked {
		if err := s.store.SetFailure(ctx, schedule.Guild, outbox.Failure{}); err != nil {
			return discord.Response{}, fmt.Errorf("clearing the last failure: %w", err)
		}
	}
	if err := s.checkThreads(ctx, r, schedule); err != nil {
		return discord.Response{}, err
	}
	post, err := s.timetable.OpenDaily(ctx, schedule, schedule.Today(now), schedule.CheckAt)
	switch {
	case errors.Is(err, game.ErrConflict): // it is paused, a puzzle is open, or today has had one
	case err != nil:
		return discord.Response{}, err
	default:
		post = s.courier.Deliver(ctx, post)
	}
	state, err := s.dailyState(ctx, schedule.Guild)
	if err != nil {
		return discord.Response{}, err
	}
	state.Posted, state.Unpingable = post, asksUnpingable(r)
	return discord.Private(state.Message()), nil
}

// changeSchedule applies the options that were given. After a refusal, the schedule is not to be stored.
func changeSchedule(schedule *game.Schedule, r *discord.Request) (refusal discord.Message, refused bool) {
	switch r.Text("clear") {
	case "role":
		schedule.Role = 0
	case "time":
		schedule.Time = game.DefaultTime
	case "timezone":
		schedule.Zone, schedule.ZoneUnknown = time.UTC, false
	}
	if channel, given := r.ChosenChannel("channel"); given {
		if !channel.TakesPosts() {
			return view.WrongKindOfChannel(), true
		}
		if refusal, refused := cannotPost(channel); refused {
			return refusal, true
		}
		schedule.Channel = game.ChannelID(channel.ID)
	}
	if schedule.Channel == 0 {
		return view.NeedsChannel(), true
	}
	if role, given := chosenRole(r); given {
		schedule.Role = role
	}
	if thread, given := r.Bool("thread"); given {
		schedule.Thread = thread
	}
	var err error
	if typed := r.Text("time"); typed != "" {
		if schedule.Time, err = when.ParseTimeOfDay(typed); err != nil {
			return view.BadSetting("time", typed, err), true
		}
	}
	if typed := r.Text("timezone"); typed != "" {
		if schedule.Zone, err = when.ParseZone(typed); err != nil {
			return view.BadZone(typed, err), true
		}
		schedule.ZoneUnknown = false
	}
	if schedule.ZoneUnknown {
		return view.ZoneLost(*schedule), true
	}
	return discord.Message{}, false
}

// checkThreads records whether threads can be opened, if the request shows what the bot may do in the daily's channel.
// Otherwise the next post finds out.
func (s setup) checkThreads(ctx context.Context, r *discord.Request, schedule game.Schedule) error {
	channel, given := r.ChosenChannel("channel")
	if !given {
		channel = r.Channel
	}
	if game.ChannelID(channel.ID) != schedule.Channel {
		return nil
	}
	var cause outbox.Cause
	if schedule.Thread && !channel.BotMay.Has(discord.CreatePublicThreads) {
		cause = outbox.Forbidden
	}
	if err := s.store.SetThreadFailure(ctx, schedule.Guild, cause); err != nil {
		return fmt.Errorf("recording whether threads can be opened: %w", err)
	}
	return nil
}

// asksUnpingable reports whether the request names a role that the daily's post will not ping.
func asksUnpingable(r *discord.Request) bool {
	role, given := r.Role("role")
	if !given {
		return false
	}
	// Discord gives permissions only for the channels in the request, so this one stands in for one that was left out.
	channel, given := r.ChosenChannel("channel")
	if !given {
		channel = r.Channel
	}
	return role.ID == r.GuildID || !role.Mentionable && !channel.BotMay.Has(discord.MentionEveryone)
}

func (s setup) pausing(paused bool) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		err := s.store.ChangeSchedule(ctx, guildOf(r), func(schedule *game.Schedule) error {
			if schedule.Channel == 0 {
				return errRefused
			}
			schedule.Paused, schedule.CheckAt = paused, s.now()
			return nil
		})
		if errors.Is(err, errRefused) {
			return discord.Private(view.NotSetUp()), nil
		}
		if err != nil {
			return discord.Response{}, fmt.Errorf("storing the schedule: %w", err)
		}
		state, err := s.dailyState(ctx, guildOf(r))
		if err != nil {
			return discord.Response{}, err
		}
		return discord.Private(state.Message()), nil
	}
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
	threadFailure, err := s.store.ThreadFailure(ctx, guild)
	if err != nil {
		return nil, fmt.Errorf("loading the last thread's failure: %w", err)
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
	return &view.DailySetup{Schedule: schedule, Failure: failure, ThreadFailure: threadFailure, Last: last, Next: next}, nil
}
