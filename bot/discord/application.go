package discord

import (
	"fmt"
)

// Application is what Discord knows of the bot that a token belongs to.
type Application struct {
	ID    ID     `json:"id"`
	Flags int64  `json:"flags"`
	Bot   User   `json:"bot"`
	Hook  string `json:"interactions_endpoint_url"` // if set, Discord sends interactions there, not to the gateway
}

// ReadsMessages reports whether the application has the Message Content intent.
func (a Application) ReadsMessages() bool {
	const reviewed, smallBot = 1 << 18, 1 << 19
	return a.Flags&(reviewed|smallBot) != 0
}

// InviteLink adds the bot to a server with the given permissions.
func (a Application) InviteLink(permissions Permissions) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%v&scope=bot+applications.commands&permissions=%d", a.ID, permissions)
}
