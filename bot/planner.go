package bot

import (
	"context"
	"math/rand/v2"
	"time"

	"mazebot/internal/game"
)

type plannerStore interface {
	CloseDue(ctx context.Context, shards game.Shards, now, upSince time.Time) error
	DueSchedules(ctx context.Context, shards game.Shards, now time.Time) ([]game.Schedule, error)
	LastDaily(ctx context.Context, guild game.GuildID) (game.Puzzle, bool, error)
	Postpone(ctx context.Context, schedule game.Schedule, until time.Time) (bool, error)
	AddDaily(ctx context.Context, schedule game.Schedule, p game.Puzzle, post game.Post, postAt time.Time) (bool, error)
}

// planner closes puzzles and opens dailies. It only writes to the store; the courier does the posting.
type planner struct {
	store   plannerStore
	shards  game.Shards
	courier *courier
}

// plan does some of the work that is due, and reports whether there may be more.
func (p *planner) plan(ctx context.Context, now, upSince time.Time) (more bool, err error) {
	defer p.courier.wake()
	if err := p.store.CloseDue(ctx, p.shards, now, upSince); err != nil {
		return false, err
	}
	due, err := p.store.DueSchedules(ctx, p.shards, now)
	if err != nil {
		return false, err
	}
	for _, schedule := range due {
		last, _, err := p.store.LastDaily(ctx, schedule.Guild)
		if err != nil {
			return false, err
		}
		var done bool
		if date, at := schedule.Next(last, now); at.After(now) {
			done, err = p.store.Postpone(ctx, schedule, at)
		} else {
			_, done, err = p.openDaily(ctx, schedule, date, now)
		}
		if err != nil {
			return false, err
		}
		more = more || done
	}
	return more, nil
}

// openDaily stores a new daily with its post, unless the server has an open one or has had that date's.
func (p *planner) openDaily(ctx context.Context, schedule game.Schedule, date game.Date, postAt time.Time) (game.Post, bool, error) {
	now := time.Now()
	// Ids rise with time, as Discord's do, which keeps new rows together in the indexes.
	id := game.PuzzleID(now.UnixMilli()<<20 | rand.Int64N(1<<20))
	daily := game.NewPuzzle(id, game.Daily, newMaze(date.Level()), date.Level(), now)
	daily.State, daily.Guild, daily.Date, daily.ClosesAt = game.Open, schedule.Guild, date, schedule.ClosingTime(date, now)
	post := game.Post{Puzzle: id, Purpose: game.Opening, Guild: schedule.Guild, Channel: schedule.Channel, Role: schedule.Role}
	opened, err := p.store.AddDaily(ctx, schedule, daily, post, postAt)
	return post, opened, err
}
