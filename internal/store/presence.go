package store

import (
	"context"

	"mazebot/internal/game"
)

// SavePresence records for how long some of shardCount shards, by id, have been connected.
// A span that begins when a stored one does extends it.
func (s *Store) SavePresence(ctx context.Context, shardCount int, connected map[int]game.Span) error {
	for id, span := range connected {
		err := s.write(ctx).exec(`
			INSERT INTO presence (shard_count, shard_id, since, until) VALUES ($1, $2, $3, $4)
			ON CONFLICT (shard_count, shard_id, since) DO UPDATE SET until = excluded.until WHERE presence.until < excluded.until`,
			shardCount, id, span.From, span.To)
		if err != nil {
			return err
		}
	}
	return nil
}

// SaveAbsence records that a server was unavailable, unless nothing is stored of it.
// A span that begins when a stored one does extends it.
func (s *Store) SaveAbsence(ctx context.Context, guild game.GuildID, away game.Span) error {
	return s.write(ctx).exec(`
		INSERT INTO absences (guild_id, since, until) SELECT id, CAST($2 AS BIGINT), CAST($3 AS BIGINT) FROM guilds WHERE id = $1
		ON CONFLICT (guild_id, since) DO UPDATE SET until = excluded.until WHERE absences.until < excluded.until`, guild, away.From, away.To)
}

// presenceDuring loads when the bot was there for a puzzle's server while the puzzle was open.
func (c conn) presenceDuring(p game.Puzzle) (game.Presence, error) {
	fields := func(s *game.Span) []any { return []any{timeColumn(&s.From), timeColumn(&s.To)} }
	connected, err := queryAll(c, fields, `
		SELECT since, until FROM presence WHERE (CAST($1 AS BIGINT) >> 22) % shard_count = shard_id AND until > $2`, p.Guild, p.PostedAt)
	if err != nil {
		return game.Presence{}, err
	}
	removed, err := queryAll(c, fields, `
		SELECT since, until FROM absences WHERE guild_id = $1 AND until > $2
		UNION ALL SELECT removed_at, CAST($3 AS BIGINT) FROM guilds WHERE id = $1 AND removed_at > 0 AND removed_at < $3`,
		p.Guild, p.PostedAt, p.ClosesAt)
	if err != nil {
		return game.Presence{}, err
	}
	return game.Presence{Connected: connected, Removed: removed}, nil
}
