package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
)

// dueToClose is the condition that a puzzle of the shards is open, and that its time has come by $1.
func dueToClose(shards shard.Set) string {
	return `p.state = 'open' AND p.closes_at <= $1 AND ` + onShards("p.guild_id", shards)
}

// CloseDue closes the puzzles whose time has come, and settles from the stored presence which of them are excused.
// A daily that is not ends the streaks of those who missed it.
func (s *Store) CloseDue(ctx context.Context, shards shard.Set, now time.Time) error {
	for {
		// In batches, so that presses are written in between when thousands close at once.
		due, err := queryAll(s.read(ctx), lenientPuzzleFields, selectPuzzles+`WHERE `+dueToClose(shards)+` ORDER BY p.closes_at, p.id LIMIT 25`, now)
		if err != nil {
			return err
		}
		if len(due) == 0 {
			return nil
		}
		// Puzzles are always locked in the order of their ids.
		slices.SortFunc(due, func(a, b game.Puzzle) int { return cmp.Compare(a.ID, b.ID) })
		err = s.transact(ctx, func(tx conn) error {
			for _, p := range due {
				if err := tx.closePuzzle(p, now); err != nil {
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

func (c conn) closePuzzle(p game.Puzzle, now time.Time) error {
	inStandings, excused := p.Kind.Traits().InStandings, false
	if inStandings {
		presence, err := c.presenceDuring(p)
		if err != nil {
			return err
		}
		excused = presence.Excuses(p)
	}
	err := c.change(`UPDATE puzzles SET state = 'closed', excused = $2 WHERE id = $1 AND state = 'open'`, p.ID, excused)
	if errors.Is(err, game.ErrConflict) {
		return nil // another process has closed it
	}
	if err != nil {
		return err
	}
	if inStandings && !excused {
		if err := c.endStreaks(p); err != nil {
			return err
		}
	}
	return c.announceClosing(p, now)
}

// announceClosing queues the edit of the puzzle's post, and its results unless the next scheduled post gives them.
// The marks that Forget left on the puzzle have done their job, and go.
func (c conn) announceClosing(p game.Puzzle, resultsAt time.Time) error {
	if err := c.exec(`DELETE FROM marks WHERE puzzle_id = $1`, p.ID); err != nil {
		return err
	}
	if err := c.markStale(p.ID); err != nil {
		return err
	}
	if p.Kind.Traits().Scheduled {
		return nil
	}
	return c.exec(`
		INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at)
		SELECT puzzle_id, 'results', guild_id, channel_id, 0, CAST($2 AS BIGINT) FROM posts
		WHERE puzzle_id = $1 AND purpose = 'opening'`, p.ID, resultsAt)
}
