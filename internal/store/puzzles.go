package store

import (
	"context"
	"errors"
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

// insertPuzzle is a conflict if the id, or the date of a daily, is taken.
func (c conn) insertPuzzle(p game.Puzzle) error {
	return c.change(`
		INSERT INTO puzzles (id, kind, state, guild_id, number, level, grid, par, author_id,
			created_at, posted_at, closes_at, day, title, duration, author_ranked)
		VALUES ($1, $2, $3, NULLIF(CAST($4 AS BIGINT), 0), $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
		ON CONFLICT DO NOTHING`,
		p.ID, p.Kind, p.State, p.Guild, p.Number, p.Level, p.Maze.Encode(), p.Par, p.Author,
		p.CreatedAt, p.PostedAt, p.ClosesAt, p.Date, p.Title, p.Duration, p.AuthorRanked)
}

// AddPrivate stores a practice puzzle or a challenge's preview. If the id is taken, the first one stays.
func (s *Store) AddPrivate(ctx context.Context, p game.Puzzle) error {
	return s.transact(ctx, func(tx conn) error {
		if p.Guild != 0 {
			if err := tx.lockGuild(p.Guild); err != nil {
				return err
			}
		}
		if err := tx.insertPuzzle(p); !errors.Is(err, game.ErrConflict) {
			return err
		}
		return nil
	})
}

// Puzzle loads a puzzle.
func (s *Store) Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error) {
	return queryOne(s.read(ctx), puzzleFields, selectPuzzles+`WHERE p.id = $1`, id)
}

// DeletePuzzle removes a puzzle with its attempts and posts.
func (s *Store) DeletePuzzle(ctx context.Context, id game.PuzzleID) error {
	return s.write(ctx).exec(`DELETE FROM puzzles WHERE id = $1`, id)
}

// OpenPuzzles lists what is open in a server, and in every other server where the user plays.
func (s *Store) OpenPuzzles(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) ([]game.Puzzle, error) {
	return queryAll(s.read(ctx), puzzleFields, selectPuzzles+`
		WHERE p.guild_id IN (SELECT CAST($1 AS BIGINT) UNION SELECT guild_id FROM members WHERE user_id = $2)
			AND p.state = 'open' AND p.closes_at > $3`, guild, user, now)
}
