package store

import (
	"context"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
)

// lockGuild makes sure that the server has its row, and holds off other transactions that lock it.
func (c conn) lockGuild(guild game.GuildID) error {
	return c.exec(`INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = guilds.removed_at`, guild)
}

// Guilds lists the shards' servers of which anything is stored.
func (s *Store) Guilds(ctx context.Context, shards shard.Set) ([]game.GuildID, error) {
	return queryAll(s.read(ctx), oneColumn[game.GuildID], `SELECT id FROM guilds WHERE `+onShards("id", shards))
}

// SetRemoved starts the countdown to deleting a server's data, or with the zero time cancels it.
func (s *Store) SetRemoved(ctx context.Context, guild game.GuildID, at time.Time) error {
	return s.write(ctx).exec(`UPDATE guilds SET removed_at = $2 WHERE id = $1 AND (removed_at > 0) <> $3`, guild, at, !at.IsZero())
}
