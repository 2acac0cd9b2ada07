package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"mazebot/bot/discord"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errHandshakeHung = errors.New("the gateway did not finish its handshake")

// session is one Discord session of one shard. It lasts through many connections, for as long as it resumes.
type session struct {
	library *discordgo.Session
	timeout time.Duration

	socket    atomic.Pointer[socket]
	resumeURL atomic.Pointer[url.URL] // nil until READY
	ready     chan struct{}           // READY or RESUMED came
	released  chan struct{}           // discordgo has let go of the last connection
}

func (g *Gateway) newSession(shard int, gatewayURL string) *session {
	library, _ := discordgo.New("Bot " + g.Token) // v0.28.1 never fails here
	library.ShouldReconnectOnError = false
	library.StateEnabled = false
	library.SyncEvents = true
	library.LogLevel = discordgo.LogError - 1
	s := &session{library: library, timeout: g.timing.answer, ready: make(chan struct{}, 1), released: make(chan struct{}, 1)}
	library.ShardID, library.ShardCount = shard, g.Shards.Count
	library.Identify.Intents = intents(g.Application)
	library.Client = &http.Client{Transport: knownGateway(gatewayURL)}
	library.Dialer = &websocket.Dialer{
		HandshakeTimeout:  s.timeout,
		Proxy:             s.redirect,
		NetDialContext:    s.dialWith(new(net.Dialer).DialContext),
		NetDialTLSContext: s.dialWith(new(tls.Dialer).DialContext),
	}
	library.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.released) })
	// Only the raw event is sure to be whole.
	library.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		s.note(event)
		g.dispatch(shard, event.Type, event.RawData)
		if event.Type == "READY" || event.Type == "RESUMED" {
			signal(s.ready)
		}
	})
	return s
}

func (s *session) note(event *discordgo.Event) {
	var ready struct {
		ResumeURL string `json:"resume_gateway_url"`
	}
	if event.Type == "READY" && discord.Decode(event.RawData, &ready) == nil {
		if address, err := url.Parse(ready.ResumeURL); err == nil {
			s.resumeURL.Store(address)
		}
	}
}

// redirect is the dialer's proxy hook, the one place where the address can be changed.
// discordgo asks for API version 9, and ignores the address that Discord gives for resuming.
func (s *session) redirect(request *http.Request) (*url.URL, error) {
	request.URL.RawQuery = "v=10&encoding=json"
	if resume := s.resumeURL.Load(); resume != nil && resume.Host != "" {
		request.Host, request.URL.Host, request.URL.Path = resume.Host, resume.Host, resume.Path
	}
	return nil, nil
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

func (s *session) dialWith(dial dialFunc) dialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		opened := &socket{Conn: conn, answerWithin: s.timeout, closed: make(chan struct{})}
		opened.mayIdentify.Store(s.resumeURL.Load() == nil)
		s.socket.Store(opened)
		return opened, nil
	}
}

// open connects, and identifies or resumes. After errHandshakeHung the session must be dropped:
// discordgo deadlocks if opcode 7 or 11 comes during Open, and never frees its lock.
func (s *session) open(ctx context.Context) error {
	failed := make(chan error, 1)
	opened := make(chan struct{})
	go func() {
		if err := discord.Recovering(s.library.Open); err != nil {
			failed <- err
			return
		}
		close(opened)
	}()
	hung := time.After(s.timeout)
	for _, step := range []<-chan struct{}{opened, s.ready} {
		select {
		case <-step:
		case err := <-failed:
			return err
		case <-hung:
			return errHandshakeHung
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// awaitRelease reports whether discordgo let go of the closed connection, after which open may be called again.
func (s *session) awaitRelease(ctx context.Context) bool {
	const closeSleeps = time.Second
	select {
	case <-s.released:
		return true
	case <-time.After(closeSleeps + s.timeout):
	case <-ctx.Done():
	}
	return false
}

func (s *session) resumable() bool {
	last := s.socket.Load()
	return s.resumeURL.Load() != nil && !last.sessionLost.Load()
}

func (s *session) leave() {
	if last := s.socket.Load(); last != nil {
		last.leave()
	}
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// knownGateway answers discordgo's own question for the gateway's address, which the client has asked already.
type knownGateway string

func (k knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body := `{"url":` + strconv.Quote(string(k)) + `}`
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
}
