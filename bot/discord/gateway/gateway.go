package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"

	"mazebot/bot/discord"
	"mazebot/bot/discord/rest"
	"mazebot/internal/shard"
)

// Gateway keeps shards connected. It does the reconnecting itself, because discordgo's own
// loop retries fatal errors for ever, cannot be stopped, and can deadlock.
type Gateway struct {
	Client      *rest.Client
	Token       string
	Application discord.Application
	Shards      shard.Set
	Log         *slog.Logger
	// OnEvent gets every event, in order for each shard. It must not block.
	OnEvent func(shard int, event string, data []byte)
	// OnReconnect is told each time that a shard has to try again.
	OnReconnect func()

	timing    timing
	connected atomic.Int64
}

type timing struct {
	answer       time.Duration // for a handshake or a heartbeat
	identifyGap  time.Duration // between identifies in one bucket
	firstBackoff time.Duration
	maxBackoff   time.Duration
	steady       time.Duration // a connection that lasted this long resets the backoff
}

var discordTiming = timing{
	answer: 10 * time.Second, identifyGap: 5500 * time.Millisecond,
	firstBackoff: time.Second, maxBackoff: time.Minute, steady: 10 * time.Second,
}

// Up reports whether every shard is connected.
func (g *Gateway) Up() bool { return int(g.connected.Load()) == len(g.Shards.IDs) }

// Run keeps the shards connected until ctx ends. It fails only where trying again cannot help.
func (g *Gateway) Run(ctx context.Context) error {
	if g.timing == (timing{}) {
		g.timing = discordTiming
	}
	gate := &identifyGate{client: g.Client, log: g.Log, gap: g.timing.identifyGap, next: map[int]time.Time{}}
	shards, ctx := errgroup.WithContext(ctx)
	for _, id := range g.Shards.IDs {
		shards.Go(func() error { return g.runShard(ctx, id, gate) })
	}
	return shards.Wait()
}

func (g *Gateway) runShard(ctx context.Context, shard int, gate *identifyGate) error {
	// maxResumes gives up on a session whose resume address stays out of reach.
	const maxResumes = 4
	var current *session
	var backoff time.Duration
	failures := 0
	for {
		var err error
		if current == nil {
			var address string
			if address, err = gate.wait(ctx, shard); err == nil {
				current = g.newSession(shard, address)
			}
		}
		if err == nil {
			err = current.open(ctx)
		}
		if err == nil {
			if failures = 0; g.stay(ctx, shard, current) >= g.timing.steady {
				backoff = 0
			}
			if !current.awaitRelease(ctx) {
				err = errHandshakeHung
			}
		}
		failures++
		_, closedByDiscord := errors.AsType[*websocket.CloseError](err)
		if current != nil && (ctx.Err() != nil || closedByDiscord && !interrupted(err) ||
			errors.Is(err, errHandshakeHung) || failures > maxResumes || !current.resumable()) {
			current.leave()
			current = nil
		}
		if fatal := fatalCause(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		g.OnReconnect()
		g.Log.Warn("reconnecting", "shard", shard, "resuming", current != nil, "in", backoff, "error", err)
		// The jitter parts processes that would otherwise identify in step, and refuse each other for ever.
		_ = sleep(ctx, backoff+rand.N(backoff/2+1)) // the next step notices an ended context
		backoff = min(max(2*backoff, g.timing.firstBackoff), g.timing.maxBackoff)
	}
}

// stay counts the shard as connected until its socket closes or ctx ends, and gives how long that was.
func (g *Gateway) stay(ctx context.Context, shard int, s *session) time.Duration {
	since := time.Now()
	g.connected.Add(1)
	defer g.connected.Add(-1)
	g.Log.Info("connected", "shard", shard, "shards", g.Shards.Count)
	select {
	case <-s.socket.Load().closed:
	case <-ctx.Done():
	}
	return time.Since(since)
}

func (g *Gateway) dispatch(shard int, event string, data []byte) {
	err := discord.Recovering(func() error {
		g.OnEvent(shard, event, data)
		return nil
	})
	if err != nil {
		g.Log.Error("an event could not be handled", "event", event, "error", err)
	}
}

// interrupted tells a connection that merely broke from one that Discord closed with a reason.
func interrupted(err error) bool { return websocket.IsCloseError(err, websocket.CloseAbnormalClosure) }

// fatalCause gives the reason to stop for good, or nil if another try may work.
func fatalCause(err error) error {
	if errors.Is(err, discord.ErrTokenRejected) || websocket.IsCloseError(err, 4004) {
		return discord.ErrTokenRejected
	}
	for code, advice := range map[int]string{
		4010: "the shard is invalid: check SHARD_COUNT and SHARD_IDS",
		4011: "the bot needs more shards: raise SHARD_COUNT, or unset it and restart",
		4012: "this version of its API is gone: upgrade the bot",
		4013: "the intents are invalid: upgrade the bot",
		4014: "the Message Content intent was switched off: restart, and the bot will do without it",
	} {
		if websocket.IsCloseError(err, code) {
			return fmt.Errorf("closed by Discord with code %d, as %s", code, advice)
		}
	}
	return nil
}

// intents never holds one that the application lacks, for which Discord would close the connection.
func intents(a discord.Application) discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if a.ReadsMessages() {
		intents |= discordgo.IntentMessageContent
	}
	return intents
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
