package rest

import (
	"context"
	"net/http"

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

func newCommandBody(c discord.Command) commandBody {
	const inServers, inDirectMessages, serverInstall = 0, 1, 0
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

// Register makes commands the application's only ones.
func (c *Client) Register(ctx context.Context, application discord.ID, commands []discord.Command) error {
	var bodies []commandBody
	for _, command := range commands {
		bodies = append(bodies, newCommandBody(command))
	}
	return c.do(ctx, call{method: http.MethodPut, path: "/applications/" + application.String() + "/commands", body: bodies}, nil)
}
