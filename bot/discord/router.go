package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// patience is how long a handler may run before the interaction is deferred.
	patience = time.Second
	// handlerTimeout ends a handler well within the fifteen minutes that an interaction's token lasts.
	handlerTimeout = 2 * time.Minute
	// maxHandlers bounds the work in hand. Past it, an interaction gets Apologies.Busy at once.
	maxHandlers = 512
)

// Outcome says how an interaction ended.
type Outcome string

// The outcomes.
const (
	Answered  Outcome = "answered"
	Busy      Outcome = "busy"
	Failed    Outcome = "failed"
	Duplicate Outcome = "duplicate" // another process took it
)

// Apologies are the router's words for when a handler has none.
type Apologies struct {
	Busy, Failed, Unknown Message
	// Plain rewrites a reply for a channel where the bot may send nothing but text.
	Plain func(Message) Message
}

// Router hands each event to its handler, and sends the answer.
type Router struct {
	Client    *Client
	Routes    Routes
	Apologies Apologies
	Log       *slog.Logger
	// Claim reports whether this process is the first to take up an interaction. Routes marked Once need it.
	Claim func(context.Context, ID) (bool, error)
	// Observe is told of each interaction, with the time that it took to acknowledge.
	Observe func(route string, outcome Outcome, ack time.Duration)

	handlers atomic.Int64
	mu       sync.Mutex
	draining bool
	inHand   sync.WaitGroup
}

// Dispatch takes an event from the gateway, and returns at once.
func (r *Router) Dispatch(event string, data []byte) {
	switch event {
	case "INTERACTION_CREATE":
		received := time.Now()
		r.start(func(ctx context.Context) error { return r.onInteraction(ctx, data, received) })
	case "MESSAGE_CREATE":
		r.start(func(ctx context.Context) error { return r.onMessage(ctx, data) })
	}
}

// Drain stops taking events, and waits until the work in hand is done.
func (r *Router) Drain() {
	r.mu.Lock()
	r.draining = true
	r.mu.Unlock()
	r.inHand.Wait()
}

func (r *Router) start(work func(context.Context) error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.draining {
		return
	}
	r.inHand.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*handlerTimeout)
		defer cancel()
		if err := Recovering(func() error { return work(ctx) }); err != nil {
			r.Log.Warn("could not answer", "error", err)
		}
	})
}

// Recovering runs work, and turns a panic into an error. discordgo would let one end the program.
func Recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

func (r *Router) onInteraction(ctx context.Context, data []byte, received time.Time) error {
	request, err := decodeRequest(data)
	if err != nil {
		return err
	}
	route, known := r.Routes.find(request)
	if !known {
		request.route = "unknown" // it becomes a label of the metrics
		route.Handle = func(context.Context, *Request) (Response, error) { return Whisper(r.Apologies.Unknown), nil }
	}
	answer := &answerer{client: r.Client, request: request, private: route.Public == nil || !route.Public(request)}
	outcome, err := r.answer(ctx, route, answer)
	switch {
	case errors.Is(err, errAnsweredElsewhere):
		outcome, err = Duplicate, nil
	case err != nil:
		outcome, err = Failed, fmt.Errorf("%s: %w", request.route, err)
	}
	if !answer.deferred() {
		answer.ackedAt = time.Now()
	}
	r.Observe(request.route, outcome, answer.ackedAt.Sub(received))
	return err
}

type handled struct {
	response Response
	err      error
}

func (r *Router) answer(ctx context.Context, route Route, answer *answerer) (Outcome, error) {
	request := answer.request
	if route.Once {
		if first, err := r.claim(ctx, request.ID); err != nil {
			return r.apologise(ctx, answer, err)
		} else if !first {
			return Duplicate, nil
		}
	}
	handlerCtx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	done := make(chan handled, 1)
	go func() { done <- r.handle(handlerCtx, route, request) }()

	var result handled
	select {
	case result = <-done:
	case <-time.After(patience):
		if request.kind == discordgo.InteractionApplicationCommandAutocomplete {
			return r.apologise(ctx, answer, ErrBusy) // completions cannot be deferred
		}
		if err := answer.hold(ctx); err != nil {
			return Failed, err
		}
		if result = <-done; result.response.Form != nil {
			result.err = ErrBusy // too late for a form
		}
	}
	if result.err != nil {
		return r.apologise(ctx, answer, result.err)
	}
	err := answer.send(ctx, result.response)
	if _, refused := errors.AsType[*RefusedError](err); refused && !refusedWith(err, discordgo.ErrCodeUnknownInteraction) {
		return r.apologise(ctx, answer, err) // AutoMod, say, blocked the answer
	}
	return Answered, err
}

// claim must come before deferring, or one process could win the acknowledgement and the other the work.
func (r *Router) claim(ctx context.Context, id ID) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return r.Claim(ctx, id)
}

func (r *Router) handle(ctx context.Context, route Route, request *Request) (result handled) {
	defer r.handlers.Add(-1)
	if r.handlers.Add(1) > maxHandlers {
		return handled{err: ErrBusy}
	}
	result.err = Recovering(func() (err error) {
		result.response, err = route.Handle(ctx, request)
		return err
	})
	return result
}

func (r *Router) apologise(ctx context.Context, answer *answerer, cause error) (Outcome, error) {
	outcome, apology := r.apology(answer.request.route, cause)
	return outcome, answer.send(ctx, Whisper(apology))
}

func (r *Router) apology(route string, cause error) (Outcome, Message) {
	if errors.Is(cause, ErrBusy) || errors.Is(cause, context.DeadlineExceeded) {
		return Busy, r.Apologies.Busy
	}
	r.Log.Error("a handler failed", "route", route, "error", cause)
	return Failed, r.Apologies.Failed
}
