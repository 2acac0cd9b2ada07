package store

import (
	"context"

	"mazebot/internal/game"
)

// Display gives how the user wants boards shown: as emoji, unless they have chosen otherwise.
func (s *Store) Display(ctx context.Context, user game.UserID) (game.Display, error) {
	return queryOne(s.read(ctx), oneColumn[game.Display], `SELECT COALESCE((SELECT display FROM preferences WHERE user_id = $1), 'emoji')`, user)
}
