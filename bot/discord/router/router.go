// Package router hands each event to its handler, and delivers the answer by Discord's rules.
package router

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/bot/discord"
)

const (
	// patience is how long a handler may run before the interaction is deferred.
	patience = time.Second
	// handlerTimeout ends a handler well within the fifteen minutes that an interaction's token lasts.
	handlerTimeout = 2 * time.Minute
	// maxHandlers bounds the work in hand. Past it, an interaction gets Apologies.Busy at once.
	maxHandlers = 512
)

// Router hands each event to its handler, and sends the answer.
type Router struct {
	Sender    Sender
	Routes    discord.Routes
	Apologies discord.Apologies
	Log       *slog.Logger
	// Claim reports whether this process is the first to take up an interaction. Routes marked Once need it.
	Claim func(context.Context, discord.ID) (bool, error)
	// Observe is told of each interaction, with the time that it took to acknowledge.
	Observe func(route string, outcome discord.Outcome, ack time.Duration)

	handlers atomic.Int64
	mu       sync.Mutex
	draining bool
	inHand   sync.WaitGroup
}

// Dispatch takes an event from the gateway, and returns at once.
func (r *Router) Dispatch(event string, data []byte) {
	switch event {
	case "INTERACTION_CREATE":
		r.start(func(ctx context.Context) error {
			request, err := discord.DecodeRequest(data)
			if err != nil {
				return err
			}
			return r.HandleRequest(ctx, request)
		})
	case "MESSAGE_CREATE":
		r.start(func(ctx context.Context) error {
			var message discord.Received
			if err := discord.Decode(data, &message); err != nil {
				return err
			}
			return r.HandleMessage(ctx, message)
		})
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
		if err := discord.Recovering(func() error { return work(ctx) }); err != nil {
			r.Log.Warn("could not answer", "error", err)
		}
	})
}

// HandleRequest answers an interaction, and returns once the answer has been sent.
func (r *Router) HandleRequest(ctx context.Context, request *discord.Request) error {
	received := time.Now()
	route, known := find(r.Routes, request)
	if !known {
		request.Name = "unknown" // it becomes a label of the metrics
		route.Handle = func(context.Context, *discord.Request) (discord.Response, error) {
			return discord.Private(r.Apologies.Unknown), nil
		}
	}
	answer := &answerer{sender: r.Sender, request: request, private: route.Public == nil || !route.Public(request)}
	outcome, err := r.answer(ctx, route, answer)
	switch {
	case errors.Is(err, discord.ErrAnsweredElsewhere):
		outcome, err = discord.Duplicate, nil
	case err != nil:
		outcome, err = discord.Failed, fmt.Errorf("%s: %w", request.Name, err)
	}
	if !answer.deferred() {
		answer.ackedAt = time.Now()
	}
	r.Observe(request.Name, outcome, answer.ackedAt.Sub(received))
	return err
}

type handled struct {
	response discord.Response
	err      error
}

func (r *Router) answer(ctx context.Context, route discord.Route, answer *answerer) (discord.Outcome, error) {
	request := answer.request
	if route.Once {
		if first, err := r.claim(ctx, request.ID); err != nil {
			return r.apologise(ctx, answer, err)
		} else if !first {
			return discord.Duplicate, nil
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
		if request.Kind == discord.CompletionWanted {
			return r.apologise(ctx, answer, discord.ErrBusy) // completions cannot be deferred
		}
		if err := answer.hold(ctx); err != nil {
			return discord.Failed, err
		}
		if result = <-done; result.response.Form != nil {
			result.err = discord.ErrBusy // too late for a form
		}
	}
	if result.err != nil {
		return r.apologise(ctx, answer, result.err)
	}
	err := answer.send(ctx, result.response)
	if _, refused := errors.AsType[*discord.RefusedError](err); refused && !discord.Expired(err) {
		return r.apologise(ctx, answer, err) // AutoMod, say, blocked the answer
	}
	return discord.Answered, err
}

// claim must come before deferring, or one process could win the acknowledgement and the other the work.
func (r *Router) claim(ctx context.Context, id discord.ID) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return r.Claim(ctx, id)
}

func (r *Router) handle(ctx context.Context, route discord.Route, request *discord.Request) (result handled) {
	defer r.handlers.Add(-1)
	if r.handlers.Add(1) > maxHandlers {
		return handled{err: discord.ErrBusy}
	}
	result.err = discord.Recovering(func() (err error) {
		result.response, err = route.Handle(ctx, request)
		return err
	})
	return result
}

func (r *Router) apologise(ctx context.Context, answer *answerer, cause error) (discord.Outcome, error) {
	outcome, apology := r.apology(answer.request.Name, cause)
	return outcome, answer.send(ctx, discord.Private(apology))
}

func (r *Router) apology(route string, cause error) (discord.Outcome, discord.Message) {
	if errors.Is(cause, discord.ErrBusy) || errors.Is(cause, context.DeadlineExceeded) {
		return discord.Busy, r.Apologies.Busy
	}
	r.Log.Error("a handler failed", "route", route, "error", cause)
	return discord.Failed, r.Apologies.Failed
}
