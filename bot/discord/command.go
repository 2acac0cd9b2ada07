package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Handler returns what to say. The router alone sends, defers and recovers.
type Handler func(context.Context, *Request) (Response, error)

// Route is a handler, and how the router must treat it.
type Route struct {
	Handle Handler
	// Public tells, before the handler has answered, whether the answer is meant for everyone.
	// A slow command's placeholder needs to know. Nil means private.
	Public func(*Request) bool
	// Once marks a handler that must not run twice, when two processes get the same interaction.
	Once bool
}

// Command is a slash command, a subcommand of one, or a message command.
type Command struct {
	Name, Description string
	Options           []Option
	Subcommands       []Command
	OnMessages        bool        // it stands in a message's menu, and has no description
	ServerOnly        bool        // hidden in direct messages
	ShownWith         Permissions // hidden from others by default; admins can override that, so handlers check too
	Route             Route
	Complete          Handler // for the option that has Autocomplete
}

// OptionKind is the type of an option's value.
type OptionKind discordgo.ApplicationCommandOptionType

// The kinds of option.
const (
	TextOption    = OptionKind(discordgo.ApplicationCommandOptionString)
	IntOption     = OptionKind(discordgo.ApplicationCommandOptionInteger)
	BoolOption    = OptionKind(discordgo.ApplicationCommandOptionBoolean)
	MemberOption  = OptionKind(discordgo.ApplicationCommandOptionUser)
	ChannelOption = OptionKind(discordgo.ApplicationCommandOptionChannel) // a text or announcement channel
	RoleOption    = OptionKind(discordgo.ApplicationCommandOptionRole)
	FileOption    = OptionKind(discordgo.ApplicationCommandOptionAttachment)
)

// Option is a parameter of a command.
type Option struct {
	Kind         OptionKind `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	MaxLength    int        `json:"max_length,omitempty"`
	Min          int        `json:"min_value,omitempty"`
	Max          int        `json:"max_value,omitempty"`
}

// TakesPosts reports whether the channel is of a kind that a ChannelOption offers.
func (c Channel) TakesPosts() bool {
	return c.Kind == discordgo.ChannelTypeGuildText || c.Kind == discordgo.ChannelTypeGuildNews
}

type optionBody struct {
	Option
	ChannelTypes []int        `json:"channel_types,omitempty"`
	Options      []optionBody `json:"options,omitempty"`
}

// commandBody stands in for discordgo's type, which lacks contexts and integration types.
type commandBody struct {
	Kind         discordgo.ApplicationCommandType `json:"type"`
	Name         string                           `json:"name"`
	Description  string                           `json:"description,omitempty"`
	Options      []optionBody                     `json:"options,omitempty"`
	ShownWith    Permissions                      `json:"default_member_permissions,omitempty"`
	Contexts     []int                            `json:"contexts"`
	Integrations []int                            `json:"integration_types"`
}

func (c Command) body() commandBody {
	const inServers, inDirectMessages, serverInstall = 0, 1, 0
	body := commandBody{
		Kind: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Description, Options: c.optionBodies(),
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

func (c Command) optionBodies() []optionBody {
	var bodies []optionBody
	for _, sub := range c.Subcommands {
		option := Option{Kind: OptionKind(discordgo.ApplicationCommandOptionSubCommand), Name: sub.Name, Description: sub.Description}
		bodies = append(bodies, optionBody{Option: option, Options: sub.optionBodies()})
	}
	for _, option := range c.Options {
		body := optionBody{Option: option}
		if option.Kind == ChannelOption {
			body.ChannelTypes = []int{int(discordgo.ChannelTypeGuildText), int(discordgo.ChannelTypeGuildNews)}
		}
		bodies = append(bodies, body)
	}
	return bodies
}

// Register makes commands the application's only ones.
func (c *Client) Register(ctx context.Context, application ID, commands []Command) error {
	var bodies []commandBody
	for _, command := range commands {
		bodies = append(bodies, command.body())
	}
	return c.do(ctx, call{method: http.MethodPut, path: "/applications/" + application.String() + "/commands", body: bodies}, nil)
}
