package store_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"mazebot/internal/testkit"
)

// The router has three seconds to say that it is busy, so a claim must not wait for a commit that is stuck.
func TestAClaimEndsWithItsContextWhileTheFileIsLocked(t *testing.T) {
	address := testkit.Database(t, "sqlite")
	s := open(t, address)
	equal(t, "the first claim", must(s.Claim(t.Context(), 1, now)), true)
	db := must(testkit.Connect(address))
	defer func() { check(db.Close()) }()
	locker := must(db.Conn(t.Context()))
	defer func() { check(locker.Close()) }()
	must(locker.ExecContext(t.Context(), "BEGIN EXCLUSIVE"))

	// The first starts a commit, and the second waits for the next.
	for _, interaction := range []int64{2, 3} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		_, err := s.Claim(ctx, interaction, now)
		cancel()
		equal(t, "the claim timed out", errors.Is(err, context.DeadlineExceeded), true)
	}

	must(locker.ExecContext(t.Context(), "ROLLBACK"))
	equal(t, "another claim", must(s.Claim(t.Context(), 4, now)), true)
	equal(t, "the claim that was given up, made again", must(s.Claim(t.Context(), 3, now)), true)
}
