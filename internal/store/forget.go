package store

import (
	"context"

	"mazebot/internal/game"
)

// Forget deletes all that is stored of a user. Challenges that they posted stay for the other players, without author or title.
// A test fails if a table still holds the user's id afterwards.
func (s *Store) Forget(ctx context.Context, user game.UserID) error {
	return s.transact(ctx, func(tx conn) error {
		for _, statement := range []string{
			`DELETE FROM puzzles WHERE author_id = $1 AND author_id > 0 AND state = 'private'`,
			`UPDATE posts SET stale = TRUE WHERE purpose = 'opening'
				AND puzzle_id IN (SELECT id FROM puzzles WHERE author_id = $1 AND author_id > 0 AND state = 'open')`,
			`UPDATE puzzles SET author_id = 0, title = '' WHERE author_id = $1 AND author_id > 0`,
			`DELETE FROM attempts WHERE user_id = $1`,
			`DELETE FROM totals WHERE user_id = $1`,
			`DELETE FROM members WHERE user_id = $1`,
			`DELETE FROM preferences WHERE user_id = $1`,
		} {
			if err := tx.exec(statement, user); err != nil {
				return err
			}
		}
		return nil
	})
}
