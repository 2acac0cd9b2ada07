package bot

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

// Scheduler does everything that nobody asks for. All that is due is found in the store,
// so a process can die at any point, and any number can run at once.
type Scheduler struct {
	planner *planner
	courier *courier
	roster  *roster
	up      func() bool
	tick    time.Duration
	log     *slog.Logger

	upSince, plannedAt, sweptAt time.Time
}

// Run works until ctx ends, and then lets the posts in hand finish.
func (s *Scheduler) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { s.loop(ctx, "planning", nil, s.plan) })
	loops.Go(func() { s.loop(ctx, "posting", s.courier.awake, s.courier.dispatch) })
	loops.Go(func() { s.loop(ctx, "sweeping", nil, s.sweep) })
	loops.Wait()
	s.courier.workers.Wait()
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
	now := time.Now().Round(0) // the wall clock, which goes on while a laptop sleeps
	if !s.up() || now.Sub(s.plannedAt) > s.tick+stepTimeout {
		s.upSince = now.Add(time.Millisecond)
	}
	s.plannedAt = time.Time{} // without its database the bot is as good as down
	if err := s.roster.save(ctx, now); err != nil {
		return false, err
	}
	if more, err = s.planner.plan(ctx, now, s.upSince); err == nil {
		s.plannedAt = now
	}
	return more, err
}

// sweep waits until Discord has said which servers the bot is in, as one may have added it back while it was down.
func (s *Scheduler) sweep(ctx context.Context) (bool, error) {
	now := time.Now()
	if now.Sub(s.sweptAt) < sweepEvery || !s.up() || len(s.roster.pending()) > 0 {
		return false, nil
	}
	err := s.roster.store.Sweep(ctx, s.roster.shards, now)
	if err == nil {
		s.sweptAt = now
	}
	return false, err
}
