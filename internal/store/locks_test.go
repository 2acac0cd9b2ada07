package store_test

import (
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/outbox"
	"mazebot/internal/store"
)

// together runs the jobs at once. Losing a race is fine; any other error, such as a deadlock, fails the test.
func together(t *testing.T, jobs ...func() error) {
	t.Helper()
	errs := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { errs[i] = job() })
	}
	running.Wait()
	for _, err := range errs {
		if err != nil && !errors.Is(err, game.ErrConflict) && !errors.Is(err, game.ErrNotFound) {
			t.Error(err)
		}
	}
}

// publishing stores a preview, and gives the job that posts it, to be open for an hour.
func publishing(t *testing.T, s *store.Store, id game.PuzzleID, author game.UserID) func() error {
	p := game.NewPuzzle(id, game.Challenge, board, generate.Easy, now)
	p.Guild, p.Author = guild, author
	check(s.AddPrivate(t.Context(), p))
	p.ClosesAt = now.Add(time.Hour)
	post := outbox.Post{Puzzle: id, Purpose: outbox.Opening, Guild: guild, Channel: 1}
	return func() error {
		return s.Publish(t.Context(), p, game.Player{ID: author, Name: "An author"}, post, now, now, func(game.ChallengeUse) error { return nil })
	}
}

func openChallenge(t *testing.T, s *store.Store, id game.PuzzleID, author game.UserID) game.Puzzle {
	check(publishing(t, s, id, author)())
	return must(s.Puzzle(t.Context(), id))
}

// finishing begins the user's attempt, and gives the job that stores its finish.
func finishing(t *testing.T, s *store.Store, p game.Puzzle, user game.UserID) func() error {
	check(s.Begin(t.Context(), p, game.Player{ID: user, Name: "A player"}, now))
	round := must(s.Round(t.Context(), p.ID, user))
	return func() error { return s.Advance(t.Context(), round, round.Type("drdr", now), now) }
}

func TestAnAuthorsForgetRacesEightFinishes(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		for id := game.PuzzleID(1); id <= 12; id++ {
			p := openChallenge(t, s, id, ada)
			var jobs []func() error
			for user := range game.UserID(8) {
				jobs = append(jobs, finishing(t, s, p, grace+user))
			}
			together(t, append(jobs, func() error { return s.Forget(t.Context(), ada, now) })...)
			equal(t, "finishers", must(s.Tally(t.Context(), p)).Finished, 8)
		}
	})
}

func TestAnAttemptBegunDuringForgetIsNoFreshOne(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		ctx, p := t.Context(), postDaily(t, s, guild, today)
		for user := ada; user < ada+10; user++ {
			finish(t, s, p, user, "rdl")
			begin := func() error { return s.Begin(ctx, p, game.Player{ID: user}, now) }
			keepBeginning := func() error { return errors.Join(begin(), begin(), begin(), begin(), begin()) }
			together(t, keepBeginning, keepBeginning, func() error { return s.Forget(ctx, user, now) })
			check(begin())
			equal(t, "the eligibility", must(s.Round(ctx, p.ID, user)).Eligibility(), game.SecondAttempt)
		}
	})
}

// Every kind of transaction runs beside every other, on the same members, server and puzzles. Add a new kind here.
func TestNoTwoTransactionsDeadlock(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		ctx, random := t.Context(), rand.New(rand.NewPCG(3, 4))
		for round := range 10 {
			base, date := game.PuzzleID(100*round), today+game.Date(round)
			current := postDaily(t, s, guild, date)
			next, nextPost := daily(base+99, guild+game.GuildID(round+1), date)
			check(s.SaveSchedule(ctx, schedule(next.Guild)))
			jobs := []func() error{
				func() error { return s.AddDaily(ctx, schedule(next.Guild), next, nextPost, now) },
				func() error { return s.Withdraw(ctx, next, nextPost, now) },
				func() error { return s.SaveSchedule(ctx, schedule(next.Guild)) },
				func() error { return s.ChangeChallengeRules(ctx, guild, func(r *game.ChallengeRules) { r.PerGuild++ }) },
				func() error { return s.MarkRemoved(ctx, next.Guild, now) },
				func() error { return s.MarkPresent(ctx, guild, now) },
				func() error { return s.CloseDue(ctx, oneShard, current.ClosesAt) },
				func() error { return s.Sweep(ctx, oneShard, now.Add(game.PrivateLifetime)) },
			}
			for i, member := range []game.UserID{ada, grace} {
				id := base + game.PuzzleID(10*i)
				first, second := openChallenge(t, s, id+1, member), openChallenge(t, s, id+2, member)
				opening := func(p game.Puzzle) outbox.Post { return must(s.Post(ctx, p.ID, outbox.Opening)) }
				sent, refused := opening(first), opening(second)
				sent.Message = 1
				practice := game.NewPuzzle(id+4, game.Practice, board, generate.Easy, now)
				practice.Author = member
				jobs = append(jobs,
					publishing(t, s, id+3, member), finishing(t, s, current, member),
					finishing(t, s, first, ada), finishing(t, s, first, grace), finishing(t, s, second, ada), finishing(t, s, second, grace),
					func() error { return s.Forget(ctx, member, now) },
					func() error { return s.Exclude(ctx, guild, member) },
					func() error { return s.Include(ctx, guild, member) },
					func() error { return s.AddPrivate(ctx, practice) },
					func() error { return s.Begin(ctx, second, game.Player{ID: member, Name: "Renamed"}, now) },
					func() error { return s.MarkSent(ctx, sent, now) },
					func() error { return s.EndEarly(ctx, first, member, now, now) },
					func() error { return s.Withdraw(ctx, second, refused, now) },
					func() error { return s.DeletePuzzle(ctx, second.ID, now) },
				)
			}
			random.Shuffle(len(jobs), func(i, j int) { jobs[i], jobs[j] = jobs[j], jobs[i] })
			together(t, jobs...)
		}
	})
}
