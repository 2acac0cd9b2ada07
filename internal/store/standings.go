package store

import (
	"context"

	"mazebot/internal/game"
)

func (c conn) addToTotals(p game.Puzzle, user game.UserID, points int) error {
	for _, period := range game.SummedPeriods {
		err := c.exec(`
			INSERT INTO totals (guild_id, period, user_id, points) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, guild_id, period) DO UPDATE SET points = totals.points + excluded.points`,
			p.Guild, period.Key(p.Date), user, points)
		if err != nil {
			return err
		}
	}
	return nil
}

// Days lists a server's posted dailies, oldest first, with what the user made of each.
func (s *Store) Days(ctx context.Context, guild game.GuildID, user game.UserID) ([]game.Day, error) {
	return queryAll(s.read(ctx), func(d *game.Day) []any {
		return []any{&d.Number, &d.Date, timeColumn(&d.PostedAt), timeColumn(&d.ClosesAt), &d.Closed, &d.Excused, &d.Played, &d.ReachedPar, &d.Points}
	}, `
		SELECT p.number, p.day, p.posted_at, p.closes_at, p.state = 'closed', p.excused,
			COALESCE(a.in_time, FALSE), COALESCE(a.reached_par, FALSE), COALESCE(a.points, 0)
		FROM puzzles p LEFT JOIN attempts a ON a.puzzle_id = p.id AND a.user_id = $2 AND NOT a.repeated
		WHERE p.guild_id = $1 AND p.kind = 'daily' AND p.posted_at > 0 ORDER BY p.day`, guild, user)
}

// Tally counts a puzzle's ranked players.
func (s *Store) Tally(ctx context.Context, p game.Puzzle) (game.Tally, error) {
	return queryOne(s.read(ctx), func(t *game.Tally) []any { return []any{&t.Played, &t.Finished, &t.ReachedPar, &t.Decoyed} }, `
		SELECT COUNT(*), COUNT(*) FILTER (WHERE points > 0), COUNT(*) FILTER (WHERE reached_par), COUNT(*) FILTER (WHERE decoyed)
		FROM `+rankedAttempts+` AND a.in_time`, p.ID)
}

// PuzzleRanking gives a page of one puzzle's ranking, with the viewer's own place.
func (s *Store) PuzzleRanking(ctx context.Context, p game.Puzzle, page int, viewer game.UserID) (game.Ranking, error) {
	const scores = `SELECT a.user_id, a.points FROM ` + rankedAttempts + ` AND p.guild_id = $2 AND a.points > 0`
	return s.read(ctx).ranking(scores, p.ID, p.Guild, p.Guild, page, viewer)
}

// PeriodRanking gives a page of the ranking for the week, month or all time that holds a date.
func (s *Store) PeriodRanking(ctx context.Context, guild game.GuildID, period game.Period, date game.Date, page int, viewer game.UserID) (game.Ranking, error) {
	const scores = `SELECT user_id, points FROM totals WHERE guild_id = $1 AND period = $2`
	return s.read(ctx).ranking(scores, guild, period.Key(date), guild, page, viewer)
}

// ranking ranks the rows of scores, a query of two arguments. A page past the end gives the last.
func (c conn) ranking(scores string, first, second any, guild game.GuildID, page int, viewer game.UserID) (game.Ranking, error) {
	with := `WITH scores AS NOT MATERIALIZED (` + scores + `) `
	places := func(choice string, argument any) ([]game.Place, error) {
		return queryAll(c, func(p *game.Place) []any { return []any{&p.ID, &p.Name, &p.Points, &p.Rank} }, with+`
			SELECT s.user_id, COALESCE(m.name, ''), s.points, 1 + (SELECT COUNT(*) FROM scores WHERE points > s.points)
			FROM (SELECT user_id, points FROM scores `+choice+`) s
			LEFT JOIN members m ON m.guild_id = $3 AND m.user_id = s.user_id
			ORDER BY s.points DESC, s.user_id`, first, second, guild, argument, game.PageSize)
	}
	var ranking game.Ranking
	var err error
	if ranking.Players, err = queryOne(c, oneColumn[int], with+`SELECT COUNT(*) FROM scores`, first, second); err != nil {
		return ranking, err
	}
	ranking.Page = max(0, min(page, ranking.Pages()-1))
	if ranking.Places, err = places(`ORDER BY points DESC, user_id LIMIT $5 OFFSET $4`, ranking.Page*game.PageSize); err != nil {
		return ranking, err
	}
	own, err := places(`WHERE user_id = $4 LIMIT $5`, viewer)
	if err != nil {
		return ranking, err
	}
	if len(own) > 0 {
		ranking.Own = own[0]
	}
	return ranking, nil
}
