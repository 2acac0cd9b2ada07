package posting

import (
	"context"
	"fmt"
	"maps"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
)

// saveEvery is how often presence is stored. A crash loses at most this much, which then counts as time away.
const saveEvery = time.Minute

type attendanceStore interface {
	SavePresence(ctx context.Context, shardCount int, connected map[int]game.Span) error
}

// attendance records when this process was there for each of its shards, which decides the days that are excused.
// It stores presence rather than absence, because a process that is killed cannot say that it is leaving.
// Only the planning loop uses it.
type attendance struct {
	store  attendanceStore
	shards shard.Set
	up     func(shard int) bool

	connected        map[int]game.Span // the span that is under way, by shard
	notedAt, savedAt time.Time
}

// note extends the span of each connected shard to now, and stores the spans from time to time.
func (a *attendance) note(ctx context.Context, now time.Time) error {
	for _, id := range a.shards.IDs {
		span, underWay := a.connected[id]
		switch {
		case !a.up(id):
			delete(a.connected, id)
		case underWay && !now.Before(span.From):
			a.connected[id] = game.Span{From: span.From, To: now}
		default:
			a.connected[id] = game.Span{From: now, To: now}
		}
	}
	a.notedAt = now
	if now.Sub(a.savedAt).Abs() < saveEvery {
		return nil
	}
	return a.save(ctx)
}

// save stores all that has been noted.
func (a *attendance) save(ctx context.Context) error {
	// A scheduler that keeps failing begins a span at every tick, and those are not worth a row.
	spans := maps.Clone(a.connected)
	maps.DeleteFunc(spans, func(_ int, span game.Span) bool { return span.To.Equal(span.From) })
	if len(spans) == 0 || a.savedAt.Equal(a.notedAt) {
		return nil
	}
	if err := a.store.SavePresence(ctx, a.shards.Count, spans); err != nil {
		return fmt.Errorf("recording the bot's presence: %w", err)
	}
	a.savedAt = a.notedAt
	return nil
}

// interrupt ends every span where it was last stored.
func (a *attendance) interrupt() { clear(a.connected) }
