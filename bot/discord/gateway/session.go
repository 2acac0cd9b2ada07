package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"mazebot/bot/discord"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errLibraryHung = errors.New("the gateway, or discordgo, did not finish opening or closing the connection")

// session is one Discord session of one shard. It lasts through many connections, for as long as it resumes.
type session struct {
	library *discordgo.Session
	timeout time.Duration

	socket    atomic.Pointer[socket]
	resumeURL atomic.Pointer[url.URL] // nil until READY
	sequence  atomic.Int64            // of the latest event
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
	library.Identify.Compress = false // the socket reads the frames
	library.Client = &http.Client{Transport: knownGateway(gatewayURL)}
	library.Dialer = &websocket.Dialer{
		HandshakeTimeout:  s.timeout,
		Proxy:             s.redirect,
		NetDialContext:    s.dialWith(new(net.Dialer).DialContext),
		NetDialTLSContext: s.dialWith(new(tls.Dialer).DialContext),
	}
	library.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.released) })
	// Only the raw event is sure to be whole: discordgo's structs lose whatever holds a newer component.
	library.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		name := strings.ToUpper(event.Type) // see disguise
		s.note(event)
		g.dispatch(shard, name, event.RawData)
		if name == "READY" || name == "RESUMED" {
			signal(s.ready)
		}
	})
	return s
}

func (s *session) note(event *discordgo.Event) {
	s.sequence.Store(event.Sequence)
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
		opened := newSocket(conn, s.timeout)
		s.socket.Store(opened)
		return opened, nil
	}
}

// open connects, and identifies or resumes. After errLibraryHung the session must be dropped:
// discordgo deadlocks if opcode 11 comes during Open, and never frees its lock.
func (s *session) open(ctx context.Context) error {
	select {
	case <-s.ready: // left by a connection that ended as it opened
	default:
	}
	opened := make(chan error, 1)
	go func() { opened <- discord.Recovering(s.library.Open) }()
	hung := time.After(s.timeout)
	select {
	case err := <-opened:
		if err != nil {
			return err
		}
	case <-hung:
		return errLibraryHung
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-s.ready:
		return nil
	case <-s.socket.Load().closed:
		return s.awaitEnd(ctx)
	case <-hung:
		return errLibraryHung
	case <-ctx.Done():
		return ctx.Err()
	}
}

// awaitEnd is for a connection that has closed. It gives the cause once discordgo has let go of it,
// after which open may be called again.
func (s *session) awaitEnd(ctx context.Context) error {
	const closeSleeps = time.Second // discordgo's Close sleeps this long
	select {
	case <-s.released:
		return s.socket.Load().cause
	case <-time.After(closeSleeps + s.timeout):
		return errors.Join(s.socket.Load().cause, errLibraryHung)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// resumable reports whether the session can go on after its connection has ended for this cause.
func (s *session) resumable(cause error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	return s.resumeURL.Load() != nil && !errors.Is(cause, errSessionLost) && !errors.Is(cause, errLibraryHung) &&
		!slices.Contains([]int{notAuthenticated, invalidSequence, timedOut}, closeCode(cause))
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
