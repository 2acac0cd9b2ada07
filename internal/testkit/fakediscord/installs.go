package fakediscord

import "slices"

// A way of installing the application, and the contexts in which a command can be offered.
const (
	accountInstall                         = 1
	inServer, withBot, inOtherConversation = 0, 1, 2
)

// AddGuildWithoutBotUser makes a server that has added the application's commands, but not its bot.
func (s *Server) AddGuildWithoutBotUser() *Guild { return s.addGuild(&Guild{botAbsent: true}) }

// AddOtherGuild makes a server that lacks the application. Its members use it from their own accounts,
// which takes Options.AccountInstall.
func (s *Server) AddOtherGuild() *Guild { return s.addGuild(&Guild{botAbsent: true, appAbsent: true}) }

// InGroupConversation gives the same person in a conversation without the bot, using it from their account.
func (m Member) InGroupConversation() Member {
	return m.In(m.Channel.server.addChannel(nil, groupChannel))
}

func (c *Channel) context() int {
	switch c.kind {
	case directChannel:
		return withBot
	case groupChannel:
		return inOtherConversation
	}
	return inServer
}

func (c *Channel) onlyFromAccounts() bool {
	return c.kind == groupChannel || c.guild != nil && c.guild.appAbsent
}

func (c *Channel) botAbsent() bool {
	return c.kind == groupChannel || c.guild != nil && c.guild.botAbsent
}

// offers reports whether a client lists the command in the channel.
func (c *Channel) offers(command command) bool {
	return (command.Contexts == nil || slices.Contains(command.Contexts, c.context())) &&
		(!c.onlyFromAccounts() || slices.Contains(command.Integrations, accountInstall))
}

// owners says through whose install a member uses the application. Where accounts may have it, every member's does.
func (m Member) owners() object {
	owners := object{}
	if !m.Channel.onlyFromAccounts() {
		owners["0"] = "0"
		if m.Channel.guild != nil {
			owners["0"] = m.Channel.guild.ID
		}
	}
	if m.Channel.server.options.AccountInstall {
		owners["1"] = m.ID
	}
	return owners
}

func (m Member) forcedPrivate() bool {
	return m.Channel.guild != nil && m.Channel.guild.appAbsent && m.Channel.permissionsOf(m)&UseExternalApps == 0
}

func (s *Server) getApplication(*request) reply {
	flags := 0
	if s.options.MessageContent {
		flags = 1 << 19
	}
	install := func(permissions uint64, scopes ...string) object {
		return object{"oauth2_install_params": object{"scopes": scopes, "permissions": decimal(permissions)}}
	}
	installs := object{"0": install(Ordinary, "applications.commands", "bot")}
	if s.options.NoBotScope {
		installs["0"] = install(0, "applications.commands")
	}
	if s.options.AccountInstall {
		installs["1"] = install(0, "applications.commands")
	}
	return ok(object{
		"id": ApplicationID, "name": "mazebot", "flags": flags, "interactions_endpoint_url": nil, "integration_types_config": installs,
		"bot_public": !s.options.OwnerOnly, "bot_require_code_grant": s.options.CodeGrant,
	})
}
