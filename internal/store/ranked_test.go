package store_test

import (
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
)

func TestSQLRanksWhomTheGameRanks(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		const forgotten, excluded = grace + 1, grace + 2
		ctx, p := t.Context(), openChallenge(t, s, 1, ada)
		finish(t, s, p, forgotten, "drdr")
		check(s.Forget(ctx, forgotten, now))
		check(s.Exclude(ctx, guild, excluded))
		check(s.Exclude(ctx, guild+1, grace))
		for user, want := range map[game.UserID]game.Eligibility{
			ada: game.OwnChallenge, grace: game.Ranked, forgotten: game.SecondAttempt, excluded: game.Excluded,
		} {
			finish(t, s, p, user, "drdr")
			equal(t, "the eligibility", must(s.Round(ctx, p.ID, user)).Eligibility(), want)
			equal(t, "has a rank", must(s.PuzzleRanking(ctx, p, 0, user)).Own.Rank > 0, want == game.Ranked)
		}
		equal(t, "the tally", must(s.Tally(ctx, p)), game.Tally{Played: 1, Finished: 1, ReachedPar: 1})
	})
}

func TestMarksGoWithTheirPuzzlesAndTimesWithTheirDay(t *testing.T) {
	testkit.OnEachEngine(t, func(t *testing.T, address string) {
		ctx, s, db := t.Context(), open(t, address), must(testkit.Connect(address))
		defer func() { check(db.Close()) }()
		rows := func(table string) (n int) {
			check(db.QueryRow(`SELECT COUNT(*) FROM ` + table).Scan(&n))
			return n
		}
		closed, ended, deleted := openChallenge(t, s, 1, ada), openChallenge(t, s, 2, ada), openChallenge(t, s, 3, ada)
		openChallenge(t, s, 4, ada)
		finish(t, s, openChallenge(t, s, 5, grace), ada, "drdr")
		check(s.EndEarly(ctx, closed, grace, now, now))
		check(s.Forget(ctx, ada, now))
		equal(t, "marks", rows("marks"), 4)
		use := must(s.ChallengeUse(ctx, guild, ada, now))
		equal(t, "open by her, open in all, and posted", []int{use.OpenByMember, use.OpenInGuild, len(use.Posted)}, []int{3, 4, 4})

		check(s.EndEarly(ctx, ended, grace, now, now))
		equal(t, "marks after an end", rows("marks"), 3)
		check(s.DeletePuzzle(ctx, deleted.ID, now))
		equal(t, "marks after a delete", rows("marks"), 2)
		check(s.CloseDue(ctx, oneShard, now.Add(time.Hour)))
		equal(t, "marks after closing", rows("marks"), 0)

		check(s.Sweep(ctx, oneShard, now.Add(23*time.Hour)))
		equal(t, "times within the day", rows("challenge_times"), 5)
		check(s.Forget(ctx, ada, now.Add(24*time.Hour)))
		equal(t, "times once hers are a day old", rows("challenge_times"), 1)
		check(s.Sweep(ctx, oneShard, now.Add(24*time.Hour)))
		equal(t, "times after the day", rows("challenge_times"), 0)
	})
}
