package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Application is what Discord knows of the bot that a token belongs to.
type Application struct {
	ID    ID     `json:"id"`
	Flags int64  `json:"flags"`
	Bot   User   `json:"bot"`
	Hook  string `json:"interactions_endpoint_url"` // if set, Discord sends interactions there, not to the gateway
}

// Application asks Discord whose token this is.
func (c *Client) Application(ctx context.Context) (Application, error) {
	var app Application
	if err := c.do(ctx, call{method: http.MethodGet, path: "/applications/@me"}, &app); err != nil {
		return app, err
	}
	return app, c.do(ctx, call{method: http.MethodGet, path: "/users/@me"}, &app.Bot)
}

// ReadsMessages reports whether the application has the Message Content intent.
func (a Application) ReadsMessages() bool {
	const reviewed, smallBot = 1 << 18, 1 << 19
	return a.Flags&(reviewed|smallBot) != 0
}

// intents never holds one that the application lacks, for which Discord would close the connection.
func (a Application) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if a.ReadsMessages() {
		intents |= discordgo.IntentMessageContent
	}
	return intents
}

// InviteLink adds the bot to a server with the given permissions.
func (a Application) InviteLink(permissions Permissions) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%v&scope=bot+applications.commands&permissions=%d", a.ID, permissions)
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
