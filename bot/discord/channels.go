package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// ErrHistoryHidden means that a channel has messages which the bot may not read.
var ErrHistoryHidden = errors.New("the channel's history is hidden from the bot")

// Sent names a message in a channel.
type Sent struct {
	ID        ID `json:"id"`
	ChannelID ID `json:"channel_id"`
}

func messagesPath(channel ID) string { return "/channels/" + channel.String() + "/messages" }

func (s Sent) path() string { return messagesPath(s.ChannelID) + "/" + s.ID.String() }

// Post sends a message that nobody is waiting for. For a few minutes, the same nonce (25 characters
// at most) gives back the first message in place of a second.
func (c *Client) Post(ctx context.Context, channel ID, nonce string, message Message) (Sent, error) {
	return c.create(ctx, background, channel, nonce, message, nil)
}

func (c *Client) create(ctx context.Context, lane lane, channel ID, nonce string, message Message, to *referenceBody) (Sent, error) {
	body := message.body()
	body.Nonce, body.EnforceNonce, body.Reference = nonce, true, to
	var sent Sent
	err := c.do(ctx, call{method: http.MethodPost, path: messagesPath(channel), body: body, files: message.Files, lane: lane}, &sent)
	return sent, err
}

// Edit replaces all of a message of the bot's own.
func (c *Client) Edit(ctx context.Context, sent Sent, message Message) error {
	message.PingRole = 0
	return c.do(ctx, call{method: http.MethodPatch, path: sent.path(), body: message.body(), files: message.Files, lane: background}, nil)
}

// Delete removes a message of the bot's own.
func (c *Client) Delete(ctx context.Context, sent Sent) error {
	return c.do(ctx, call{method: http.MethodDelete, path: sent.path()}, nil)
}

// Search describes a message to look for in a channel's history.
type Search struct {
	Channel, Author ID
	Button          string    // the id of a button that only this message has
	Since, Until    time.Time // when it can have been sent
}

// Find looks for a message. It gives the zero Sent only if the message is certainly not there.
func (c *Client) Find(ctx context.Context, search Search) (Sent, error) {
	const pageSize = 100
	for before := ""; ; {
		var page []Received
		path := fmt.Sprintf("%s?limit=%d%s", messagesPath(search.Channel), pageSize, before)
		if err := c.do(ctx, call{method: http.MethodGet, path: path, lane: background}, &page); err != nil {
			return Sent{}, err
		}
		if len(page) == 0 && before == "" {
			return Sent{}, c.confirmSilence(ctx, search)
		}
		for _, message := range page {
			if message.Author.ID == search.Author && message.hasButton(search.Button) {
				return Sent{message.ID, search.Channel}, nil
			}
		}
		if len(page) < pageSize || page[pageSize-1].ID.Time().Before(search.Since) {
			return Sent{}, nil
		}
		// Skip whatever a busy channel has said since.
		before = "&before=" + min(page[pageSize-1].ID, firstIDAt(search.Until)).String()
	}
}

// confirmSilence tells an empty channel from a hidden one: without Read Message History, Discord lists nothing.
func (c *Client) confirmSilence(ctx context.Context, search Search) error {
	var channel struct {
		LastMessage ID `json:"last_message_id"`
	}
	if err := c.do(ctx, call{method: http.MethodGet, path: "/channels/" + search.Channel.String(), lane: background}, &channel); err != nil {
		return err
	}
	if channel.LastMessage.Time().After(search.Since) {
		return ErrHistoryHidden
	}
	return nil
}
