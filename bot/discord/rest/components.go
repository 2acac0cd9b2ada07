package rest

import (
	"github.com/bwmarrin/discordgo"

	"mazebot/bot/discord"
)

type rowBody struct {
	Kind       discordgo.ComponentType `json:"type"`
	Components []any                   `json:"components"`
}

// buttonBody stands in for discordgo's type, which sends an empty label.
type buttonBody struct {
	Kind     discordgo.ComponentType   `json:"type"`
	Style    discordgo.ButtonStyle     `json:"style"`
	ID       string                    `json:"custom_id"`
	Label    string                    `json:"label,omitempty"`
	Emoji    *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	Disabled bool                      `json:"disabled,omitempty"`
}

type menuBody struct {
	Kind        discordgo.ComponentType `json:"type"`
	ID          string                  `json:"custom_id"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuOptionBody        `json:"options"`
	MinPicks    int                     `json:"min_values"`
	MaxPicks    int                     `json:"max_values"`
	Disabled    bool                    `json:"disabled,omitempty"`
}

type menuOptionBody struct {
	Label       string                    `json:"label"`
	Value       string                    `json:"value"`
	Description string                    `json:"description,omitempty"`
	Emoji       *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	Picked      bool                      `json:"default,omitempty"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	discord.Grey: discordgo.SecondaryButton, discord.Blue: discordgo.PrimaryButton,
	discord.Green: discordgo.SuccessButton, discord.Red: discordgo.DangerButton,
}

func newRowBodies(message discord.Message) []rowBody {
	rows := []rowBody{}
	for _, menu := range message.Menus {
		rows = append(rows, rowBody{discordgo.ActionsRowComponent, []any{newMenuBody(menu)}})
	}
	for _, buttons := range message.Buttons {
		row := rowBody{Kind: discordgo.ActionsRowComponent}
		for _, b := range buttons {
			row.Components = append(row.Components, buttonBody{
				Kind: discordgo.ButtonComponent, Style: buttonStyles[b.Style],
				ID: b.ID, Label: b.Label, Emoji: newEmoji(b.Emoji), Disabled: b.Disabled,
			})
		}
		rows = append(rows, row)
	}
	return rows
}

func newMenuBody(menu discord.Menu) menuBody {
	body := menuBody{
		Kind: discordgo.SelectMenuComponent, ID: menu.ID, Placeholder: menu.Placeholder,
		MinPicks: 1, MaxPicks: max(1, menu.MaxPicks), Disabled: menu.Disabled,
	}
	if menu.Optional {
		body.MinPicks = 0
	}
	for _, o := range menu.Options {
		body.Options = append(body.Options, menuOptionBody{o.Label, o.Value, o.Description, newEmoji(o.Emoji), o.Picked})
	}
	return body
}

func newEmoji(emoji string) *discordgo.ComponentEmoji {
	if emoji == "" {
		return nil
	}
	return &discordgo.ComponentEmoji{Name: emoji}
}
