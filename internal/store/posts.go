package store

import (
	"context"
	"errors"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/internal/shard"
)

const postColumns = `o.puzzle_id, o.purpose, o.guild_id, o.channel_id, o.role_id, o.message_id, o.deleting,
	o.claims, o.failures, o.first_try, o.last_try`

// thisClaim finds a post only if nobody has taken it up since.
const thisClaim = ` WHERE puzzle_id = $1 AND purpose = $2 AND claims = $3`

func postFields(o *outbox.Post) []any {
	return []any{
		&o.Puzzle, &o.Purpose, &o.Guild, &o.Channel, &o.Role, &o.Message, &o.Deleting,
		&o.Claims, &o.Failures, timeColumn(&o.FirstTry), timeColumn(&o.LastTry),
	}
}

func (c conn) insertPost(post outbox.Post, due time.Time) error {
	return c.exec(`INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		post.Puzzle, post.Purpose, post.Guild, post.Channel, post.Role, due)
}

// markStale asks for a puzzle's opening post to be edited.
func (c conn) markStale(id game.PuzzleID) error {
	return c.exec(`UPDATE posts SET stale = TRUE WHERE puzzle_id = $1 AND purpose = 'opening'`, id)
}

// editAtOnce begins a statement that asks for edits which do not wait for their turn, or for one that is under way.
// A post that is still to be sent keeps its claim and its time.
const editAtOnce = `UPDATE posts SET stale = TRUE,
	due_at = CASE WHEN pending THEN due_at ELSE 0 END, claims = CASE WHEN pending THEN claims ELSE claims + 1 END `

// inQueue is the condition for a post to be in each queue. Its first terms are those of the queue's index.
// Results wait until their puzzle's opening is known to be there.
var inQueue = map[outbox.Queue]string{
	outbox.Urgent: `(o.pending OR o.deleting) AND (o.deleting OR o.purpose = 'opening' OR p.posted_at > 0)`,
	outbox.Upkeep: `(o.stale OR o.updating) AND o.message_id > 0`,
}

// queueOrder is the order of one server's posts. Of sends, the daily comes first, and then what has waited longest.
// Of edits, those that most members will see: the open puzzles, and then the newest.
var queueOrder = map[outbox.Queue]string{
	outbox.Urgent: `COALESCE(p.kind = 'daily', FALSE) DESC, o.due_at`,
	outbox.Upkeep: `p.state = 'open' DESC, p.posted_at DESC`,
}

// duePosts is what to select from for a queue's posts o that are due by $1.
func duePosts(shards shard.Set, queue outbox.Queue) string {
	return `posts o LEFT JOIN puzzles p ON p.id = o.puzzle_id
		WHERE ` + inQueue[queue] + ` AND o.due_at <= $1 AND ` + onShards("o.guild_id", shards) + `
			AND EXISTS (SELECT 1 FROM guilds WHERE id = o.guild_id AND removed_at = 0)`
}

// DuePosts lists some of a queue's posts that are due, by server, from the first server whose id is greater than after.
func (s *Store) DuePosts(ctx context.Context, shards shard.Set, queue outbox.Queue, after game.GuildID, now time.Time) ([]outbox.Post, error) {
	return queryAll(s.read(ctx), postFields, `SELECT `+postColumns+` FROM `+duePosts(shards, queue)+`
		AND o.guild_id > $2 ORDER BY o.guild_id, `+queueOrder[queue]+` LIMIT 32`, now, after)
}

// ClaimPost takes a post up until the given time. It is a conflict if the post has moved on since it was read.
//
// A message that is stale becomes one that is updating, which only FinishPost ends. So a crash loses no edit,
// and a change during the edit makes the message stale again.
func (s *Store) ClaimPost(ctx context.Context, post outbox.Post, until time.Time) error {
	return s.write(ctx).change(`
		UPDATE posts SET claims = claims + 1, due_at = $4,
			updating = (updating OR (stale AND message_id > 0)), stale = (stale AND message_id = 0)`+thisClaim+`
		AND message_id = $5 AND first_try = $6 AND last_try = $7`,
		post.Puzzle, post.Purpose, post.Claims, until, post.Message, post.FirstTry, post.LastTry)
}

// SaveTries records the post's FirstTry, LastTry and Failures, and when it is next due.
// It is a conflict if the claim has lapsed, or the message has turned up.
func (s *Store) SaveTries(ctx context.Context, post outbox.Post, due time.Time) error {
	return s.write(ctx).change(`UPDATE posts SET first_try = $4, last_try = $5, failures = $6, due_at = $7`+thisClaim+` AND message_id = $8`,
		post.Puzzle, post.Purpose, post.Claims, post.FirstTry, post.LastTry, post.Failures, due, post.Message)
}

// MarkSent records the message of a post, and when it appeared. The first record stands.
func (s *Store) MarkSent(ctx context.Context, post outbox.Post, at time.Time) error {
	return s.transact(ctx, func(tx conn) error {
		if post.Purpose == outbox.Opening {
			if err := tx.markPosted(post, at); err != nil {
				return err
			}
		}
		return tx.exec(`UPDATE posts SET pending = FALSE, message_id = $3, due_at = 0, failures = 0
			WHERE puzzle_id = $1 AND purpose = $2 AND message_id = 0`, post.Puzzle, post.Purpose, post.Message)
	})
}

// markPosted records when a puzzle appeared, and queues its thread if its schedule asks for one.
func (c conn) markPosted(opening outbox.Post, at time.Time) error {
	err := c.change(`UPDATE puzzles SET posted_at = $2 WHERE id = $1 AND posted_at = 0`, opening.Puzzle, at)
	if errors.Is(err, game.ErrConflict) {
		return nil // recorded already, or deleted
	}
	if err != nil {
		return err
	}
	return c.exec(`
		INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at, message_id, pending, stale)
		SELECT p.id, 'thread', p.guild_id, o.channel_id, 0, 0, CAST($2 AS BIGINT), FALSE, TRUE
		FROM puzzles p JOIN schedules s ON s.guild_id = p.guild_id JOIN posts o ON o.puzzle_id = p.id AND o.purpose = 'opening'
		WHERE p.id = $1 AND p.kind = 'daily' AND s.thread`, opening.Puzzle, opening.Message)
}

// FinishPost ends the work that was claimed, whether it is done or given up. No edit begins before nextEdit.
func (s *Store) FinishPost(ctx context.Context, post outbox.Post, nextEdit time.Time) error {
	err := s.write(ctx).change(`UPDATE posts SET pending = FALSE, updating = FALSE, failures = 0, due_at = $4`+thisClaim,
		post.Puzzle, post.Purpose, post.Claims, nextEdit)
	if !errors.Is(err, game.ErrConflict) {
		return err
	}
	// The claim has lapsed, so this edit may have reached Discord after a newer one, and undone it.
	return s.write(ctx).exec(`UPDATE posts SET stale = TRUE WHERE puzzle_id = $1 AND purpose = $2 AND NOT deleting`, post.Puzzle, post.Purpose)
}

// Withdraw deletes a puzzle whose opening certainly never appeared. If it came from a schedule, that is looked at again
// at retry. It is a conflict if the claim has lapsed, or the post has turned up after all.
func (s *Store) Withdraw(ctx context.Context, p game.Puzzle, post outbox.Post, retry time.Time) error {
	return s.transact(ctx, func(tx conn) error {
		if p.Kind.Traits().Scheduled {
			if err := tx.exec(`UPDATE schedules SET check_at = $2 WHERE guild_id = $1`, p.Guild, retry); err != nil {
				return err
			}
		}
		if err := tx.change(`DELETE FROM puzzles WHERE id = $1 AND posted_at = 0`, p.ID); err != nil {
			return err
		}
		if err := tx.change(`DELETE FROM posts`+thisClaim+` AND pending`, post.Puzzle, post.Purpose, post.Claims); err != nil {
			return err
		}
		return tx.exec(`DELETE FROM posts WHERE puzzle_id = $1`, p.ID)
	})
}

// DeletePuzzle removes a puzzle with its attempts. Its posts that are out, or may be, are due to be deleted at deleteAt.
func (s *Store) DeletePuzzle(ctx context.Context, id game.PuzzleID, deleteAt time.Time) error {
	return s.transact(ctx, func(tx conn) error {
		if err := tx.exec(`DELETE FROM puzzles WHERE id = $1`, id); err != nil {
			return err
		}
		// The claim of any send or edit that is under way lapses.
		err := tx.exec(`
			UPDATE posts SET deleting = TRUE, pending = FALSE, stale = FALSE, updating = FALSE, claims = claims + 1, failures = 0, due_at = $2
			WHERE puzzle_id = $1`, id, deleteAt)
		if err != nil {
			return err
		}
		return tx.exec(`DELETE FROM posts WHERE puzzle_id = $1 AND message_id = 0 AND first_try = 0`, id)
	})
}

// DropPost forgets a post that was to be deleted. It is a conflict if the claim has lapsed, or the message has turned up.
func (s *Store) DropPost(ctx context.Context, post outbox.Post) error {
	return s.write(ctx).change(`DELETE FROM posts`+thisClaim+` AND message_id = $4`, post.Puzzle, post.Purpose, post.Claims, post.Message)
}

// Post loads one of a puzzle's posts.
func (s *Store) Post(ctx context.Context, id game.PuzzleID, purpose outbox.Purpose) (outbox.Post, error) {
	return queryOne(s.read(ctx), postFields, `SELECT `+postColumns+` FROM posts o WHERE o.puzzle_id = $1 AND o.purpose = $2`, id, purpose)
}

// Posts lists a puzzle's posts, in no order.
func (s *Store) Posts(ctx context.Context, id game.PuzzleID) ([]outbox.Post, error) {
	return queryAll(s.read(ctx), postFields, `SELECT `+postColumns+` FROM posts o WHERE o.puzzle_id = $1`, id)
}
