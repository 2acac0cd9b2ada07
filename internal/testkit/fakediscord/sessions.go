package fakediscord

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

const sessionStarts = 1000

type gatewayState struct {
	sessions     map[string]*session
	connections  []*connection
	identifiedAt map[int]time.Time // by bucket
	startsLeft   int
	handshakes   []Handshake
	counts       GatewayCounts
}

// GatewayCounts says what the bot has done on the gateway.
type GatewayCounts struct {
	Connections, Identifies, Resumes int
	TooSoon                          int // identifies that were refused for coming within five seconds
	Intents                          int // of the last identify
	Live                             int // sessions with a working connection
}

// session outlives its connection, and keeps the events that a resume replays.
type session struct {
	id         string
	shard      [2]int
	sequence   int
	backlog    [][]byte // the latest events, ending with sequence
	connection *connection
	sink       func(event string, data []byte)
}

// Gateway gives the counts so far.
func (s *Server) Gateway() GatewayCounts {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := s.gateway.counts
	for _, session := range s.gateway.sessions {
		if session.connection != nil && !session.connection.silent {
			counts.Live++
		}
	}
	return counts
}

// Subscribe starts a session with no socket: sink, which must not block, gets READY and every event until stop is called.
func (s *Server) Subscribe(sink func(event string, data []byte)) (stop func()) {
	s.mu.Lock()
	defer s.unlock()
	started := &session{shard: [2]int{0, 1}, sink: sink}
	s.start(started)
	return func() {
		s.mu.Lock()
		defer s.unlock()
		delete(s.gateway.sessions, started.id)
	}
}

// ForgetIdentifies stands for five seconds passing, so that a restarted program need not wait to identify.
func (s *Server) ForgetIdentifies() {
	s.mu.Lock()
	defer s.unlock()
	clear(s.gateway.identifiedAt)
}

// SetStartsLeft sets how many sessions the bot may still start today.
func (s *Server) SetStartsLeft(n int) {
	s.mu.Lock()
	defer s.unlock()
	s.gateway.startsLeft = n
}

func (s *Server) gatewayURL(purpose string) string {
	return strings.Replace(s.URL, "http", "ws", 1) + "/gateway/" + purpose + "/"
}

func (s *Server) getGateway(*request) reply {
	return ok(object{
		"url": s.gatewayURL("identify"), "shards": max(1, s.options.Shards),
		"session_start_limit": object{
			"total": sessionStarts, "remaining": s.gateway.startsLeft, "reset_after": 100, "max_concurrency": max(1, s.options.MaxConcurrency),
		},
	})
}

func (s *Server) start(started *session) {
	started.id = s.newID()
	s.gateway.sessions[started.id] = started
	guilds := []object{}
	var served []*Guild
	for _, guild := range s.guilds {
		if !guild.botAbsent && started.serves(guild.ID) {
			served = append(served, guild)
			guilds = append(guilds, object{"id": guild.ID, "unavailable": true})
		}
	}
	started.emit("READY", encode(object{
		"v": 10, "user": botUser, "guilds": guilds, "session_id": started.id, "shard": started.shard,
		"resume_gateway_url": s.gatewayURL("resume"), "application": object{"id": ApplicationID},
	}))
	for _, guild := range served {
		started.emit("GUILD_CREATE", encode(guild.json()))
	}
}

// serves applies Discord's formula. Direct messages, with no server, go to shard 0.
func (s *session) serves(guildID string) bool {
	return int(number(guildID)>>22)%s.shard[1] == s.shard[0]
}

// dispatch gives the event to every session of its shard, as Discord may where two processes overlap.
func (s *Server) dispatch(guildID, event string, data object) {
	encoded := encode(data)
	for _, session := range s.gateway.sessions {
		if session.serves(guildID) {
			session.emit(event, encoded)
		}
	}
}

func (s *session) emit(event string, data json.RawMessage) {
	if s.sink != nil {
		s.sink(event, data)
		return
	}
	const keep = 10_000
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, event, s.sequence, data)
	s.backlog = append(s.backlog[max(0, len(s.backlog)-keep):], frame)
	if s.connection != nil {
		s.connection.send(frame)
	}
}

func encode(value any) json.RawMessage {
	data, _ := json.Marshal(value) // only plain values go in
	return data
}
