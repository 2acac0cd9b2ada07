package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"mazebot/bot/discordtest"
)

// These tests use real sockets, which a fake clock cannot drive, so they shorten the timeouts and wait for events.
var shortTiming = timing{
	answer: 2 * time.Second, identifyGap: time.Millisecond, firstBackoff: time.Millisecond, maxBackoff: 10 * time.Millisecond,
}

type link struct {
	*discordtest.Server
	t        *testing.T
	member   discordtest.Member
	gateway  *Gateway
	messages chan string
	stop     context.CancelFunc
	ended    chan error
}

func newLink(t *testing.T, options discordtest.Options) *link {
	t.Parallel()
	l := &link{Server: newFake(t, options), t: t, messages: make(chan string, 10), ended: make(chan error, 1)}
	l.Listen()
	t.Cleanup(l.Close)
	l.member = l.AddGuild().Join("Ada").InDirectMessages()
	l.gateway = &Gateway{
		Client: clientOf(l.Server, nil), Shards: Shards{Count: 1, IDs: []int{0}}, Log: slog.New(slog.DiscardHandler),
		timing: shortTiming, OnReconnect: l.ForgetIdentifies,
		OnEvent: func(_ int, event string, data []byte) {
			var message Received
			if event == "MESSAGE_CREATE" && decode(data, &message) == nil {
				if message.Content == "panic" {
					panic("boom")
				}
				l.messages <- message.Content
			}
		},
	}
	return l
}

func (l *link) run() {
	var ctx context.Context
	ctx, l.stop = context.WithCancel(l.t.Context())
	go func() { l.ended <- l.gateway.Run(ctx) }()
}

func (l *link) awaitIdentifies(n int) {
	l.Await("a session", func() bool { return l.Gateway().Identifies == n })
}

// mustHear says something, and waits until the bot has it.
func (l *link) mustHear(content string) {
	l.t.Helper()
	l.member.Say(content)
	select {
	case got := <-l.messages:
		if got != content {
			l.t.Fatalf("heard %q, want %q", got, content)
		}
	case <-time.After(time.Minute):
		l.t.Fatalf("never heard %q: %+v", content, l.Gateway())
	}
}

func TestSpoiltHandshakeIsSurvived(t *testing.T) {
	for name, fault := range map[string]discordtest.Handshake{
		"opcode 7 deadlocks the library":  {Op: discordtest.OpReconnect},
		"opcode 11 deadlocks the library": {Op: discordtest.OpHeartbeatAck},
		"opcode 9":                        {Op: discordtest.OpInvalidSession},
		"silence":                         {Silent: true},
		"close 4000":                      {Close: 4000},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t, discordtest.Options{})
			l.SpoilHandshakes(fault)
			l.run()
			l.awaitIdentifies(1)
			l.mustHear("hello")
			if got := l.Gateway().Connections; got != 2 {
				t.Errorf("%d connections", got)
			}
		})
	}
}

func TestEventsOfAGapAreReplayed(t *testing.T) {
	for name, cut := range map[string]func(*discordtest.Server){
		"broken":     func(s *discordtest.Server) { s.DropGateway(0) },
		"close 4000": func(s *discordtest.Server) { s.DropGateway(4000) },
		"silent":     (*discordtest.Server).SilenceGateway,
		"opcode 7":   func(s *discordtest.Server) { s.SendOp(discordtest.OpReconnect) },
	} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t, discordtest.Options{Heartbeat: time.Second})
			l.run()
			l.awaitIdentifies(1)
			l.mustHear("before")
			cut(l.Server)
			l.mustHear("in the gap")
			if got := l.Gateway(); got.Identifies != 1 || got.Resumes != 1 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestLostSessionIsReplaced(t *testing.T) {
	for name, lose := range map[string]func(*discordtest.Server){
		"opcode 9": func(s *discordtest.Server) { s.SendOp(discordtest.OpInvalidSession) },
		"close 4007 on resuming": func(s *discordtest.Server) {
			s.SpoilHandshakes(discordtest.Handshake{Close: 4007})
			s.DropGateway(4007)
		},
		"deadlock on resuming": func(s *discordtest.Server) {
			s.SpoilHandshakes(discordtest.Handshake{Op: discordtest.OpReconnect})
			s.DropGateway(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t, discordtest.Options{})
			l.run()
			l.awaitIdentifies(1)
			l.mustHear("before")
			lose(l.Server)
			l.awaitIdentifies(2)
			l.mustHear("after")
			if got := l.Gateway().TooSoon; got != 0 {
				t.Errorf("%d identifies went past the gate", got)
			}
		})
	}
}

