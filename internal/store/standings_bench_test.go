package store_test

import (
	"fmt"
	"testing"

	"mazebot/internal/game"
	"mazebot/internal/testkit"
)

// BenchmarkLeaderboard ranks a server whose players all finished every daily of a year.
// The baseline adds up the results for each request, which is what the running totals replace.
func BenchmarkLeaderboard(b *testing.B) {
	for _, engine := range testkit.Engines {
		for _, players := range []int{500, 5000} {
			b.Run(fmt.Sprint(engine, "/", players), func(b *testing.B) {
				address := testkit.Database(b, engine)
				s, db := open(b, address), must(testkit.Connect(address))
				defer func() { check(db.Close()) }()
				latest := must(testkit.SeedYear(b.Context(), s, db, guild, players, now))
				for _, period := range game.SummedPeriods {
					b.Run(string(period), func(b *testing.B) {
						for b.Loop() {
							equal(b, "players", must(s.PeriodRanking(b.Context(), guild, period, latest.Date, players, 1)).Players, players)
						}
					})
				}
				b.Run("baseline", func(b *testing.B) {
					for b.Loop() {
						var best int
						check(db.QueryRow(`SELECT SUM(points) FROM attempts GROUP BY user_id ORDER BY 1 DESC LIMIT 1`).Scan(&best))
					}
				})
			})
		}
	}
}
