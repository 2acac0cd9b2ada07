package testkit

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/outbox"
	"mazebot/internal/shard"
	"mazebot/internal/store"
)

// SeedYear gives a server 365 closed dailies that end yesterday, each finished by the users 1 to players. It gives the last.
// The results go in as bulk SQL: played through the store, they would take hours.
func SeedYear(ctx context.Context, s *store.Store, db *sql.DB, guild game.GuildID, players int, now time.Time) (game.Puzzle, error) {
	m := generate.Maze(rand.New(rand.NewPCG(1, 0)), generate.Easy)
	everyone := shard.All(1)
	schedule := game.Schedule{Guild: guild, Zone: time.UTC}
	var errs []error
	run := func(format string, args ...any) {
		_, err := db.ExecContext(ctx, fmt.Sprintf(format, args...))
		errs = append(errs, err)
	}
	errs = append(errs, s.SaveSchedule(ctx, schedule))
	run(`INSERT INTO members (guild_id, user_id, name)
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) SELECT %d, i, 'Player ' || i FROM n`, players, guild)
	var p game.Puzzle
	periods := map[string][]game.Date{}
	for ago := 365; ago > 0; ago-- {
		opened := now.AddDate(0, 0, -ago)
		date := game.DateOf(opened.UTC())
		p = game.NewPuzzle(game.PuzzleID(date), game.Daily, m, generate.Easy, opened)
		p.State, p.Guild, p.Date, p.ClosesAt = game.Open, guild, date, opened.Add(game.MinOpen)
		post := outbox.Post{Puzzle: p.ID, Purpose: outbox.Opening, Guild: guild, Message: 1}
		errs = append(errs, s.AddDaily(ctx, schedule, p, post, opened), s.MarkSent(ctx, post, opened), s.CloseDue(ctx, everyone, p.ClosesAt))
		schedule.CheckAt = p.ClosesAt
		for _, period := range game.SummedPeriods {
			periods[period.Key(date)] = append(periods[period.Key(date)], date)
		}
	}
	run(`UPDATE schedules SET paused = TRUE`)
	run(`UPDATE posts SET stale = FALSE`)
	run(`INSERT INTO attempts (puzzle_id, user_id, in_time, touched_at, points)
		SELECT p.id, m.user_id, TRUE, 0, 10 + (m.user_id * m.user_id / 7 + p.day * (m.user_id %% 13)) %% 91 FROM puzzles p CROSS JOIN members m`)
	run(`UPDATE puzzles SET finishes = %d`, players)
	run(`INSERT INTO streaks (guild_id, user_id, days) SELECT guild_id, user_id, 365 FROM members`)
	for key, dates := range periods {
		run(`INSERT INTO totals (guild_id, period, user_id, points)
			SELECT %d, '%s', user_id, SUM(points) FROM attempts WHERE puzzle_id BETWEEN %d AND %d GROUP BY user_id`, guild, key, dates[0], dates[len(dates)-1])
	}
	return p, errors.Join(errs...)
}
