package store

import (
	"context"
	"errors"
	"time"

	"mazebot/internal/game"
)

// Inspection is what can be told of a database that works.
type Inspection struct {
	SetUp bool
	// NextWork is when a puzzle is next to close or a schedule to be looked at, or zero if never.
	// It stays in the past while no scheduler is working.
	NextWork time.Time
}

// Inspect reports on a database of this or an earlier format, or on why it cannot be used. It changes no row.
func Inspect(ctx context.Context, address string) (Inspection, error) {
	s, err := connect(address, false)
	if err != nil {
		return Inspection{}, err
	}
	found, err := s.inspect(ctx)
	return found, errors.Join(withFault(err), s.Close())
}

func (s *Store) inspect(ctx context.Context) (Inspection, error) {
	stored, _, err := s.versions(ctx)
	if err != nil {
		return Inspection{}, err
	}
	if stored == 0 {
		return Inspection{}, nil
	}
	if err := s.Verify(ctx); err != nil {
		return Inspection{}, err
	}
	if err := s.probe(ctx); err != nil {
		return Inspection{}, err
	}
	next, err := queryOne(s.read(ctx), func(t *time.Time) []any { return []any{timeColumn(t)} }, `
		SELECT closes_at FROM puzzles WHERE state = 'open'
		UNION ALL SELECT s.check_at FROM schedules s JOIN guilds g ON g.id = s.guild_id WHERE NOT s.paused AND g.removed_at = 0
		ORDER BY 1 LIMIT 1`)
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return Inspection{}, err
	}
	return Inspection{SetUp: true, NextWork: next}, nil
}
