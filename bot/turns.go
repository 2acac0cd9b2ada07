package bot

import (
	"context"
	"sync"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// turns lets each member do one thing at a time. Put before a first-come queue, it makes members alternate there,
// however much one of them has asked for.
type turns struct {
	longestLine int // of one member's requests, with the one whose turn it is

	mu    sync.Mutex
	lines map[game.UserID]*line
}

type line struct {
	length int
	turn   chan struct{} // full while a request has the turn
}

func newTurns(longestLine int) *turns {
	return &turns{longestLine: longestLine, lines: map[game.UserID]*line{}}
}

// take waits for the member's earlier requests. Unless it fails, end must follow.
func (t *turns) take(ctx context.Context, user game.UserID) (end func(), err error) {
	l, err := t.join(user)
	if err != nil {
		return nil, err
	}
	select {
	case l.turn <- struct{}{}:
		return func() {
			<-l.turn
			t.leave(user)
		}, nil
	case <-ctx.Done():
		t.leave(user)
		return nil, ctx.Err()
	}
}

func (t *turns) join(user game.UserID) (*line, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.lines[user]
	if l == nil {
		l = &line{turn: make(chan struct{}, 1)}
		t.lines[user] = l
	}
	if l.length == t.longestLine {
		return nil, discord.ErrBusy
	}
	l.length++
	return l, nil
}

func (t *turns) leave(user game.UserID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.lines[user]
	if l.length--; l.length == 0 {
		delete(t.lines, user)
	}
}

// pressesAMember is how many of one member's presses may wait. Fast play has two or three.
const pressesAMember = 32

// oneAtATime makes a feature's routes take turns. It is for those that store a little and may draw a board:
// a member's burst of them would otherwise stand before everyone else's presses.
func (t *turns) oneAtATime(routes discord.Routes) discord.Routes {
	return wrapRoutes(routes, func(handle discord.Handler) discord.Handler {
		return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
			end, err := t.take(ctx, userOf(r))
			if err != nil {
				return discord.Response{}, err
			}
			defer end()
			return handle(ctx, r)
		}
	})
}
