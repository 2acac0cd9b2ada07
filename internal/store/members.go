package store

import (
	"context"

	"mazebot/internal/game"
)

func (q session) rememberName(guild game.GuildID, player game.Player) error {
	return q.exec(`
		INSERT INTO members (guild_id, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name WHERE members.name <> excluded.name`,
		guild, player.ID, player.Name)
}

// Name gives the name under which the user last played in a server. It is not found if they never did.
func (s *Store) Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, bool, error) {
	return one(s.read(ctx), into[string], `SELECT name FROM members WHERE guild_id = $1 AND user_id = $2`, guild, user)
}

// SetDisplay remembers how the user wants boards shown.
func (s *Store) SetDisplay(ctx context.Context, user game.UserID, display game.Display) error {
	return s.write(ctx).exec(`
		INSERT INTO preferences (user_id, display) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET display = excluded.display`, user, display)
}

// Forget deletes all that is stored of a user. Challenges that they posted stay for the other players, without author or title.
func (s *Store) Forget(ctx context.Context, user game.UserID) error {
	return s.transact(ctx, func(tx session) error {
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
