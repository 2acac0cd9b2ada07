package rest

import (
	"github.com/bwmarrin/discordgo"

	"mazebot/bot/discord"
)

// The kinds of component that are newer than discordgo v0.28.1.
const (
	labelComponent  = 18
	uploadComponent = 19
)

type formBody struct {
	ID     string      `json:"custom_id"`
	Title  string      `json:"title"`
	Labels []labelBody `json:"components"`
}

type labelBody struct {
	Kind        int       `json:"type"`
	Label       string    `json:"label"`
	Description string    `json:"description,omitempty"`
	Input       inputBody `json:"component"`
}

type inputBody struct {
	Kind        discordgo.ComponentType  `json:"type"`
	ID          string                   `json:"custom_id"`
	Required    bool                     `json:"required"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
}

func newFormBody(form discord.Form) formBody {
	body := formBody{ID: form.ID, Title: form.Title}
	for _, field := range form.Fields {
		body.Labels = append(body.Labels, labelBody{labelComponent, field.Label, field.Description, newInputBody(field)})
	}
	return body
}

func newInputBody(field discord.Field) inputBody {
	if field.Upload {
		return inputBody{Kind: uploadComponent, ID: field.Name, Required: !field.Optional}
	}
	input := inputBody{
		Kind: discordgo.TextInputComponent, ID: field.Name, Required: !field.Optional, Style: discordgo.TextInputShort,
		Placeholder: field.Placeholder, Value: field.Value, MaxLength: field.MaxLength,
	}
	if field.Long {
		input.Style = discordgo.TextInputParagraph
	}
	return input
}
