package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"mazebot/bot/discord"
)

const (
	// missesForOutage is how many requests in a row must fail before members count as getting no answers.
	missesForOutage = 3
	// lostAnswersCount is how long failed answers to members count, if other calls work and no member has tried since.
	lostAnswersCount = 5 * time.Minute
	// Watch asks Discord something after a silence this long, and at each look during an outage.
	longestSilence = time.Minute
	lookEvery      = 5 * time.Second
)

// outage tells from the latest requests whether Discord can be reached. Answers to interactions are counted apart,
// as they can fail while the rest of the API works.
type outage struct {
	mu           sync.Mutex
	missedCalls  int
	lostAnswers  int
	lostAnswerAt time.Time
	heardAt      time.Time // when Discord last gave a clear answer
}

// note records how one request went.
func (o *outage) note(lane lane, err error) {
	if errors.Is(err, context.Canceled) {
		return // the caller left, which says nothing about Discord
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	failed := errors.Is(err, errNoAnswer) || discord.Expired(err)
	switch {
	case failed && lane == interaction:
		o.lostAnswers++
		o.lostAnswerAt = time.Now()
	case failed:
		o.missedCalls++
	default:
		// If every kind of request was failing, this ends the outage for all.
		if lane == interaction || o.missedCalls > 0 {
			o.lostAnswers = 0
		}
		o.missedCalls, o.heardAt = 0, time.Now()
	}
}

func (o *outage) cause() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.missedCalls >= missesForOutage:
		return errors.New("requests to Discord get no answer")
	case o.lostAnswers >= missesForOutage && time.Since(o.lostAnswerAt) < lostAnswersCount:
		return errors.New("answers to members do not reach Discord in time")
	}
	return nil
}

func (o *outage) silence() time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()
	return time.Since(o.heardAt)
}

// Outage returns why members cannot get answers now, or nil if they can. It is up to date only while Watch runs.
func (c *Client) Outage() error {
	if until := c.pace.resumesAt(route{}, interaction); until.After(time.Now()) {
		return fmt.Errorf("this address is blocked by Discord until %s", until.UTC().Format(time.RFC3339))
	}
	return c.outage.cause()
}

// Watch keeps Outage and ClockSkew up to date while there is no other traffic, and logs when an outage begins and ends.
// It returns when ctx ends.
func (c *Client) Watch(ctx context.Context) {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	wasOut := false
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		var err error
		if c.outage.cause() != nil || c.outage.silence() >= longestSilence {
			err = c.probe(ctx)
		}
		cause := c.outage.cause()
		switch {
		case cause != nil && !wasOut:
			c.Log.Error("members get no answers, so the bot counts as away", "cause", errors.Join(cause, err))
		case cause == nil && wasOut:
			c.Log.Info("Discord answers again")
		}
		wasOut = cause != nil
	}
}

func (c *Client) probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, callbackTimeout)
	defer cancel()
	return c.do(ctx, call{method: http.MethodGet, path: "/users/@me"}, nil)
}
