package bot

import (
	"cmp"
	"context"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type standingStore interface {
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, bool, error)
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, bool, error)
	PostedDaily(ctx context.Context, guild game.GuildID, before game.Date) (game.Puzzle, bool, error)
	Days(ctx context.Context, guild game.GuildID, user game.UserID) ([]game.Day, error)
	PuzzleRanking(ctx context.Context, p game.Puzzle, page int, viewer game.UserID) (game.Ranking, error)
	PeriodRanking(ctx context.Context, guild game.GuildID, period game.Period, date game.Date, page int, viewer game.UserID) (game.Ranking, error)
}

// standings shows streaks and points.
type standings struct{ store standingStore }

func (s standings) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{
			{
				Name: "stats", Description: "Streaks and recent results in the daily puzzle", ServerOnly: true,
				Options: []discord.Option{{Kind: discord.MemberOption, Name: "member", Description: "Whose; yours if left out"}},
				Route:   discord.Route{Handle: s.stats, Public: forEveryone},
			},
			{
				Name: "leaderboard", Description: "Who has the most points in the daily puzzle", ServerOnly: true,
				Options: []discord.Option{{
					Kind: discord.TextOption, Name: "period", Description: "This week if left out",
					Choices: append(choices(game.Today, game.Week, game.Month), discord.Choice{Name: "all time", Value: string(game.AllTime)}),
				}},
				Route: discord.Route{Handle: s.leaderboard, Public: forEveryone},
			},
		},
		Components: map[string]discord.Route{view.LeaderboardRoute: {Handle: s.turnPage}, view.RankingRoute: {Handle: s.fullRanking}},
	}
}

func (s standings) stats(ctx context.Context, r *discord.Request) (discord.Response, error) {
	member, chosen := r.ChosenMember("member")
	if !chosen {
		member = r.Member
	}
	player := playerOf(member)
	days, err := s.store.Days(ctx, guildOf(r), player.ID)
	if len(days) == 0 {
		return whisperUnless(err, view.NoDaily())
	}
	return discord.Say(view.Stats(player, game.StatsOf(days))), err
}

func (s standings) leaderboard(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return s.show(ctx, r, cmp.Or(game.Period(r.Text("period")), game.Week), 0, func(m discord.Message) discord.Response { return discord.Say(m) })
}

// turnPage turns the asker's own leaderboard, and gives anyone else a copy with their own rank in view.
func (s standings) turnPage(ctx context.Context, r *discord.Request) (discord.Response, error) {
	respond := discord.Private
	if numberArg[game.UserID](r, 1) == userOf(r) {
		respond = discord.Update
	}
	return s.show(ctx, r, game.Period(r.Arg(0)), numberArg[int](r, 2), respond)
}

func (s standings) show(ctx context.Context, r *discord.Request, period game.Period, page int,
	respond func(discord.Message) discord.Response,
) (discord.Response, error) {
	latest, found, err := s.store.PostedDaily(ctx, guildOf(r), 0)
	if !found {
		return whisperUnless(err, view.NoDaily())
	}
	// An open puzzle sets the period, so that Sunday's is still on the week's board on Monday morning.
	date := latest.Date
	if now := time.Now(); !latest.OpenAt(now) {
		schedule, found, err := s.store.Schedule(ctx, guildOf(r))
		if !found {
			return whisperUnless(err, view.NoDaily())
		}
		date = max(date, schedule.Today(now))
	}
	var ranking game.Ranking
	if period == game.Today {
		ranking, err = s.store.PuzzleRanking(ctx, latest, page, userOf(r))
	} else {
		ranking, err = s.store.PeriodRanking(ctx, guildOf(r), period, date, page, userOf(r))
	}
	return respond(view.Leaderboard(period, latest, date, ranking, userOf(r))), err
}

// fullRanking opens a private copy from a challenge's results, and then turns that copy's pages.
func (s standings) fullRanking(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, found, err := s.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
	if !found {
		return whisperUnless(err, view.Gone())
	}
	ranking, err := s.store.PuzzleRanking(ctx, p, numberArg[int](r, 1), userOf(r))
	message := view.FullRanking(p, ranking, userOf(r))
	if r.Arg(1) == "" {
		return whisperUnless(err, message)
	}
	return discord.Update(message), err
}
