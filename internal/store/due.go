package store

import (
	"context"
	"time"
)

// NextDue gives the first time after now at which a puzzle closes, a schedule wants a look or a post is to be tried.
// It is for a caller that moves the clock itself, and is not found if nothing lies ahead.
func (s *Store) NextDue(ctx context.Context, now time.Time) (time.Time, error) {
	return queryOne(s.read(ctx), func(t *time.Time) []any { return []any{timeColumn(t)} }, `
		SELECT closes_at FROM puzzles WHERE state = 'open' AND closes_at > $1
		UNION ALL SELECT check_at FROM schedules WHERE NOT paused AND check_at > $1
		UNION ALL SELECT due_at FROM posts WHERE (pending OR stale OR updating OR deleting) AND due_at > $1
		ORDER BY 1 LIMIT 1`, now)
}
