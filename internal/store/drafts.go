package store

import (
	"context"
	"strings"
	"time"

	"mazebot/internal/game"
)

func draftFields(d *game.Draft) []any { return []any{&d.ID, &d.Maze, &d.Title, &d.Duration} }

// SaveDraft stores a member's draft, or replaces its maze. If they then have over game.MaxPrivate, the oldest goes.
func (s *Store) SaveDraft(ctx context.Context, user game.UserID, draft game.Draft, now time.Time) error {
	storable := strings.NewReplacer("\x00", "\uFFFD").Replace // PostgreSQL's text cannot hold a zero byte
	return s.transact(ctx, func(tx conn) error {
		if err := s.lockMember(tx, user); err != nil {
			return err
		}
		err := tx.exec(`INSERT INTO drafts (id, user_id, maze, title, duration, created_at) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (id) DO UPDATE SET maze = $3`,
			draft.ID, user, storable(draft.Maze), storable(draft.Title), storable(draft.Duration), now)
		if err != nil {
			return err
		}
		return tx.exec(`DELETE FROM drafts WHERE id = (SELECT MIN(id) FROM drafts WHERE user_id = $1 HAVING COUNT(*) > $2)`, user, game.MaxPrivate)
	})
}

// Draft loads one of a member's drafts.
func (s *Store) Draft(ctx context.Context, user game.UserID, id game.PuzzleID) (game.Draft, error) {
	return queryOne(s.read(ctx), draftFields, `SELECT id, maze, title, duration FROM drafts WHERE id = $1 AND user_id = $2`, id, user)
}

// LatestDraft loads the draft that a member has been working on since a time, unless they have settled it.
func (s *Store) LatestDraft(ctx context.Context, user game.UserID, since time.Time) (game.Draft, error) {
	return queryOne(s.read(ctx), draftFields, `
		SELECT id, maze, title, duration FROM drafts WHERE user_id = $1 AND created_at > $2 AND NOT settled ORDER BY id DESC LIMIT 1`, user, since)
}

// SettleDraft deletes the draft of a challenge that was posted or cancelled. The member's others stay for their Edit buttons.
func (s *Store) SettleDraft(ctx context.Context, user game.UserID, id game.PuzzleID) error {
	return s.transact(ctx, func(tx conn) error {
		if err := s.lockMember(tx, user); err != nil {
			return err
		}
		if err := tx.exec(`DELETE FROM drafts WHERE id = $1 AND user_id = $2`, id, user); err != nil {
			return err
		}
		return tx.exec(`UPDATE drafts SET settled = TRUE WHERE user_id = $1 AND NOT settled`, user)
	})
}
