package gateway

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"mazebot/bot/discord"
)

// The first bytes of the websocket frames that matter here.
const (
	textFrame  = 0x81
	closeFrame = 0x88
)

// The opcodes with which Discord ends a connection.
const (
	opReconnect      = 7
	opInvalidSession = 9
)

// maxFrame is far above the largest event. It keeps a broken length from taking all the memory.
const maxFrame = 64 << 20

// Why a connection ended, where it was not the network or a close code.
var (
	errReconnect    = errors.New("the gateway asked for a new connection")
	errSessionLost  = errors.New("the gateway no longer knows the session")
	errSocketClosed = errors.New("the gateway connection was given up")
)

// socket stands between discordgo and the gateway, inside TLS. It sees each frame first, so that it can:
//   - give up on a silent peer, for which the library would wait for ever;
//   - keep why the connection ended, which the library only logs;
//   - end the connection itself on opcodes 7 and 9, where the library may deadlock, or identifies again at once;
//   - stop the library from closing with code 1000, which ends the session and loses the events of the gap.
type socket struct {
	net.Conn
	answerWithin time.Duration
	awaiting     atomic.Bool // something was sent, and nothing has come since
	heard        atomic.Bool // something has come since checkPeer last looked

	incoming *bufio.Reader
	upgraded bool   // the HTTP answer that opens a websocket has been read
	unread   []byte // what is left of the last frame

	closeOnce sync.Once
	closed    chan struct{}
	cause     error // may be read once closed is
}

func newSocket(conn net.Conn, answerWithin time.Duration) *socket {
	return &socket{Conn: conn, answerWithin: answerWithin, incoming: bufio.NewReader(conn), closed: make(chan struct{})}
}

// Write sees one whole frame in each call, as that is how the websocket library writes small messages.
func (s *socket) Write(frame []byte) (int, error) {
	if frame[0] == closeFrame {
		return 0, s.end(errSocketClosed)
	}
	// Identify, resume and heartbeat are all that the bot sends, and each has an answer.
	if frame[0] == textFrame && !s.awaiting.Swap(true) {
		if err := s.SetReadDeadline(time.Now().Add(s.answerWithin)); err != nil {
			return 0, s.end(err)
		}
	}
	n, err := s.Conn.Write(frame)
	if err != nil {
		return n, s.end(fmt.Errorf("writing to the gateway: %w", err))
	}
	return n, nil
}

func (s *socket) Read(into []byte) (int, error) {
	if len(s.unread) == 0 {
		next := s.nextFrame
		if !s.upgraded {
			next = s.upgradeAnswer
		}
		data, err := next()
		if err == nil && s.awaiting.Swap(false) {
			err = s.SetReadDeadline(time.Time{})
		}
		if err != nil {
			return 0, s.end(fmt.Errorf("reading from the gateway: %w", err))
		}
		s.unread = data
		s.heard.Store(true)
	}
	n := copy(into, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// upgradeAnswer reads the head of the HTTP answer, after which come frames.
func (s *socket) upgradeAnswer() ([]byte, error) {
	var head []byte
	for !bytes.HasSuffix(head, []byte("\r\n\r\n")) {
		line, err := s.incoming.ReadSlice('\n')
		if err != nil {
			return nil, err
		}
		if head == nil && !bytes.Contains(line, []byte(" 101")) {
			return nil, fmt.Errorf("it answered %q", bytes.TrimSpace(line))
		}
		head = append(head, line...)
	}
	s.upgraded = true
	return head, nil
}

// checkPeer sends a heartbeat of its own if nothing has come since the last call. Discord's rhythm of about 41 seconds
// would leave a silent connection unnoticed for that long. A failure closes the socket.
func (s *socket) checkPeer(sequence int64) {
	if s.heard.Swap(false) {
		return
	}
	const masked = 0x80
	heartbeat := fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence)
	_, _ = s.Write(append([]byte{textFrame, masked | byte(len(heartbeat)), 0, 0, 0, 0}, heartbeat...)) // with a mask of zeros
}

// nextFrame reads one whole frame (RFC 6455, section 5.2). It fails if that frame ends the connection.
func (s *socket) nextFrame() ([]byte, error) {
	head, err := s.incoming.Peek(2)
	if err != nil {
		return nil, err
	}
	// The lengths 126 and 127 say that the real one follows, in two or in eight bytes.
	length, headSize := uint64(head[1]), 2
	if length >= 126 {
		headSize = 4 + 6*int(head[1]&1)
		if head, err = s.incoming.Peek(headSize); err != nil {
			return nil, err
		}
		length = 0
		for _, b := range head[2:] {
			length = length<<8 | uint64(b)
		}
	}
	if length > maxFrame {
		return nil, fmt.Errorf("a frame of %d bytes", length)
	}
	frame := make([]byte, headSize+int(length))
	if _, err := io.ReadFull(s.incoming, frame); err != nil {
		return nil, err
	}
	switch payload := frame[headSize:]; frame[0] {
	case closeFrame:
		return nil, closeError(payload)
	case textFrame:
		disguise(payload)
		return frame, endingIn(payload)
	}
	return frame, nil
}

func closeError(payload []byte) error {
	if len(payload) < 2 {
		return &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	}
	return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload)), Text: string(payload[2:])}
}

// endingIn gives the error for an opcode that ends the connection, or nil for any other payload.
func endingIn(payload []byte) error {
	const longest = 64 // {"t":null,"s":null,"op":9,"d":false}, with room for spaces
	var message struct {
		Op        int  `json:"op"`
		Resumable bool `json:"d"`
	}
	if len(payload) > longest {
		return nil
	}
	if err := discord.Decode(payload, &message); err != nil {
		return err
	}
	switch {
	case message.Op == opReconnect, message.Op == opInvalidSession && message.Resumable:
		return errReconnect
	case message.Op == opInvalidSession:
		return errSessionLost
	}
	return nil
}

// disguise turns the first letter of an event's name to lower case. discordgo then passes the event on without
// decoding it into structs that nothing uses. READY is left alone, as the library takes the session's id from it.
// If Discord stopped sending the name first, only the saving would be lost.
func disguise(payload []byte) {
	name, isEvent := bytes.CutPrefix(payload, []byte(`{"t":"`))
	if isEvent && len(name) > 0 && !bytes.HasPrefix(name, []byte(`READY"`)) {
		name[0] |= 'a' - 'A'
	}
}

// end closes the socket, and gives the first cause that it was closed for.
func (s *socket) end(cause error) error {
	s.closeOnce.Do(func() {
		s.cause = cause
		close(s.closed)
		_ = s.Conn.Close() // nothing more is wanted from it
	})
	return s.cause
}

func (s *socket) Close() error {
	_ = s.end(errSocketClosed)
	return nil
}

// leave ends the session for good, so that the bot shows as offline at once.
func (s *socket) leave() {
	// A close frame with a mask of zeros and code 1000. If it is lost, Discord times the session out.
	_ = s.SetWriteDeadline(time.Now().Add(time.Second))
	_, _ = s.Conn.Write([]byte{closeFrame, 0x82, 0, 0, 0, 0, 0x03, 0xE8})
	_ = s.Close()
}
