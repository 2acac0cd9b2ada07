package discord

import (
	"context"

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
	// Repeatable marks a handler that may run twice for one interaction, as when two processes overlap: it writes
	// nothing, or a second run changes nothing. Every other route first claims the interaction in the database.
	Repeatable bool
}

// Command is a slash command, a subcommand of one, or a message command.
type Command struct {
	Name, Description string
	Options           []Option
	Subcommands       []Command
	OnMessages        bool        // listed under Apps on a message; it has no description
	ServerOnly        bool        // works only in servers that have the bot
	OnAccounts        bool        // also works wherever a member who has the application on their account goes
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
