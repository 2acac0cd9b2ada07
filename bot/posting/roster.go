package posting

import (
	"context"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/shard"
)

type rosterStore interface {
	Guilds(ctx context.Context, shards shard.Set) ([]game.GuildID, error)
	SetRemoved(ctx context.Context, guild game.GuildID, at time.Time) error
	Sweep(ctx context.Context, shards shard.Set, now time.Time) error
}

// Roster keeps track of the servers that the bot has been removed from, and deletes what has outlived its time.
type Roster struct {
	store  rosterStore
	shards shard.Set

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

// save stores the changes in order. Only one goroutine calls it.
func (r *Roster) save(ctx context.Context, now time.Time) error {
	for _, change := range r.pending() {
		if err := r.apply(ctx, change, now); err != nil {
			return err
		}
		r.mu.Lock()
		r.changes = r.changes[1:]
		r.mu.Unlock()
	}
	return nil
}

func (r *Roster) apply(ctx context.Context, change discord.GuildChange, now time.Time) error {
	removedAt := map[game.GuildID]time.Time{}
	if change.Complete {
		stored, err := r.store.Guilds(ctx, r.shards.Only(change.Shard))
		if err != nil {
			return err
		}
		for _, guild := range stored {
			removedAt[guild] = now
		}
	}
	if change.Removed != 0 {
		removedAt[game.GuildID(change.Removed)] = now
	}
	for _, guild := range change.Present {
		removedAt[game.GuildID(guild)] = time.Time{}
	}
	for guild, at := range removedAt {
		if err := r.store.SetRemoved(ctx, guild, at); err != nil {
			return err
		}
	}
	return nil
}
