package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// ackWindow is how long Discord waits for the first answer to an interaction.
	ackWindow = 3 * time.Second
	// maxFirstUpload is the most that goes with a first answer. More could outlast ackWindow on a slow line.
	maxFirstUpload = 512 << 10
)

// errAnsweredElsewhere means that another process got the same interaction, and was quicker.
var errAnsweredElsewhere = errors.New("the interaction was answered by another process")

// answerer carries one interaction through Discord's rules for answers.
type answerer struct {
	client  *Client
	request *Request
	private bool // what a placeholder would be; Discord fixes that when it is made
	ackedAt time.Time
}

func (a *answerer) deferred() bool { return !a.ackedAt.IsZero() }

// hold acknowledges the interaction, which buys fifteen minutes for the real answer.
func (a *answerer) hold(ctx context.Context) error {
	if a.request.onMessage() {
		return a.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil)
	}
	flags := map[string]any{"flags": privacyFlags(a.private)}
	return a.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, flags, nil)
}

func (a *answerer) send(ctx context.Context, response Response) error {
	switch {
	case a.request.kind == discordgo.InteractionApplicationCommandAutocomplete:
		choices := map[string]any{"choices": append([]Choice{}, response.Choices...)}
		return a.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, choices, nil)
	case response.Form != nil:
		return a.callback(ctx, discordgo.InteractionResponseModal, response.Form.body(), nil)
	}
	err := a.sendFirst(ctx, response.Messages[0], response.InPlace)
	for _, message := range response.Messages[1:] {
		if err == nil {
			err = a.followUp(ctx, message)
		}
	}
	return err
}

func (a *answerer) sendFirst(ctx context.Context, message Message, inPlace bool) error {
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
	case !a.deferred() && inPlace:
		return a.callback(ctx, discordgo.InteractionResponseUpdateMessage, message.body(), message.Files)
	case !a.deferred():
		return a.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, message.answerBody(), message.Files)
	case inPlace:
		return a.editOriginal(ctx, message)
	case a.request.onMessage():
		return a.followUp(ctx, message)
	case message.Private == a.private:
		return a.editOriginal(ctx, message)
	}
	// The placeholder has the wrong audience, and a first follow-up would only fill it. So fill it, follow up, remove it.
	if err := a.editOriginal(ctx, Message{Content: "…"}); err != nil {
		return err
	}
	if err := a.followUp(ctx, message); err != nil {
		return err
	}
	return a.client.do(ctx, call{method: http.MethodDelete, path: a.webhook() + "/messages/@original", lane: interaction}, nil)
}

func (a *answerer) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any, files []File) error {
	ctx, cancel := context.WithTimeout(ctx, 2*ackWindow)
	defer cancel()
	body := struct {
		Kind discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}
	path := "/interactions/" + a.request.ID.String() + "/" + a.request.token + "/callback"
	err := a.client.do(ctx, call{method: http.MethodPost, path: path, body: body, files: files, lane: interaction}, nil)
	if refused, ok := errors.AsType[*RefusedError](err); ok && refused.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		if !refused.AfterDoubt {
			return errAnsweredElsewhere
		}
		err = nil // our own first try did arrive
	}
	if err == nil {
		a.ackedAt = time.Now()
	}
	return err
}

func (a *answerer) webhook() string {
	return "/webhooks/" + a.request.application.String() + "/" + a.request.token
}

func (a *answerer) editOriginal(ctx context.Context, message Message) error {
	return a.client.do(ctx, call{
		method: http.MethodPatch, path: a.webhook() + "/messages/@original",
		body: message.body(), files: message.Files, lane: interaction,
	}, nil)
}

func (a *answerer) followUp(ctx context.Context, message Message) error {
	return a.client.do(ctx, call{
		method: http.MethodPost, path: a.webhook(),
		body: message.answerBody(), files: message.Files, lane: interaction, unrepeatable: true,
	}, nil)
}
