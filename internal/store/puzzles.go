package store

import (
	"context"
	"time"

	"mazebot/internal/game"
)

const puzzleColumns = `p.id, p.kind, p.state, COALESCE(p.guild_id, 0), p.number, p.level, p.grid, p.par, p.author_id,
	p.created_at, p.posted_at, p.closes_at, p.day, p.title, p.duration, p.author_ranked`

const selectPuzzles = `SELECT ` + puzzleColumns + ` FROM puzzles p `

func puzzleFields(p *game.Puzzle) []any {
	return []any{
		&p.ID, &p.Kind, &p.State, &p.Guild, &p.Number, &p.Level, mazeColumn(&p.Maze), &p.Par, &p.Author,
		timeColumn(&p.CreatedAt), timeColumn(&p.PostedAt), timeColumn(&p.ClosesAt), &p.Date, &p.Title, &p.Duration, &p.AuthorRanked,
	}
}

func (q session) insertPuzzle(p game.Puzzle) (bool, error) {
	return q.changes(`
		INSERT INTO puzzles (id, kind, state, guild_id, number, level, grid, par, author_id,
			created_at, posted_at, closes_at, day, title, duration, author_ranked)
		VALUES ($1, $2, $3, NULLIF(CAST($4 AS BIGINT), 0), $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
		ON CONFLICT DO NOTHING`,
		p.ID, p.Kind, p.State, p.Guild, p.Number, p.Level, p.Maze.Encode(), p.Par, p.Author,
		p.CreatedAt, p.PostedAt, p.ClosesAt, p.Date, p.Title, p.Duration, p.AuthorRanked)
}

// AddPrivate stores a practice puzzle or a challenge's preview. If the id is taken, the first one stays.
func (s *Store) AddPrivate(ctx context.Context, p game.Puzzle) error {
	return s.transact(ctx, func(tx session) error {
		if p.Guild != 0 {
			if err := tx.lockGuild(p.Guild); err != nil {
				return err
			}
		}
		_, err := tx.insertPuzzle(p)
		return err
	})
}

// Puzzle loads a puzzle.
func (s *Store) Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, bool, error) {
	return one(s.read(ctx), puzzleFields, selectPuzzles+`WHERE p.id = $1`, id)
}

// DeletePuzzle removes a puzzle with its attempts and posts.
func (s *Store) DeletePuzzle(ctx context.Context, id game.PuzzleID) error {
	return s.write(ctx).exec(`DELETE FROM puzzles WHERE id = $1`, id)
}

// Guarded lists the open puzzles of a server, and the open dailies of every server where the user plays.
func (s *Store) Guarded(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) ([]game.Puzzle, error) {
	return all(s.read(ctx), puzzleFields, selectPuzzles+`
		WHERE p.guild_id IN (SELECT CAST($1 AS BIGINT) UNION SELECT guild_id FROM members WHERE user_id = $2)
			AND p.state = 'open' AND p.closes_at > $3 AND (p.kind = 'daily' OR p.guild_id = $1)`, guild, user, now)
}

// CloseDue closes the puzzles whose time has come. Those that closed since upSince count as watched,
// unless the bot is out of their server.
func (s *Store) CloseDue(ctx context.Context, shards game.Shards, now, upSince time.Time) error {
	for {
		// In batches, so that presses are written in between when thousands close at once.
		due, err := all(s.read(ctx), into[game.PuzzleID], `
			SELECT id FROM puzzles WHERE state = 'open' AND closes_at <= $1 AND `+onShards("guild_id", shards)+`
			ORDER BY closes_at, id LIMIT 25`, now)
		if err != nil || len(due) == 0 {
			return err
		}
		err = s.transact(ctx, func(tx session) error {
			for _, id := range due {
				closed, err := tx.changes(`
					UPDATE puzzles SET state = 'closed',
						watched = (closes_at >= $2 AND EXISTS (SELECT 1 FROM guilds g WHERE g.id = puzzles.guild_id AND g.removed_at = 0))
					WHERE id = $1 AND state = 'open'`, id, upSince)
				if closed {
					err = tx.announceClosing(id, now)
				}
				if err != nil {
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

// announceClosing queues the edit of the puzzle's post and, for a challenge, its results.
func (q session) announceClosing(id game.PuzzleID, now time.Time) error {
	if err := q.markStale(id); err != nil {
		return err
	}
	return q.exec(`
		INSERT INTO posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at)
		SELECT o.puzzle_id, 'results', o.guild_id, o.channel_id, 0, CAST($2 AS BIGINT)
		FROM posts o JOIN puzzles p ON p.id = o.puzzle_id WHERE o.puzzle_id = $1 AND p.kind = 'challenge'`, id, now)
}
