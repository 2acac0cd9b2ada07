package router

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"mazebot/bot/discord"
)

// maxFirstUpload is the most that goes with a first answer. More could outlast Discord's three seconds on a slow line.
const maxFirstUpload = 512 << 10

var errTooManyMessages = errors.New("the answer has more messages than Discord allows from an account")

// answerer carries one interaction through Discord's rules for answers.
type answerer struct {
	sender  Sender
	log     *slog.Logger
	request *discord.Request
	private bool // what a placeholder would be; Discord fixes that when it is made

	ackedAt   time.Time
	delivered bool // a message has been sent, which nothing may now replace
	followUps int
}

func (a *answerer) acked() bool { return !a.ackedAt.IsZero() }

// hold acknowledges the interaction, which buys fifteen minutes for the real answer.
// Completions cannot be deferred, so they get an empty list.
func (a *answerer) hold(ctx context.Context) error {
	if a.request.Kind == discord.CompletionWanted {
		return a.respond(ctx, discord.Suggest(nil))
	}
	return a.noteAck(a.sender.Defer(ctx, a.request, a.private))
}

func (a *answerer) respond(ctx context.Context, response discord.Response) error {
	if a.acked() {
		return nil
	}
	return a.noteAck(a.sender.Respond(ctx, a.request, response))
}

func (a *answerer) noteAck(err error) error {
	if err == nil {
		a.ackedAt = time.Now()
	}
	return err
}

// send delivers a response, after anything that was delivered before.
func (a *answerer) send(ctx context.Context, response discord.Response) error {
	if a.request.Kind == discord.CompletionWanted || response.Form != nil {
		return a.respond(ctx, response)
	}
	for i, message := range response.Messages {
		var err error
		switch last := i == len(response.Messages)-1; {
		case !a.delivered:
			err = a.sendFirst(ctx, message, response.InPlace)
		case !last && a.request.Place.FromAccount() && a.followUps == discord.MaxFollowUps-1:
			err = errTooManyMessages // the last follow-up is kept for saying so
		default:
			err = a.followUp(ctx, message)
		}
		if err != nil {
			return err
		}
		a.delivered = true
	}
	return nil
}

func (a *answerer) sendFirst(ctx context.Context, message discord.Message, inPlace bool) error {
	size := 0
	for _, file := range message.Files {
		size += len(file.Data)
	}
	if !a.acked() && size > maxFirstUpload {
		a.private = message.Private
		if err := a.hold(ctx); err != nil {
			return err
		}
	}
	switch {
	case !a.acked():
		return a.respond(ctx, discord.Response{Messages: []discord.Message{message}, InPlace: inPlace})
	case inPlace:
		return a.sender.EditAnswer(ctx, a.request, message)
	case a.request.FromMessage():
		return a.followUp(ctx, message)
	case message.Private == a.private || a.request.ForcedPrivate():
		return a.sender.EditAnswer(ctx, a.request, message)
	}
	// The placeholder has the wrong audience, and a first follow-up would only fill it. So fill it, follow up, remove it.
	if err := a.sender.EditAnswer(ctx, a.request, discord.Message{Content: "…"}); err != nil {
		return err
	}
	if err := a.followUp(ctx, message); err != nil {
		return err
	}
	if err := a.sender.DeleteAnswer(ctx, a.request); err != nil {
		a.log.Warn("a placeholder stays above its answer", "route", a.request.Name, "error", err)
	}
	return nil
}

func (a *answerer) followUp(ctx context.Context, message discord.Message) error {
	err := a.sender.FollowUp(ctx, a.request, message)
	if err == nil {
		a.followUps++
	}
	return err
}

// canExplain reports whether an apology may follow a failure to send. It may not where the failed
// message could have arrived after all, and the apology would replace it.
func (a *answerer) canExplain(err error) bool {
	if _, refused := errors.AsType[*discord.RefusedError](err); refused {
		return !discord.Expired(err)
	}
	return a.delivered || a.acked() && a.request.FromMessage()
}
