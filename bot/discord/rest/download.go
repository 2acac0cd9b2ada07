package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"mazebot/bot/discord"
)

const downloadTimeout = 30 * time.Second

// Download opens an attachment. It goes only to Discord's file servers or the API's own address,
// follows no redirect, and sends no token.
func (c *Client) Download(ctx context.Context, file discord.Attachment) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, nil)
	if err != nil || !c.servesAttachments(request.URL) {
		return nil, errors.New("the attachment is not on Discord's servers")
	}
	client := http.Client{
		Transport:     c.transport,
		Timeout:       downloadTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("downloading the attachment: %w", withoutURL(err))
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		return nil, fmt.Errorf("status %d for the attachment", response.StatusCode)
	}
	return response.Body, nil
}

func (c *Client) servesAttachments(address *url.URL) bool {
	origin := address.Scheme + "://" + address.Host
	return origin == "https://cdn.discordapp.com" || origin == "https://media.discordapp.net" ||
		origin == c.base.Scheme+"://"+c.base.Host
}
