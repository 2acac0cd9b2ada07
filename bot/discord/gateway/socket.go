package gateway

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// The first bytes of the websocket frames that matter here.
const (
	textFrame  = 0x81
	closeFrame = 0x88
)

var errSocketClosed = errors.New("the gateway connection was given up")

// socket stands between discordgo and the gateway, inside TLS, to stop three things that the library does:
// waiting for ever on a silent peer, closing with code 1000 after a fault (which ends the session, and loses
// the events of the gap), and identifying again at once when told that its session is invalid.
type socket struct {
	net.Conn
	answerWithin time.Duration

	mayIdentify atomic.Bool
	sessionLost atomic.Bool
	awaiting    atomic.Bool
	closeOnce   sync.Once
	closed      chan struct{}
}

// Write sees one whole frame in each call, as that is how the websocket library writes small messages.
func (s *socket) Write(frame []byte) (int, error) {
	switch frame[0] {
	case closeFrame:
		return 0, errors.Join(errSocketClosed, s.Close())
	case textFrame:
		if isIdentify(frame) && !s.mayIdentify.Swap(false) {
			s.sessionLost.Store(true)
			return 0, errors.Join(errSocketClosed, s.Close())
		}
		// Identify, resume and heartbeat are all that the bot sends, and each has an answer.
		if !s.awaiting.Swap(true) {
			if err := s.SetReadDeadline(time.Now().Add(s.answerWithin)); err != nil {
				return 0, err
			}
		}
	}
	return s.Conn.Write(frame)
}

func (s *socket) Read(into []byte) (int, error) {
	n, err := s.Conn.Read(into)
	if err == nil && s.awaiting.Swap(false) {
		err = s.SetReadDeadline(time.Time{})
	}
	return n, err
}

func (s *socket) Close() (err error) {
	s.closeOnce.Do(func() {
		close(s.closed)
		err = s.Conn.Close()
	})
	return err
}

// leave ends the session for good, so that the bot shows as offline at once.
func (s *socket) leave() {
	// A close frame with a mask of zeros and code 1000. If it is lost, Discord times the session out.
	_ = s.SetWriteDeadline(time.Now().Add(time.Second))
	_, _ = s.Conn.Write([]byte{closeFrame, 0x82, 0, 0, 0, 0, 0x03, 0xE8})
	_ = s.Close()
}

func isIdentify(frame []byte) bool {
	const extendedLength = 126
	maskAt := 2
	if frame[1]&0x7F == extendedLength {
		maskAt += 2
	}
	mask, payload := frame[maskAt:maskAt+4], frame[maskAt+4:]
	identify := []byte(`{"op":2,`)
	for i := range identify {
		identify[i] ^= mask[i%4]
	}
	return bytes.HasPrefix(payload, identify)
}
