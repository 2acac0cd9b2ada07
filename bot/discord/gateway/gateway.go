package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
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
	connected sync.Map // holds the ids of the shards that are
}

type timing struct {
	answer       time.Duration // for a handshake or a heartbeat
	quiet        time.Duration // without any frame, before the connection is checked
	identifyGap  time.Duration // between identifies in one bucket
	firstBackoff time.Duration
	maxBackoff   time.Duration
	steady       time.Duration // a connection that lasted this long resets the backoff
}

var discordTiming = timing{
	answer: 10 * time.Second, quiet: 3 * time.Second, identifyGap: 5500 * time.Millisecond,
	firstBackoff: time.Second, maxBackoff: time.Minute, steady: 10 * time.Second,
}

// Up reports whether every shard is connected.
func (g *Gateway) Up() bool {
	return !slices.ContainsFunc(g.Shards.IDs, func(id int) bool { return !g.ShardUp(id) })
}

// ShardUp reports whether one shard is connected.
func (g *Gateway) ShardUp(id int) bool {
	_, up := g.connected.Load(id)
	return up
}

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
	// The jitter separates processes that would otherwise identify in step, and refuse each other for ever.
	pauses := backoff.ExponentialBackOff{
		InitialInterval: g.timing.firstBackoff, MaxInterval: g.timing.maxBackoff, Multiplier: 2, RandomizationFactor: 0.25,
	}
	var current *session
	failures := 0 // since the last connection that opened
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
		var lasted time.Duration
		if err == nil {
			failures, lasted = 0, g.stay(ctx, shard, current)
			err = current.awaitEnd(ctx)
		}
		failures++
		fatal := fatalCause(err)
		stopping := fatal != nil || ctx.Err() != nil
		if current != nil && (stopping || failures > maxResumes || !current.resumable(err)) {
			current.leave()
			current = nil
		}
		if stopping {
			return fatal
		}
		var pause time.Duration
		if lasted >= g.timing.steady {
			pauses.Reset()
		} else {
			pause = pauses.NextBackOff()
		}
		g.OnReconnect()
		g.Log.Warn("reconnecting", "shard", shard, "resuming", current != nil, "in", pause.Round(time.Millisecond), "cause", err)
		_ = sleep(ctx, pause) // the next step notices an ended context
	}
}

// stay counts the shard as connected until its socket closes or ctx ends, and gives how long that was.
func (g *Gateway) stay(ctx context.Context, shard int, s *session) time.Duration {
	since := time.Now()
	g.connected.Store(shard, true)
	defer g.connected.Delete(shard)
	g.Log.Info("connected", "shard", shard, "shards", g.Shards.Count)
	socket, checks := s.socket.Load(), time.NewTicker(g.timing.quiet)
	defer checks.Stop()
	for {
		select {
		case <-checks.C:
			socket.checkPeer(s.sequence.Load())
		case <-socket.closed:
			return time.Since(since)
		case <-ctx.Done():
			return time.Since(since)
		}
	}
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

// closeCode gives the code with which Discord closed a connection, or 0 if err is something else.
func closeCode(err error) int {
	if closed, is := errors.AsType[*websocket.CloseError](err); is {
		return closed.Code
	}
	return 0
}

// fatalCodes are the close codes, beside that for a bad token, after which another try cannot work.
var fatalCodes = map[int]string{
	4010: "the shard is invalid: check SHARD_COUNT and SHARD_IDS",
	4011: "the bot needs more shards: raise SHARD_COUNT, or unset it and restart",
	4012: "this version of its API is gone: upgrade the bot",
	4013: "the intents are invalid: upgrade the bot",
	4014: "the Message Content intent was switched off: restart, and the bot will do without it",
}

// fatalCause gives the reason to stop for good, or nil if another try may work.
func fatalCause(err error) error {
	const authenticationFailed = 4004
	code := closeCode(err)
	if errors.Is(err, discord.ErrTokenRejected) || code == authenticationFailed {
		return discord.ErrTokenRejected
	}
	if advice, fatal := fatalCodes[code]; fatal {
		return fmt.Errorf("closed by Discord with code %d, as %s", code, advice)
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
