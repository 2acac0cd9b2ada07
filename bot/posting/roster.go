package posting

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/shard"
)

const sweepEvery = time.Hour

type rosterStore interface {
	Guilds(ctx context.Context, shards shard.Set) ([]game.GuildID, error)
	MarkRemoved(ctx context.Context, guild game.GuildID, at time.Time) error
	MarkPresent(ctx context.Context, guild game.GuildID, at time.Time) error
	Sweep(ctx context.Context, shards shard.Set, now time.Time) error
}

// Roster keeps track of the servers that the bot has been removed from, and deletes what has outlived its time.
type Roster struct {
	store      rosterStore
	shards     shard.Set
	up         func(shard int) bool
	attendance *attendance

	sweptAt time.Time // only the sweeping loop uses it

	mu      sync.Mutex
	changes []discord.GuildChange // kept until stored, so that none is lost while the database is down
}

// Note takes news from the gateway, and returns at once.
func (r *Roster) Note(change discord.GuildChange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.changes = append(r.changes, change)
}

func (r *Roster) pending() []discord.GuildChange {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.changes
}

// save stores the changes in order. Only the planning loop calls it.
func (r *Roster) save(ctx context.Context, now time.Time) error {
	for _, change := range r.pending() {
		if err := r.apply(ctx, change, now); err != nil {
			return fmt.Errorf("recording which servers the bot is in: %w", err)
		}
		r.attendance.noteOutages(change, now)
		r.mu.Lock()
		r.changes = r.changes[1:]
		r.mu.Unlock()
	}
	return nil
}

func (r *Roster) apply(ctx context.Context, change discord.GuildChange, now time.Time) error {
	present := map[game.GuildID]bool{}
	if change.Complete {
		stored, err := r.store.Guilds(ctx, r.shards.Only(change.Shard))
		if err != nil {
			return err
		}
		for _, guild := range stored {
			present[guild] = false
		}
	}
	if change.Removed != 0 {
		present[game.GuildID(change.Removed)] = false
	}
	for _, guild := range change.Present {
		present[game.GuildID(guild)] = true
	}
	for guild, isPresent := range present {
		mark := r.store.MarkRemoved
		if isPresent {
			mark = r.store.MarkPresent
		}
		if err := mark(ctx, guild, now); err != nil {
			return err
		}
	}
	return nil
}

// sweep deletes what has expired, once an hour. It waits until Discord has said which servers the bot is in,
// because one may have added it back while it was down.
func (r *Roster) sweep(ctx context.Context, now time.Time) error {
	anyDown := slices.ContainsFunc(r.shards.IDs, func(id int) bool { return !r.up(id) })
	if now.Sub(r.sweptAt) < sweepEvery || anyDown || len(r.pending()) > 0 {
		return nil
	}
	if err := r.store.Sweep(ctx, r.shards, now); err != nil {
		return fmt.Errorf("deleting what has expired: %w", err)
	}
	r.sweptAt = now
	return nil
}
