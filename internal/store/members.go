package store

import (
	"context"

	"mazebot/internal/game"
)

func (c conn) rememberName(guild game.GuildID, player game.Player) error {
	return c.exec(`
		INSERT INTO members (guild_id, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name WHERE members.name <> excluded.name`,
		guild, player.ID, player.Name)
}

// Name gives the name under which the user last played in a server. It is not found if they never did.
func (s *Store) Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, error) {
	return queryOne(s.read(ctx), oneColumn[string], `SELECT name FROM members WHERE guild_id = $1 AND user_id = $2`, guild, user)
}

// SetDisplay remembers how the user wants boards shown.
func (s *Store) SetDisplay(ctx context.Context, user game.UserID, display game.Display) error {
	return s.write(ctx).exec(`
		INSERT INTO preferences (user_id, display) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET display = excluded.display`, user, display)
}
