package store

import (
	"context"
	"errors"
	"time"

	"mazebot/internal/game"
)

// Claim reports whether this is the first time that any process has taken up an interaction.
func (s *Store) Claim(ctx context.Context, interaction int64, now time.Time) (bool, error) {
	err := conn{ctx, s.frequent}.change(`INSERT INTO claims (id, claimed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, interaction, now)
	if errors.Is(err, game.ErrConflict) {
		return false, nil
	}
	return err == nil, err
}
