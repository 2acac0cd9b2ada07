package store_test

import (
	"fmt"
	"testing"

	"mazebot/internal/game"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestOpenDailiesAreFoundByTheirWalls(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		ctx, p := t.Context(), postDaily(t, s, guild, today)
		check(publish(t, s, 1, 1)) // a challenge on the same board
		equal(t, "after a roll", must(s.OpenDailiesWithWalls(ctx, board.After("r").WithRule(maze.Stop), now)), []game.Puzzle{p})
		equal(t, "with one more wall", len(must(s.OpenDailiesWithWalls(ctx, mazetest.Draw("B#... ...#. #.... .#.H."), now))), 0)
		equal(t, "at closing", len(must(s.OpenDailiesWithWalls(ctx, board, p.ClosesAt))), 0)
	})
}

// BenchmarkOpenDailiesWithWalls looks for a maze among the open dailies of few servers, and of many.
func BenchmarkOpenDailiesWithWalls(b *testing.B) {
	for _, engine := range testkit.Engines {
		for _, servers := range []int{10, 20_000} {
			b.Run(fmt.Sprint(engine, "/", servers), func(b *testing.B) {
				address := testkit.Database(b, engine)
				s, db := open(b, address), must(testkit.Connect(address))
				defer func() { check(db.Close()) }()
				p := postDaily(b, s, guild, today)
				must(db.Exec(fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
					INSERT INTO guilds (id) SELECT i FROM n`, servers)))
				must(db.Exec(`
					INSERT INTO puzzles (id, kind, state, guild_id, number, level, grid, par, author_id,
						created_at, posted_at, closes_at, day, title, duration, author_ranked)
					SELECT g.id, kind, state, g.id, number, level, $1, par, 0, created_at, posted_at, closes_at, day, '', 0, FALSE
					FROM puzzles p, guilds g WHERE g.id <> p.guild_id`, mazetest.Draw("B#... ...#. #.... .#.H.").Encode()))
				for b.Loop() {
					equal(b, "found", len(must(s.OpenDailiesWithWalls(b.Context(), p.Maze, now))), 1)
				}
			})
		}
	}
}
