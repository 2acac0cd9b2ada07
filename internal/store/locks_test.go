package store_test

import (
	"errors"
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
