// Package rest makes the calls to Discord's REST API, within its rate limits.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/bot/discord"

	"github.com/bwmarrin/discordgo"
)

const (
	idleConnections = 1024
	maxTries        = 4
	requestTimeout  = 15 * time.Second
	firstRetry      = 100 * time.Millisecond
)

// Client makes REST calls. Unlike a bare discordgo session it gives up when its context does, shares no
// lock between requests, keeps nothing per interaction, and puts no URL (which may hold a token) in an error.
type Client struct {
	session   *discordgo.Session
	transport http.RoundTripper
	base      *url.URL
	pace      *pacer

	commandIDs sync.Map // by name
	clock      atomic.Pointer[clockReading]
}

// NewClient returns a client for the API at base, such as https://discord.com. A nil transport means the network.
func NewClient(token string, base *url.URL, transport http.RoundTripper) *Client {
	if transport == nil {
		network := http.DefaultTransport.(*http.Transport).Clone()
		network.MaxIdleConns, network.MaxIdleConnsPerHost = idleConnections, idleConnections // the default of 2 would reconnect for most presses
		transport = network
	}
	c := &Client{session: newSession(token), transport: transport, base: base, pace: newPacer()}
	c.session.Client = &http.Client{Timeout: requestTimeout, Transport: limitWatcher{transport, c.pace, c.readClock}}
	return c
}

// newSession returns a session with discordgo's own retrying and logging switched off.
func newSession(token string) *discordgo.Session {
	session, _ := discordgo.New("Bot " + token) // v0.28.1 never fails here
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.LogLevel = discordgo.LogError - 1
	return session
}

type call struct {
	method, path string
	body         any
	files        []discord.File
	lane         lane
	// unrepeatable marks a call that would take effect twice if it were sent again after a lost answer.
	unrepeatable bool
}

// do sends the call, again where that is safe and may help, and decodes the answer into result unless that is nil.
func (c *Client) do(ctx context.Context, call call, result any) error {
	contentType, body, err := call.encode()
	if err != nil {
		return err
	}
	address := strings.TrimSuffix(c.base.String(), "/") + "/api/v10" + call.path
	doubt := false
	for try := 1; ; try++ {
		if err := c.pace.wait(ctx, call.lane, routeKey(call.method, address)); err != nil {
			return err
		}
		// A limiter for each request: discordgo's shared one never frees a bucket, and queues all edits behind one lock.
		bucket := discordgo.NewRatelimiter().LockBucket("")
		answer, err := c.session.RequestWithLockedBucket(call.method, address, contentType, body, bucket, 0, discordgo.WithContext(ctx))
		if err == nil {
			if result == nil {
				return nil
			}
			return discord.Decode(answer, result)
		}
		err = classify(err)
		if refused, ok := errors.AsType[*discord.RefusedError](err); ok {
			refused.AfterDoubt = doubt
			return refused
		}
		if limited := errors.Is(err, errRateLimited); try == maxTries || !limited && call.unrepeatable {
			return err
		} else if !limited {
			doubt = true
			if sleep(ctx, firstRetry<<(2*(try-1))) != nil {
				return err
			}
		}
	}
}

func (c call) encode() (contentType string, body []byte, err error) {
	switch {
	case len(c.files) > 0:
		return discordgo.MultipartBodyWithJSON(c.body, uploads(c.files))
	case c.body != nil:
		body, err = json.Marshal(c.body)
	}
	return "application/json", body, err
}

// classify turns discordgo's errors into ones that are safe to log.
func classify(err error) error {
	if rest, ok := errors.AsType[*discordgo.RESTError](err); ok {
		status := rest.Response.StatusCode
		if status >= http.StatusInternalServerError {
			return fmt.Errorf("status %d from Discord", status)
		}
		refused := &discord.RefusedError{Status: status, Reason: http.StatusText(status)}
		if rest.Message != nil {
			refused.Code, refused.Reason = rest.Message.Code, rest.Message.Message
		}
		return refused
	}
	return withoutURL(err)
}

func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("reaching Discord: %w", failed.Err)
	}
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
