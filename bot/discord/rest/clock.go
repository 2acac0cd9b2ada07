package rest

import (
	"net/http"
	"sync"
	"time"
)

// clockReading is the time that one of Discord's answers gave, and when it came.
type clockReading struct{ discord, host time.Time }

// skew is how far the host's clock is ahead now. The first term goes by that clock and the second by the
// monotonic one, so setting the clock shows at once, without a new reading.
func (r clockReading) skew() time.Duration { return time.Since(r.discord) - time.Since(r.host) }

// clock keeps the dates of the last two answers.
type clock struct {
	mu               sync.Mutex
	latest, previous clockReading
}

func (c *clock) read(header http.Header) {
	date, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return // a proxy may leave it out, and then there is nothing to learn
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.previous, c.latest = c.latest, clockReading{discord: date, host: time.Now()}
}

// ClockSkew gives how far the host's clock is ahead of Discord's, to a second or so; it is negative if behind.
// Of the last two answers it believes the one that is nearer to the host, as a single date may be wrong.
func (c *Client) ClockSkew() time.Duration {
	c.clock.mu.Lock()
	defer c.clock.mu.Unlock()
	if c.clock.previous.host.IsZero() {
		return 0
	}
	latest, previous := c.clock.latest.skew(), c.clock.previous.skew()
	if latest.Abs() < previous.Abs() {
		return latest
	}
	return previous
}
