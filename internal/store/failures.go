package store

import (
	"context"

	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// SetThreadFailure keeps why the thread on a server's latest daily could not be opened. The empty cause clears that.
func (s *Store) SetThreadFailure(ctx context.Context, guild game.GuildID, cause outbox.Cause) error {
	return s.write(ctx).exec(`UPDATE schedules SET thread_failure = $2 WHERE guild_id = $1 AND thread_failure <> $2`, guild, cause)
}

// ThreadFailure loads what SetThreadFailure kept.
func (s *Store) ThreadFailure(ctx context.Context, guild game.GuildID) (outbox.Cause, error) {
	return queryOne(s.read(ctx), oneColumn[outbox.Cause], `SELECT thread_failure FROM schedules WHERE guild_id = $1`, guild)
}