func TestFatalCloseEndsTheRetries(t *testing.T) {
	for code, want := range map[int]string{4004: "token", 4011: "SHARD_COUNT", 4014: "Message Content"} {
		t.Run(want, func(t *testing.T) {
			l := newLink(t, discordtest.Options{})
			l.run()
			l.awaitIdentifies(1)
			l.mustHear("before")
			l.SpoilHandshakes(discordtest.Handshake{Close: code})
			l.DropGateway(code)
			if err := <-l.ended; err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrTokenRejected) != (code == 4004) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestStoppingEndsTheSessionAndAPanicDoesNot(t *testing.T) {
	l := newLink(t, discordtest.Options{})
	l.run()
	l.awaitIdentifies(1)
	l.member.Say("panic")
	l.mustHear("still here")
	l.stop()
	if err := <-l.ended; err != nil || l.gateway.Up() {
		t.Errorf("got %v, up %v", err, l.gateway.Up())
	}
	l.Await("the bot to go offline", func() bool { return l.Gateway().Live == 0 })
}

func TestIntentFollowsTheApplicationsFlags(t *testing.T) {
	for name, granted := range map[string]bool{"granted": true, "not granted": false} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t, discordtest.Options{MessageContent: granted})
			var err error
			if l.gateway.Application, err = l.gateway.Client.Application(t.Context()); err != nil {
				t.Fatal(err)
			}
			l.run()
			l.awaitIdentifies(1)
			if asked := l.Gateway().Intents&(1<<15) != 0; asked != granted {
				t.Errorf("asked for Message Content: %v", asked)
			}
		})
	}
}

func TestIdentifiesTakeTurnsByBucket(t *testing.T) {
	inRig(t, Route{}, func(t *testing.T, _ *rig) {
		fake := newFake(t, discordtest.Options{MaxConcurrency: 2})
		gate := &identifyGate{client: clientOf(fake, fake), gap: discordTiming.identifyGap, next: map[int]time.Time{}}
		start := time.Now()
		for shard, want := range []int{0, 0, 5, 5, 11, 11} {
			if _, turn, err := gate.takeTurn(t.Context(), shard); err != nil || int(turn.Sub(start).Seconds()) != want {
				t.Errorf("shard %d goes after %v, %v", shard, turn.Sub(start), err)
			}
		}
	})
}

func TestLastSessionStartsAreNotUsed(t *testing.T) {
	inRig(t, Route{}, func(t *testing.T, r *rig) {
		r.fake.SetStartsLeft(spareStarts)
		time.AfterFunc(time.Hour, func() { r.fake.SetStartsLeft(1000) })
		gate := &identifyGate{client: r.router.Client, log: r.router.Log, gap: time.Minute, next: map[int]time.Time{}}
		start := time.Now()
		if _, err := gate.wait(t.Context(), 0); err != nil || time.Since(start) < time.Hour {
			t.Errorf("went ahead after %v, %v", time.Since(start), err)
		}
	})
}

func TestRejectedTokenIsFatal(t *testing.T) {
	l := newLink(t, discordtest.Options{})
	l.Inject(func(discordtest.Call) discordtest.Fault { return discordtest.Fault{Status: http.StatusUnauthorized} })
	l.run()
	if err := <-l.ended; !errors.Is(err, ErrTokenRejected) {
		t.Errorf("got %v", err)
	}
}
