// Package fakediscord is a loopback Discord, REST and gateway, that refuses what Discord refuses.
// It shares no code with the bot, so that a misreading of the API in one is not repeated in the other.
package fakediscord

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// What the fake knows the bot by.
const (
	Token         = "MTAwMDAw.fake.token-that-must-never-reach-a-log"
	ApplicationID = "100000000000000001"
	BotID         = "100000000000000002"
)

// Options shape a fake.
type Options struct {
	// Fail reports a misuse of the fake, or a wait in vain, and does not return. Tests pass t.Fatalf.
	Fail func(format string, args ...any)
	// SchemaFile is Discord's openapi.json. Where it is absent, only the checks written here apply.
	SchemaFile     string
	MessageContent bool          // the application has that intent
	AccountInstall bool          // members may install it on their accounts, and all have
	NoBotScope     bool          // its Default Install Settings lack the bot scope
	OwnerOnly      bool          // Public Bot is off
	CodeGrant      bool          // Requires OAuth2 Code Grant is on
	EntryPoint     bool          // it has an Activity, which a command of its own starts
	Shards         int           // how many to recommend; 1 if zero
	MaxConcurrency int           // identifies in five seconds; 1 if zero
	Heartbeat      time.Duration // Discord's 41.25 seconds if zero
}

// Server is the fake. Use it over the network after Listen, or in memory through RoundTrip and Subscribe.
type Server struct {
	URL string

	options  Options
	schema   *schema
	mux      *http.ServeMux
	network  *httptest.Server
	silences atomic.Int64 // how often SilenceConnections has been called

	mu           sync.Mutex
	changed      chan struct{}
	lastID       int64
	lastTimeless int64
	commands     []command
	forms        map[string]string // what each form first held, by its id
	guilds       []*Guild
	channels     map[string]*Channel
	interactions map[string]*Interaction // by token
	downloads    map[string][]byte
	nonces       map[string]*Message
	violations   []string
	fault        func(Call) Fault
	recent       []time.Time // the last second's requests that count toward the global limit
	peakRate     int
	buckets      map[string]bucket
	statuses     map[int]int // how often each was answered
	hostAhead    time.Duration
	gateway      gatewayState
}

// New returns a fake with no servers in it.
func New(options Options) *Server {
	s := &Server{
		URL: "http://discord.invalid", options: options, mux: http.NewServeMux(), changed: make(chan struct{}),
		channels: map[string]*Channel{}, interactions: map[string]*Interaction{},
		buckets: map[string]bucket{}, forms: map[string]string{}, statuses: map[int]int{},
		downloads: map[string][]byte{}, nonces: map[string]*Message{},
		gateway: gatewayState{sessions: map[string]*session{}, identifiedAt: map[int]time.Time{}, startsLeft: sessionStarts},
	}
	var err error
	if s.schema, err = loadSchema(options.SchemaFile); err != nil {
		options.Fail("loading the schema: %v", err)
	}
	if options.EntryPoint {
		s.commands = []command{{Kind: entryPoint, Name: "launch", Description: "Start the Activity", Handler: 2, ID: "1"}}
	}
	s.addRoutes()
	return s
}

// RoundTrip serves a request with no network, so that a test can run under a fake clock.
func (s *Server) RoundTrip(request *http.Request) (response *http.Response, err error) {
	defer func() {
		if cause := recover(); cause == http.ErrAbortHandler { //nolint:errorlint // panics are not wrapped
			err = http.ErrAbortHandler
		} else if cause != nil {
			panic(cause)
		}
	}()
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	if request.Body == nil {
		request.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	s.mux.ServeHTTP(recorder, request)
	return recorder.Result(), request.Context().Err()
}

// Violations lists what the bot did that a correct one never does, such as sending an invalid body.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

// SetHostAhead makes the dates of the fake's answers say that the bot's clock is ahead by so much.
func (s *Server) SetHostAhead(ahead time.Duration) {
	s.mu.Lock()
	defer s.unlock()
	s.hostAhead = ahead
}

// Await returns once done reports true. It asks again whenever something has happened in the fake.
func (s *Server) Await(what string, done func() bool) {
	timeout := time.After(awaitTimeout)
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		if done() {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			s.options.Fail("waited in vain for %s; violations: %q", what, s.Violations())
		}
	}
}

const awaitTimeout = 90 * time.Second

// unlock releases the fake's lock after a change, and wakes whoever waits for one.
func (s *Server) unlock() {
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

const epochMillis = 1420070400000

func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, (time.Now().UnixMilli()-epochMillis)<<22)
	return strconv.FormatInt(s.lastID, 10)
}

// newTimelessID is for what the fake makes unasked, so that the ids of a test's servers, channels and members,
// which stored fixtures name, depend on that test alone.
func (s *Server) newTimelessID() string {
	s.lastTimeless++
	return strconv.FormatInt(2e17+s.lastTimeless, 10)
}

func number(id string) int64 {
	n, _ := strconv.ParseInt(id, 10, 64) // 0 is no id
	return n
}

// object is a JSON object.
type object = map[string]any
