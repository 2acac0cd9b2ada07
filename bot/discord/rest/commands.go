package rest

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/discord"
)

type optionBody struct {
	discord.Option
	ChannelTypes []int        `json:"channel_types,omitempty"`
	Options      []optionBody `json:"options,omitempty"`
}

// commandBody stands in for discordgo's type, which lacks contexts and integration types.
type commandBody struct {
	Kind         discordgo.ApplicationCommandType `json:"type"`
	Name         string                           `json:"name"`
	Description  string                           `json:"description,omitempty"`
	Options      []optionBody                     `json:"options,omitempty"`
	ShownWith    discord.Permissions              `json:"default_member_permissions,omitempty"`
	Contexts     []int                            `json:"contexts"`
	Integrations []int                            `json:"integration_types"`
}

func newCommandBody(c discord.Command, accountsAllowed bool) commandBody {
	const inServers, inDirectMessages, inOtherConversations = 0, 1, 2
	const serverInstall, accountInstall = 0, 1
	body := commandBody{
		Kind: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Description, Options: optionBodies(c),
		ShownWith: c.ShownWith, Contexts: []int{inServers}, Integrations: []int{serverInstall},
	}
	if c.OnMessages {
		body.Kind = discordgo.MessageApplicationCommand
	}
	if !c.ServerOnly {
		body.Contexts = append(body.Contexts, inDirectMessages)
	}
	// Discord refuses the whole list if it offers a command to accounts while the owner does not allow that.
	if c.OnAccounts && accountsAllowed {
		body.Contexts = append(body.Contexts, inOtherConversations)
		body.Integrations = append(body.Integrations, accountInstall)
	}
	return body
}

func optionBodies(c discord.Command) []optionBody {
	var bodies []optionBody
	for _, sub := range c.Subcommands {
		option := discord.Option{Kind: discord.OptionKind(discordgo.ApplicationCommandOptionSubCommand), Name: sub.Name, Description: sub.Description}
		bodies = append(bodies, optionBody{Option: option, Options: optionBodies(sub)})
	}
	for _, option := range c.Options {
		body := optionBody{Option: option}
		if option.Kind == discord.ChannelOption {
			body.ChannelTypes = []int{int(discordgo.ChannelTypeGuildText), int(discordgo.ChannelTypeGuildNews)}
		}
		bodies = append(bodies, body)
	}
	return bodies
}

// Register makes commands the application's only ones, and learns their ids for links.
func (c *Client) Register(ctx context.Context, application discord.Application, commands []discord.Command) error {
	var bodies []commandBody
	for _, command := range commands {
		bodies = append(bodies, newCommandBody(command, application.AllowsAccounts()))
	}
	var registered []struct {
		ID   discord.ID `json:"id"`
		Name string     `json:"name"`
	}
	path := "/applications/" + application.ID.String() + "/commands"
	if err := c.do(ctx, call{method: http.MethodPut, path: path, body: bodies}, &registered); err != nil {
		return err
	}
	for _, command := range registered {
		c.commandIDs.Store(command.Name, command.ID)
	}
	return nil
}

// link writes a command as Discord's clients show it for tapping, or as code if it is not registered.
func (c *Client) link(command string) string {
	top, _, _ := strings.Cut(command, " ")
	if id, registered := c.commandIDs.Load(top); registered {
		return fmt.Sprintf("</%s:%v>", command, id)
	}
	return "`/" + command + "`"
}
