package fakediscord

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	OpReconnect      = 7
	OpInvalidSession = 9
	opHello          = 10
	OpHeartbeatAck   = 11
)

// Handshake is a fault in one attempt to connect.
type Handshake struct {
	Silent bool // not even hello is sent
	Op     int  // sent in answer to identify or resume
	Close  int  // the code to close with in answer to them
}

type connection struct {
	socket  *websocket.Conn
	outbox  chan []byte
	session *session
	fault   Handshake
	resumes bool // it came to the address for resuming
	silent  bool
}

func (c *connection) send(frame []byte) {
	if c.silent {
		return
	}
	select {
	case c.outbox <- frame:
	default:
		c.close(0) // a reader this far behind is as good as gone
	}
}

func (c *connection) sendOp(op int, data any) { c.send(encode(object{"op": op, "d": data})) }

// close ends the connection with a code, or breaks it if that is 0.
func (c *connection) close(code int) {
	c.silent = true
	if code == 0 {
		_ = c.socket.Close() // the other end may be gone already
		return
	}
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
}

// SpoilHandshakes gives the next connections one fault each.
func (s *Server) SpoilHandshakes(faults ...Handshake) {
	s.mu.Lock()
	defer s.unlock()
	s.gateway.handshakes = append(s.gateway.handshakes, faults...)
}

// DropGateway closes every connection with a code, or breaks them if that is 0.
func (s *Server) DropGateway(code int) { s.eachConnection(func(c *connection) { c.close(code) }) }

// SilenceGateway leaves every connection open, but sends nothing more on it.
func (s *Server) SilenceGateway() { s.eachConnection(func(c *connection) { c.silent = true }) }

// SendOp sends OpReconnect or OpInvalidSession on every connection.
func (s *Server) SendOp(op int) {
	s.eachConnection(func(c *connection) {
		c.sendOp(op, false)
		if op == OpInvalidSession && c.session != nil {
			delete(s.gateway.sessions, c.session.id)
		}
	})
}

// InvalidateResumably sends OpInvalidSession with "d": true on every connection, and nothing more. The sessions stay.
func (s *Server) InvalidateResumably() {
	s.eachConnection(func(c *connection) {
		c.sendOp(OpInvalidSession, true)
		c.silent = true
	})
}

func (s *Server) eachConnection(do func(*connection)) {
	s.mu.Lock()
	defer s.unlock()
	for _, c := range s.gateway.connections {
		do(c)
	}
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &connection{socket: socket, outbox: make(chan []byte, 1<<15), resumes: r.PathValue("purpose") == "resume"}
	go func() {
		for frame := range c.outbox {
			_ = socket.WriteMessage(websocket.TextMessage, frame) // the reading side notices a dead socket
		}
	}()
	s.greet(c, r.URL.Query().Get("v"))
	for {
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		if err := socket.ReadJSON(&frame); err != nil {
			s.hangUp(c, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		s.receive(c, frame.Op, frame.Data)
	}
}

func (s *Server) greet(c *connection, version string) {
	s.mu.Lock()
	defer s.unlock()
	g := &s.gateway
	g.counts.Connections++
	g.connections = append(g.connections, c)
	if len(g.handshakes) > 0 {
		c.fault, g.handshakes = g.handshakes[0], g.handshakes[1:]
	}
	if c.silent = c.fault.Silent; version != "10" {
		c.close(4012)
	}
	c.sendOp(opHello, object{"heartbeat_interval": cmp.Or(s.options.Heartbeat, 41250*time.Millisecond).Milliseconds()})
}

func (s *Server) hangUp(c *connection, endsSession bool) {
	s.mu.Lock()
	defer s.unlock()
	c.close(0)
	close(c.outbox)
	s.gateway.connections = slices.DeleteFunc(s.gateway.connections, func(other *connection) bool { return other == c })
	if c.session != nil && c.session.connection == c {
		if c.session.connection = nil; endsSession {
			delete(s.gateway.sessions, c.session.id)
		}
	}
}

type credentials struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

func (s *Server) receive(c *connection, op int, data []byte) {
	s.mu.Lock()
	defer s.unlock()
	var sent credentials
	switch {
	case c.silent:
	case op == opHeartbeat:
		c.sendOp(OpHeartbeatAck, nil)
	case op != opIdentify && op != opResume || json.Unmarshal(data, &sent) != nil:
		s.violate("gateway opcode %d", op)
		c.close(4001)
	case c.fault.Op != 0:
		c.sendOp(c.fault.Op, nil)
	case c.fault.Close != 0:
		c.close(c.fault.Close)
	case sent.Token != "Bot "+Token && sent.Token != Token:
		c.close(4004)
	case op == opIdentify:
		s.identify(c, sent)
	default:
		s.resume(c, sent)
	}
}

func (s *Server) identify(c *connection, sent credentials) {
	const members, presences, messageContent = 1 << 1, 1 << 8, 1 << 15
	g := &s.gateway
	g.counts.Intents = sent.Intents
	shard := *cmp.Or(sent.Shard, &[2]int{0, 1})
	bucket := shard[0] % max(1, s.options.MaxConcurrency)
	switch {
	case sent.Intents&(members|presences) != 0 || sent.Intents&messageContent != 0 && !s.options.MessageContent:
		s.violate("intents %b include one that the application lacks", sent.Intents)
		c.close(4014)
	case shard[0] < 0 || shard[0] >= shard[1]:
		c.close(4010)
	case g.startsLeft == 0:
		s.violate("the day's session starts are used up, so the token is reset")
		c.close(4004)
	case time.Since(g.identifiedAt[bucket]) < 5*time.Second:
		g.counts.TooSoon++
		c.sendOp(OpInvalidSession, false)
	default:
		g.identifiedAt[bucket] = time.Now()
		g.counts.Identifies++
		g.startsLeft--
		c.session = &session{shard: shard, connection: c}
		s.start(c.session)
	}
}

func (s *Server) resume(c *connection, sent credentials) {
	resumed := s.gateway.sessions[sent.SessionID]
	if resumed == nil || !c.resumes || resumed.sequence-sent.Sequence > len(resumed.backlog) {
		c.sendOp(OpInvalidSession, false)
		return
	}
	if sent.Sequence > resumed.sequence {
		c.close(4007)
		return
	}
	s.gateway.counts.Resumes++
	c.session, resumed.connection = resumed, c
	for _, frame := range resumed.backlog[len(resumed.backlog)-(resumed.sequence-sent.Sequence):] {
		c.send(frame)
	}
	resumed.emit("RESUMED", encode(object{}))
}
