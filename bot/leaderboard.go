package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type leaderboardStore interface {
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error)
	PostedDaily(ctx context.Context, guild game.GuildID, number int) (game.Puzzle, error)
	PuzzleRanking(ctx context.Context, p game.Puzzle, page int, viewer game.UserID) (game.Ranking, error)
	PeriodRanking(ctx context.Context, guild game.GuildID, period game.Period, date game.Date, page int, viewer game.UserID) (game.Ranking, error)
	StreakRanking(ctx context.Context, guild game.GuildID, page int, viewer game.UserID) (game.Ranking, error)
	Display(ctx context.Context, user game.UserID) (game.Display, error)
}

// leaderboard shows rankings: a server's over a period, and a single puzzle's.
type leaderboard struct {
	store leaderboardStore
	now   func() time.Time
}

func (l leaderboard) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "leaderboard", Description: "Who has the most points, or the longest streak, in the daily puzzle", ServerOnly: true,
			Options: []discord.Option{{
				Kind: discord.TextOption, Name: "period", Description: "This week if left out",
				Choices: append(choices(game.Today, game.Week, game.LastWeek, game.Month),
					discord.Choice{Name: "all time", Value: string(game.AllTime)}, discord.Choice{Name: "streaks", Value: string(game.CurrentStreaks)}),
			}, privateOption},
			Route: discord.Route{Handle: l.show, Public: unlessPrivate, Repeatable: true},
		}},
		Components: map[string]discord.Route{
			view.LeaderboardRoute: {Handle: l.turnPage, Repeatable: true},
			view.RankingRoute:     {Handle: l.fullRanking, Repeatable: true},
		},
	}
}

func (l leaderboard) show(ctx context.Context, r *discord.Request) (discord.Response, error) {
	message, err := l.page(ctx, r, cmp.Or(game.Period(r.Text("period")), game.Week), 0)
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.NoDaily()), nil
	}
	if err != nil {
		return discord.Response{}, err
	}
	return privateIf(asksPrivate(r), discord.Say(message)), nil
}

// turnPage turns the asker's own leaderboard, and gives anyone else a copy with their own rank in view.
func (l leaderboard) turnPage(ctx context.Context, r *discord.Request) (discord.Response, error) {
	message, err := l.page(ctx, r, game.Period(r.Arg(0)), numberArg[int](r, 2))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.NoDaily()), nil
	}
	if err != nil {
		return discord.Response{}, err
	}
	if numberArg[game.UserID](r, 1) != userOf(r) {
		return discord.Private(message), nil
	}
	return discord.Update(message), nil
}

// page is not found in a server that has had no daily.
func (l leaderboard) page(ctx context.Context, r *discord.Request, period game.Period, page int) (discord.Message, error) {
	latest, err := l.store.PostedDaily(ctx, guildOf(r), 0)
	if err != nil {
		return discord.Message{}, fmt.Errorf("loading the latest daily: %w", err)
	}
	// An open puzzle sets the period, so that Sunday's is still on the week's board on Monday morning.
	date := latest.Date
	if now := l.now(); !latest.OpenAt(now) {
		schedule, err := l.store.Schedule(ctx, guildOf(r))
		if err != nil {
			return discord.Message{}, fmt.Errorf("loading the schedule: %w", err)
		}
		date = max(date, schedule.Today(now))
	}
	var ranking game.Ranking
	switch period {
	case game.Today:
		ranking, err = l.store.PuzzleRanking(ctx, latest, page, userOf(r))
	case game.CurrentStreaks:
		ranking, err = l.store.StreakRanking(ctx, guildOf(r), page, userOf(r))
	case game.LastWeek:
		date = date.Monday() - 1
		ranking, err = l.store.PeriodRanking(ctx, guildOf(r), game.Week, date, page, userOf(r))
	default:
		ranking, err = l.store.PeriodRanking(ctx, guildOf(r), period, date, page, userOf(r))
	}
	if err != nil {
		return discord.Message{}, fmt.Errorf("ranking the players: %w", err)
	}
	return view.Leaderboard(period, latest, date, ranking, userOf(r)), nil
}

// fullRanking opens a private copy from a recap or a challenge's results, and then turns that copy's pages.
func (l leaderboard) fullRanking(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, err := l.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.Gone()), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the puzzle: %w", err)
	}
	ranking, err := l.store.PuzzleRanking(ctx, p, numberArg[int](r, 1), userOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("ranking the players: %w", err)
	}
	display, err := l.store.Display(ctx, userOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the member's display: %w", err)
	}
	message := view.FullRanking(p, ranking, userOf(r), display)
	if r.Arg(1) == "" {
		return discord.Private(message), nil
	}
	return discord.Update(message), nil
}
