package router

import (
	"context"
	"time"

	"mazebot/bot/discord"
)

// maxFirstUpload is the most that goes with a first answer. More could outlast Discord's three seconds on a slow line.
const maxFirstUpload = 512 << 10

// answerer carries one interaction through Discord's rules for answers.
type answerer struct {
	sender  Sender
	request *discord.Request
	private bool // what a placeholder would be; Discord fixes that when it is made
	ackedAt time.Time
}

func (a *answerer) deferred() bool { return !a.ackedAt.IsZero() }

// hold acknowledges the interaction, which buys fifteen minutes for the real answer.
func (a *answerer) hold(ctx context.Context) error {
	return a.noteAck(a.sender.Defer(ctx, a.request, a.private))
}

func (a *answerer) respond(ctx context.Context, response discord.Response) error {
	return a.noteAck(a.sender.Respond(ctx, a.request, response))
}

func (a *answerer) noteAck(err error) error {
	if err == nil {
		a.ackedAt = time.Now()
	}
	return err
}

func (a *answerer) send(ctx context.Context, response discord.Response) error {
	if a.request.Kind == discord.CompletionWanted || response.Form != nil {
		return a.respond(ctx, response)
	}
	err := a.sendFirst(ctx, response.Messages[0], response.InPlace)
	for _, message := range response.Messages[1:] {
		if err == nil {
			err = a.sender.FollowUp(ctx, a.request, message)
		}
	}
	return err
}

func (a *answerer) sendFirst(ctx context.Context, message discord.Message, inPlace bool) error {
	size := 0
	for _, file := range message.Files {
		size += len(file.Data)
	}
	if !a.deferred() && size > maxFirstUpload {
		a.private = message.Private
		if err := a.hold(ctx); err != nil {
			return err
		}
	}
	switch {
	case !a.deferred():
		return a.respond(ctx, discord.Response{Messages: []discord.Message{message}, InPlace: inPlace})
	case inPlace:
		return a.sender.EditAnswer(ctx, a.request, message)
	case a.request.FromMessage():
		return a.sender.FollowUp(ctx, a.request, message)
	case message.Private == a.private:
		return a.sender.EditAnswer(ctx, a.request, message)
	}
	// The placeholder has the wrong audience, and a first follow-up would only fill it. So fill it, follow up, remove it.
	if err := a.sender.EditAnswer(ctx, a.request, discord.Message{Content: "…"}); err != nil {
		return err
	}
	if err := a.sender.FollowUp(ctx, a.request, message); err != nil {
		return err
	}
	return a.sender.DeleteAnswer(ctx, a.request)
}
