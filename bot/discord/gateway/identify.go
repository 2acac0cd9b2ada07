package gateway

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/discord/rest"
)

// spareStarts are left unused: Discord resets the token of a bot that uses up its session starts for the day.
const spareStarts = 5

// adviceTimeout is how long Discord may take to give an address, once one is known.
const adviceTimeout = 5 * time.Second

// identifyGate makes shards take turns at starting sessions.
type identifyGate struct {
	client *rest.Client
	log    *slog.Logger
	gap    time.Duration

	mu   sync.Mutex
	next map[int]time.Time // by Discord's bucket: the shard modulo max_concurrency
	last rest.GatewayInfo  // the latest advice, less the starts that were booked since
}

// wait returns the gateway's address once the shard may identify.
func (g *identifyGate) wait(ctx context.Context, shard int) (string, error) {
	for {
		address, turn, err := g.takeTurn(ctx, shard)
		if err == nil {
			err = sleep(ctx, time.Until(turn))
		}
		if err != nil || address != "" {
			return address, err
		}
	}
}

// takeTurn books the shard's time to identify. With no address, that is the time to ask again.
func (g *identifyGate) takeTurn(ctx context.Context, shard int) (address string, turn time.Time, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	info, err := g.advice(ctx)
	if err != nil {
		return "", turn, err
	}
	now := time.Now()
	booked := 0 // turns that Discord has not counted yet
	for _, next := range g.next {
		booked += int(max(0, next.Sub(now)) / g.gap)
	}
	if starts := info.Starts; starts.Total > 0 && starts.Remaining-booked <= spareStarts {
		reset := max(g.gap, time.Duration(starts.ResetAfterMillis)*time.Millisecond)
		g.log.Error("today's session starts are nearly used up: waiting, so that Discord does not reset the token", "for", reset)
		return "", now.Add(reset), nil
	}
	bucket := shard % max(1, info.Starts.MaxConcurrency)
	if turn = g.next[bucket]; turn.Before(now) {
		turn = now
	}
	g.next[bucket] = turn.Add(g.gap)
	g.last.Starts.Remaining--
	return info.URL, turn, nil
}

// advice asks Discord where to connect and how often. If that fails, the last advice serves while it has starts left.
func (g *identifyGate) advice(ctx context.Context) (rest.GatewayInfo, error) {
	if g.last.URL != "" {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, adviceTimeout)
		defer cancel()
	}
	info, err := g.client.GatewayInfo(ctx)
	if err == nil {
		g.last = info
		return info, nil
	}
	if g.last.Starts.Remaining <= spareStarts || errors.Is(err, discord.ErrTokenRejected) {
		return rest.GatewayInfo{}, err
	}
	g.log.Warn("Discord did not say where to connect, so its last address is used", "error", err)
	return g.last, nil
}
