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
	// Public lets others than the owner add the bot. With NeedsCodeGrant, no plain link adds it.
	Public         bool `json:"bot_public"`
	NeedsCodeGrant bool `json:"bot_require_code_grant"`
	// Installs holds the ways of installing that the owner allows, each with what Discord's own "Add App" asks for.
	Installs struct {
		Server  *Install `json:"0"`
		Account *Install `json:"1"`
	} `json:"integration_types_config"`
}

// Install is the Default Install Settings for one way of installing.
type Install struct {
	Defaults struct {
		Scopes      []string    `json:"scopes"`
		Permissions Permissions `json:"permissions"`
	} `json:"oauth2_install_params"`
}

// AllowsAccounts reports whether members may install the application on their own accounts.
func (a Application) AllowsAccounts() bool { return a.Installs.Account != nil }

// AccountLink installs the application on a member's account. It works only if AllowsAccounts.
func (a Application) AccountLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%v&scope=applications.commands&integration_type=1", a.ID)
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
