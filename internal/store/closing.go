package store

import (
	"context"
	"errors"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
)

// CloseDue closes the puzzles whose time has come. Those that closed since upSince count as watched,
// unless the bot is out of their server.
func (s *Store) CloseDue(ctx context.Context, shards shard.Set, now, upSince time.Time) error {
	for {
		// In batches, so that presses are written in between when thousands close at once.
		due, err := queryAll(s.read(ctx), puzzleFields, selectPuzzles+`
			WHERE p.state = 'open' AND p.closes_at <= $1 AND `+onShards("p.guild_id", shards)+`
			ORDER BY p.closes_at, p.id LIMIT 25`, now)
		if err != nil {
			return err
		}
		if len(due) == 0 {
			return nil
		}
		err = s.transact(ctx, func(tx conn) error {
			for _, p := range due {
				if err := tx.closePuzzle(p, now, upSince); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}

func (c conn) closePuzzle(p game.Puzzle, now, upSince time.Time) error {
	err := c.change(`
		UPDATE puzzles SET state = 'closed',
			watched = (closes_at >= $2 AND EXISTS (SELECT 1 FROM guilds g WHERE g.id = puzzles.guild_id AND g.removed_at = 0))
		WHERE id = $1 AND state = 'open'`, p.ID, upSince)
	if errors.Is(err, game.ErrConflict) {
		return nil // another process has closed it
	}
	if err != nil {
		return err
	}
	return c.announceClosing(p, now)
}

// announceClosing queues the edit of the puzzle's post, and its results unless the next scheduled post gives them.
func (c conn) announceClosing(p game.Puzzle, now time.Time) error {
	if err := c.markStale(p.ID); err != nil {
		return err
	}
	if p.Kind.Traits().Scheduled {
		return nil
	}
	return c.exec(`
		INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at)
		SELECT puzzle_id, 'results', guild_id, channel_id, 0, CAST($2 AS BIGINT) FROM posts WHERE puzzle_id = $1`, p.ID, now)
}
