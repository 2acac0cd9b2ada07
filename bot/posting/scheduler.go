package posting

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"mazebot/bot/discord"
)

const (
	sweepEvery = time.Hour
	// stepTimeout keeps a database that has gone silent from stopping a loop for good.
	stepTimeout = time.Minute
)

// Scheduler runs the timetable, the courier and the roster.
type Scheduler struct {
	Timetable *Timetable
	Courier   *Courier
	Roster    *Roster

	now  func() time.Time
	up   func() bool
	tick time.Duration
	log  *slog.Logger

	upSince, plannedAt, sweptAt time.Time
}

// Run works until ctx ends, and then lets the posts in hand finish.
func (s *Scheduler) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { s.loop(ctx, "planning", nil, s.plan) })
	loops.Go(func() { s.loop(ctx, "posting", s.Courier.awake, s.Courier.dispatch) })
	loops.Go(func() { s.loop(ctx, "sweeping", nil, s.sweep) })
	loops.Wait()
	s.Courier.workers.Wait()
}

// Step does all that is due now, and returns once it is done. It stands in for Run where the caller moves the clock,
// and must be called at least once a Tick.
func (s *Scheduler) Step(ctx context.Context) error {
	for _, job := range []func(context.Context) (bool, error){s.plan, s.Courier.dispatch, s.sweep} {
		for more := true; more; {
			var err error
			more, err = job(ctx)
			s.Courier.workers.Wait()
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// loop runs step at every tick, when woken, and again at once while it reports more to do.
func (s *Scheduler) loop(ctx context.Context, job string, awake <-chan struct{}, step func(context.Context) (more bool, err error)) {
	ticker := time.NewTicker(s.tick)
	defer ticker.Stop()
	for failing := false; ctx.Err() == nil; {
		var more bool
		err := discord.Recovering(func() (err error) {
			ctx, cancel := context.WithTimeout(ctx, stepTimeout)
			defer cancel()
			more, err = step(ctx)
			return err
		})
		if err != nil && !failing && ctx.Err() == nil {
			s.log.Error("scheduled work failed, and is tried again until it succeeds", "job", job, "error", err)
		}
		if failing = err != nil; more {
			continue
		}
		select {
		case <-ticker.C:
		case <-awake:
		case <-ctx.Done():
		}
	}
}

func (s *Scheduler) plan(ctx context.Context) (more bool, err error) {
	now := s.now().Round(0) // the wall clock, which goes on while a laptop sleeps
	if !s.up() || now.Sub(s.plannedAt) > s.tick+stepTimeout {
		s.upSince = now.Add(time.Millisecond)
	}
	s.plannedAt = time.Time{} // without its database the bot is as good as down
	if err := s.Roster.save(ctx, now); err != nil {
		return false, err
	}
	defer s.Courier.Wake()
	if more, err = s.Timetable.plan(ctx, now, s.upSince); err == nil {
		s.plannedAt = now
	}
	return more, err
}

// sweep waits until Discord has said which servers the bot is in, as one may have added it back while it was down.
func (s *Scheduler) sweep(ctx context.Context) (bool, error) {
	now := s.now()
	if now.Sub(s.sweptAt) < sweepEvery || !s.up() || len(s.Roster.pending()) > 0 {
		return false, nil
	}
	err := s.Roster.store.Sweep(ctx, s.Roster.shards, now)
	if err == nil {
		s.sweptAt = now
	}
	return false, err
}
