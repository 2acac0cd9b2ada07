package store

import (
	"context"
	"time"

	"mazebot/internal/game"
)

// lockGuild makes sure that the server has its row, and holds off other transactions that lock it.
func (q session) lockGuild(guild game.GuildID) error {
	return q.exec(`INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = guilds.removed_at`, guild)
}

// Guilds lists the shards' servers of which anything is stored.
func (s *Store) Guilds(ctx context.Context, shards game.Shards) ([]game.GuildID, error) {
	return all(s.read(ctx), into[game.GuildID], `SELECT id FROM guilds WHERE `+onShards("id", shards))
}

// SetRemoved starts the countdown to deleting a server's data, or with the zero time cancels it.
func (s *Store) SetRemoved(ctx context.Context, guild game.GuildID, at time.Time) error {
	return s.write(ctx).exec(`UPDATE guilds SET removed_at = $2 WHERE id = $1 AND (removed_at > 0) <> $3`, guild, at, !at.IsZero())
}

// Claim reports whether this is the first time that any process has taken up an interaction.
func (s *Store) Claim(ctx context.Context, interaction int64, now time.Time) (bool, error) {
	return s.write(ctx).changes(`INSERT INTO claims (id, claimed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, interaction, now)
}

// Sweep deletes what has outlived its time: private puzzles, claims, and the shards' removed servers.
func (s *Store) Sweep(ctx context.Context, shards game.Shards, now time.Time) error {
	removed := `SELECT id FROM guilds WHERE removed_at > 0 AND removed_at <= $1 AND ` + onShards("id", shards)
	for _, step := range []struct {
		statement string
		lifetime  time.Duration
	}{
		{`DELETE FROM claims WHERE id IN (SELECT id FROM claims WHERE claimed_at <= $1 LIMIT 1000)`, time.Hour},
		{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles p WHERE state = 'private' AND created_at <= $1
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle_id = p.id AND touched_at > $1) LIMIT 100)`, game.PrivateLifetime},
		{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE guild_id IN (` + removed + `) LIMIT 1)`, game.RemovedLifetime},
		{`DELETE FROM guilds WHERE id IN (` + removed + ` LIMIT 1)`, game.RemovedLifetime},
	} {
		// A little at a time, so that presses are written in between.
		for more := true; more; {
			var err error
			if more, err = s.write(ctx).changes(step.statement, now.Add(-step.lifetime)); err != nil {
				return err
			}
		}
	}
	return nil
}
