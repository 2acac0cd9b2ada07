package store

import (
	"context"

	"mazebot/internal/game"
)

// A member's streak is a running figure: a finish extends it, and closing ends it. A test holds it to game.StatsOf.
// This relies on a server's having one daily open at a time.

// extendStreaks counts a member's first finish of the open daily, for them and, if they are ranked, for the server.
func (c conn) extendStreaks(p game.Puzzle, user game.UserID) error {
	err := c.exec(`
		INSERT INTO streaks (guild_id, user_id, days) VALUES ($1, $2, 1)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET days = streaks.days + 1`, p.Guild, user)
	if err != nil {
		return err
	}
	return c.exec(`UPDATE puzzles SET finishes = finishes + 1 WHERE id = $1 AND EXISTS (SELECT 1 FROM `+rankedAttempts+` AND a.user_id = $2)`, p.ID, user)
}

// endStreaks ends the streaks of those who did not finish a daily.
func (c conn) endStreaks(p game.Puzzle) error {
	return c.exec(`
		DELETE FROM streaks WHERE guild_id = $1
		AND NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle_id = $2 AND user_id = streaks.user_id AND points > 0)`, p.Guild, p.ID)
}

// Streak gives a member's current streak in a server.
func (s *Store) Streak(ctx context.Context, guild game.GuildID, user game.UserID) (int, error) {
	return queryOne(s.read(ctx), oneColumn[int], `SELECT COALESCE(MAX(days), 0) FROM streaks WHERE user_id = $1 AND guild_id = $2`, user, guild)
}

// ServerStreak counts the dailies in a row, up to that of a date, that somebody finished. Those that are open or excused end no streak.
func (s *Store) ServerStreak(ctx context.Context, guild game.GuildID, upTo game.Date) (int, error) {
	const dailies = `FROM puzzles WHERE guild_id = $1 AND kind = 'daily' AND day <= $2`
	const lastMissed = `SELECT day ` + dailies + ` AND finishes = 0 AND state = 'closed' AND NOT excused ORDER BY day DESC LIMIT 1`
	return queryOne(s.read(ctx), oneColumn[int], `SELECT COUNT(*) `+dailies+` AND finishes > 0 AND day > COALESCE((`+lastMissed+`), 0)`, guild, upTo)
}
