package store

import (
	"context"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/internal/shard"
)

const postColumns = `o.puzzle_id, o.purpose, o.guild_id, o.channel_id, o.role_id, o.message_id, o.claims, o.first_try, o.last_try`

// thisClaim finds a post only if no other process has taken it up since.
const thisClaim = ` WHERE puzzle_id = $1 AND purpose = $2 AND claims = $3`

func postFields(o *outbox.Post) []any {
	return []any{&o.Puzzle, &o.Purpose, &o.Guild, &o.Channel, &o.Role, &o.Message, &o.Claims, timeColumn(&o.FirstTry), timeColumn(&o.LastTry)}
}

func (c conn) insertPost(post outbox.Post, due time.Time) error {
	return c.exec(`INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		post.Puzzle, post.Purpose, post.Guild, post.Channel, post.Role, due)
}

func (c conn) markStale(id game.PuzzleID) error {
	return c.exec(`UPDATE posts SET stale = TRUE WHERE puzzle_id = $1 AND purpose = 'opening'`, id)
}

// DuePosts lists some posts to send or, when there are none, some to edit, which have a Message.
// Results wait until their puzzle's opening is known to be there.
func (s *Store) DuePosts(ctx context.Context, shards shard.Set, now time.Time) ([]outbox.Post, error) {
	due := func(condition string) ([]outbox.Post, error) {
		return queryAll(s.read(ctx), postFields, `SELECT `+postColumns+` FROM posts o
			WHERE `+condition+` AND o.due_at <= $1 AND `+onShards("o.guild_id", shards)+`
				AND EXISTS (SELECT 1 FROM guilds WHERE id = o.guild_id AND removed_at = 0)
			ORDER BY o.due_at LIMIT 32`, now)
	}
	posts, err := due(`o.pending AND (o.purpose = 'opening' OR EXISTS (SELECT 1 FROM puzzles WHERE id = o.puzzle_id AND posted_at > 0))`)
	if err != nil {
		return nil, err
	}
	if len(posts) > 0 {
		return posts, nil
	}
	return due(`o.stale AND o.message_id > 0`)
}

// ClaimPost takes a post up until the given time. It is a conflict if the post has moved on since it was read.
func (s *Store) ClaimPost(ctx context.Context, post outbox.Post, until time.Time) error {
	return s.write(ctx).change(`UPDATE posts SET claims = claims + 1, due_at = $4, stale = FALSE`+thisClaim+`
		AND message_id = $5 AND first_try = $6 AND last_try = $7`,
		post.Puzzle, post.Purpose, post.Claims, until, post.Message, post.FirstTry, post.LastTry)
}

// SaveTries records the post's FirstTry and LastTry, and when it is next due. It is a conflict if the claim has lapsed.
func (s *Store) SaveTries(ctx context.Context, post outbox.Post, due time.Time) error {
	return s.write(ctx).change(`UPDATE posts SET first_try = $4, last_try = $5, due_at = $6`+thisClaim+` AND pending`,
		post.Puzzle, post.Purpose, post.Claims, post.FirstTry, post.LastTry, due)
}

// MarkSent records the message of a post, and when it appeared. The first record stands.
func (s *Store) MarkSent(ctx context.Context, post outbox.Post, at time.Time) error {
	return s.transact(ctx, func(tx conn) error {
		if post.Purpose == outbox.Opening {
			if err := tx.exec(`UPDATE puzzles SET posted_at = $2 WHERE id = $1 AND posted_at = 0`, post.Puzzle, at); err != nil {
				return err
			}
		}
		return tx.exec(`UPDATE posts SET pending = FALSE, message_id = $3, due_at = 0 WHERE puzzle_id = $1 AND purpose = $2 AND message_id = 0`,
			post.Puzzle, post.Purpose, post.Message)
	})
}

// Abandon stops trying to send a post.
func (s *Store) Abandon(ctx context.Context, post outbox.Post) error {
	return s.write(ctx).exec(`UPDATE posts SET pending = FALSE`+thisClaim, post.Puzzle, post.Purpose, post.Claims)
}

// Withdraw deletes a puzzle whose opening certainly never appeared. If it came from a schedule, that is looked at again
// at retry. It is a conflict if the claim has lapsed, or the post has turned up after all.
func (s *Store) Withdraw(ctx context.Context, p game.Puzzle, post outbox.Post, retry time.Time) error {
	return s.transact(ctx, func(tx conn) error {
		if err := tx.change(`DELETE FROM posts`+thisClaim+` AND pending`, post.Puzzle, post.Purpose, post.Claims); err != nil {
			return err
		}
		if p.Kind.Traits().Scheduled {
			if err := tx.exec(`UPDATE schedules SET check_at = $2 WHERE guild_id = $1`, p.Guild, retry); err != nil {
				return err
			}
		}
		return tx.change(`DELETE FROM puzzles WHERE id = $1 AND posted_at = 0`, p.ID)
	})
}

// MarkStale asks for a puzzle's opening post to be edited.
func (s *Store) MarkStale(ctx context.Context, id game.PuzzleID) error {
	return s.write(ctx).markStale(id)
}

// Post loads one of a puzzle's posts.
func (s *Store) Post(ctx context.Context, id game.PuzzleID, purpose outbox.Purpose) (outbox.Post, error) {
	return queryOne(s.read(ctx), postFields, `SELECT `+postColumns+` FROM posts o WHERE o.puzzle_id = $1 AND o.purpose = $2`, id, purpose)
}

// Posts lists a puzzle's posts, in no order.
func (s *Store) Posts(ctx context.Context, id game.PuzzleID) ([]outbox.Post, error) {
	return queryAll(s.read(ctx), postFields, `SELECT `+postColumns+` FROM posts o WHERE o.puzzle_id = $1`, id)
}
