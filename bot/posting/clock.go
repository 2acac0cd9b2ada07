package posting

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// maxSkew is how far the host's clock may be from Discord's.
const maxSkew = time.Hour

// ErrWrongClock means that the host's clock is too far from Discord's to go by. A puzzle that was opened by it
// could stay open for a year, and a sweep could delete what is still wanted.
var ErrWrongClock = errors.New("the host's clock is wrong")

// Clock compares the host's clock with Discord's.
type Clock interface {
	// ClockSkew gives how far the host's is ahead.
	ClockSkew(ctx context.Context) (time.Duration, error)
}

// CheckClock returns ErrWrongClock, with the details, while nothing may be scheduled, posted, closed or swept.
func CheckClock(ctx context.Context, discord Clock) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	skew, _ := discord.ClockSkew(ctx) // when Discord cannot be asked, this is still the best estimate
	if skew.Abs() <= maxSkew {
		return nil
	}
	direction := "ahead of"
	if skew < 0 {
		direction = "behind"
	}
	return fmt.Errorf("%w: it is %v %s Discord's, so nothing is posted, closed or swept until it is set",
		ErrWrongClock, skew.Abs().Round(time.Minute), direction)
}
