package store

import (
	"context"
	"errors"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
)

// Sweep deletes what has outlived its time: private puzzles, drafts, claims, the times of challenges, the record of presence,
// and the shards' removed servers.
func (s *Store) Sweep(ctx context.Context, shards shard.Set, now time.Time) error {
	removed := `SELECT id FROM guilds WHERE removed_at > 0 AND removed_at <= $1 AND ` + onShards("id", shards)
	// What deletes several rows at once leaves those that are locked to the next sweep, and so needs no order of locks.
	unlocked := ""
	if s.postgres {
		unlocked = ` FOR UPDATE SKIP LOCKED`
	}
	for _, step := range []struct {
		statement string
		lifetime  time.Duration
	}{
		{`DELETE FROM claims WHERE id IN (SELECT id FROM claims WHERE claimed_at <= $1 LIMIT 1000` + unlocked + `)`, time.Hour},
		{`DELETE FROM challenge_times WHERE (guild_id, user_id, posted_at) IN
			(SELECT guild_id, user_id, posted_at FROM challenge_times WHERE posted_at <= $1 LIMIT 1000` + unlocked + `)`, game.ChallengeWindow},
		{`DELETE FROM presence WHERE (shard_count, shard_id, since) IN
			(SELECT shard_count, shard_id, since FROM presence WHERE until <= $1 LIMIT 1000` + unlocked + `)`, game.PresenceLifetime},
		{`DELETE FROM absences WHERE (guild_id, since) IN
			(SELECT guild_id, since FROM absences WHERE until <= $1 LIMIT 1000` + unlocked + `)`, game.PresenceLifetime},
		{`DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE created_at <= $1 LIMIT 100` + unlocked + `)`, game.PrivateLifetime},
		{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles p WHERE state = 'private' AND created_at <= $1
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle_id = p.id AND touched_at > $1) LIMIT 100` + unlocked + `)`, game.PrivateLifetime},
		{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE guild_id IN (` + removed + `) LIMIT 1)`, game.RemovedLifetime},
		// The server's row takes the rest with it, which would be too much at once for its largest tables.
		{`DELETE FROM totals WHERE (user_id, guild_id, period) IN
			(SELECT user_id, guild_id, period FROM totals WHERE guild_id IN (` + removed + `) LIMIT 1000)`, game.RemovedLifetime},
		{`DELETE FROM guilds WHERE id IN (` + removed + ` LIMIT 1)`, game.RemovedLifetime},
	} {
		if err := s.deleteInSteps(ctx, step.statement, now.Add(-step.lifetime)); err != nil {
			return err
		}
	}
	return nil
}

// deleteInSteps repeats a statement with a LIMIT until it finds no more rows, so that presses are written in between.
func (s *Store) deleteInSteps(ctx context.Context, statement string, before time.Time) error {
	for {
		err := s.write(ctx).change(statement, before)
		if errors.Is(err, game.ErrConflict) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
