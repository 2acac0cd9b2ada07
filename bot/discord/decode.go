package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"
)

type optionValue struct {
	Name    string                                 `json:"name"`
	Kind    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   any                                    `json:"value"`
	Options []optionValue                          `json:"options"`
}

type interactionEvent struct {
	ID          ID                        `json:"id"`
	Application ID                        `json:"application_id"`
	Kind        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	GuildID     ID                        `json:"guild_id"`
	ChannelID   ID                        `json:"channel_id"`
	Channel     Channel                   `json:"channel"`
	BotMay      Permissions               `json:"app_permissions"`
	User        User                      `json:"user"`
	Member      struct {
		Member
		Permissions Permissions `json:"permissions"`
	} `json:"member"`
	Message *Received `json:"message"`
	Data    struct {
		Name       string        `json:"name"`
		CustomID   string        `json:"custom_id"`
		TargetID   ID            `json:"target_id"`
		Options    []optionValue `json:"options"`
		Components []component   `json:"components"`
		Resolved   resolved      `json:"resolved"`
	} `json:"data"`
}

// decode is json.Unmarshal, except that a field of an unforeseen type is skipped, not fatal to the event.
func decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if _, skipped := errors.AsType[*json.UnmarshalTypeError](err); skipped {
		return nil
	}
	return err
}

func decodeRequest(data []byte) (*Request, error) {
	var event interactionEvent
	if err := decode(data, &event); err != nil {
		return nil, err
	}
	r := &Request{
		ID: event.ID, GuildID: event.GuildID, Channel: event.Channel, Member: event.Member.Member, Message: event.Message,
		kind: event.Kind, route: event.Data.Name, application: event.Application, token: event.Token,
		values: map[string]any{}, resolved: event.Data.Resolved,
	}
	r.Channel.ID = cmp.Or(event.ChannelID, event.Channel.ID)
	r.Channel.MemberMay, r.Channel.BotMay = event.Member.Permissions, event.BotMay
	r.Member.User = cmp.Or(r.Member.User, event.User)
	if target, found := r.resolved.Messages[event.Data.TargetID]; found {
		r.Message = target
	}
	if event.Data.CustomID != "" {
		parts := strings.Split(event.Data.CustomID, ":")
		r.route, r.Args = parts[0], parts[1:]
	}
	options := event.Data.Options
	if len(options) == 1 && options[0].Kind == discordgo.ApplicationCommandOptionSubCommand {
		r.route += " " + options[0].Name
		options = options[0].Options
	}
	for _, option := range options {
		r.values[option.Name] = option.Value
	}
	for _, field := range flatten(event.Data.Components) {
		r.values[field.CustomID] = field.Value
	}
	return r, nil
}
