package rest

import (
	"context"
	"net/http"

	"mazebot/bot/discord"
)

// Application asks Discord whose token this is.
func (c *Client) Application(ctx context.Context) (discord.Application, error) {
	var app discord.Application
	if err := c.do(ctx, call{method: http.MethodGet, path: "/applications/@me"}, &app); err != nil {
		return app, err
	}
	return app, c.do(ctx, call{method: http.MethodGet, path: "/users/@me"}, &app.Bot)
}

// GatewayInfo is Discord's advice on connecting.
type GatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Starts struct {
		Total            int `json:"total"`
		Remaining        int `json:"remaining"`
		ResetAfterMillis int `json:"reset_after"`
		MaxConcurrency   int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// GatewayInfo asks where to connect, with how many shards, and how often.
func (c *Client) GatewayInfo(ctx context.Context) (GatewayInfo, error) {
	var info GatewayInfo
	err := c.do(ctx, call{method: http.MethodGet, path: "/gateway/bot"}, &info)
	return info, err
}
