package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Discord allows 50 requests a second. The gap absorbs requests that bunch up on the way.
	requestsPerSecond = 45
	// backgroundShare keeps part of the rate free for members who are waiting for a reply.
	backgroundShare = 0.85
	// everyRoute is the key of a pause that Discord has put on the whole bot.
	everyRoute = ""
)

var errRateLimited = errors.New("rate limited by Discord")

// lane says which limits a call waits for.
type lane int

const (
	foreground  lane = iota
	background       // scheduled posts and their upkeep
	interaction      // exempt from the global limit
)

// pacer keeps calls within Discord's global limit and the limits that it announces for each route.
type pacer struct {
	global, background *rate.Limiter

	mu          sync.Mutex
	pausedUntil map[string]time.Time
	sweepAt     int
}

func newPacer() *pacer {
	return &pacer{
		global:      rate.NewLimiter(requestsPerSecond, 1),
		background:  rate.NewLimiter(requestsPerSecond*backgroundShare, 1),
		pausedUntil: map[string]time.Time{},
	}
}

// SetShare limits the client to a fraction of the bot's global rate, where several processes divide it.
func (c *Client) SetShare(share float64) {
	c.pace.global.SetLimit(rate.Limit(requestsPerSecond * share))
	c.pace.background.SetLimit(rate.Limit(requestsPerSecond * backgroundShare * share))
}

func (p *pacer) wait(ctx context.Context, lane lane, route string) error {
	p.mu.Lock()
	until := p.pausedUntil[route]
	if all := p.pausedUntil[everyRoute]; lane != interaction && all.After(until) {
		until = all
	}
	p.mu.Unlock()
	if deadline, set := ctx.Deadline(); set && until.After(deadline) {
		return errRateLimited
	}
	if err := sleep(ctx, time.Until(until)); err != nil || lane == interaction {
		return err
	}
	if lane == background {
		if err := p.background.Wait(ctx); err != nil {
			return err
		}
	}
	return p.global.Wait(ctx)
}

func (p *pacer) pause(route string, seconds float64) {
	now := time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.pausedUntil) > p.sweepAt {
		maps.DeleteFunc(p.pausedUntil, func(_ string, until time.Time) bool { return until.Before(now) })
		p.sweepAt = 2*len(p.pausedUntil) + 64
	}
	p.pausedUntil[route] = now.Add(time.Duration(seconds * float64(time.Second)))
}

// routeKey names a rate-limit bucket. All the messages of one channel or webhook share theirs.
func routeKey(method, address string) string {
	address, _, _ = strings.Cut(address, "?")
	address, _, _ = strings.Cut(address, "/messages/")
	return method + " " + address
}

// limitWatcher tells the pacer what each answer says about limits. It also turns 429 and 502 into errors
// before discordgo sees them: the library chokes on a 429 in HTML, and quotes a 502's whole page.
type limitWatcher struct {
	next      http.RoundTripper
	pace      *pacer
	readClock func(http.Header)
}

func (w limitWatcher) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	w.readClock(response.Header)
	route := routeKey(request.Method, request.URL.String())
	switch {
	case response.StatusCode == http.StatusTooManyRequests:
		defer response.Body.Close()
		limit := struct {
			RetryAfter float64 `json:"retry_after"`
			Global     bool    `json:"global"`
		}{RetryAfter: max(1, seconds(response, "Retry-After"))}
		// Only Cloudflare answers in HTML, and then the whole address is shut out.
		if json.NewDecoder(io.LimitReader(response.Body, 1<<12)).Decode(&limit) != nil || limit.Global {
			w.pace.pause(everyRoute, limit.RetryAfter)
		}
		w.pace.pause(route, limit.RetryAfter)
		return nil, errRateLimited
	case response.StatusCode == http.StatusBadGateway:
		defer response.Body.Close()
		return nil, fmt.Errorf("status %d", response.StatusCode)
	case response.Header.Get("X-RateLimit-Remaining") == "0":
		w.pace.pause(route, seconds(response, "X-RateLimit-Reset-After"))
	}
	return response, nil
}

func seconds(response *http.Response, header string) float64 {
	value, _ := strconv.ParseFloat(response.Header.Get(header), 64) // absent means no wait
	return value
}
