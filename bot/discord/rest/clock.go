package rest

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// clockReading is the time that one of Discord's answers gave, and when it came.
type clockReading struct{ discord, host time.Time }

// skew is how far the host's clock is ahead now. The first term goes by that clock and the second by the
// monotonic one, so setting the clock shows at once, without a new reading.
func (r *clockReading) skew() time.Duration { return time.Since(r.discord) - time.Since(r.host) }

func (c *Client) readClock(header http.Header) {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		c.clock.Store(&clockReading{discord: date, host: time.Now()})
	}
}

// ClockSkew gives how far the host's clock is ahead of Discord's, to a second or so; it is negative if behind.
// It goes by the dates of earlier answers, and makes a request only to confirm a skew, once a minute.
func (c *Client) ClockSkew(ctx context.Context) (time.Duration, error) {
	last := c.clock.Load()
	if last == nil {
		return 0, nil
	}
	// A host that was suspended seems to be ahead, until Discord is asked again.
	if last.skew().Abs() > time.Minute && time.Since(last.host) > time.Minute {
		if _, err := c.GatewayInfo(ctx); err != nil {
			return last.skew(), fmt.Errorf("asking Discord for the time: %w", err)
		}
	}
	return c.clock.Load().skew(), nil
}
