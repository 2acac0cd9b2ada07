package rest

import (
	"github.com/bwmarrin/discordgo"

	"mazebot/bot/discord"
)

func newFormBody(f discord.Form) any {
	var rows []discordgo.ActionsRow
	for _, field := range f.Fields {
		input := discordgo.TextInput{
			CustomID: field.Name, Label: field.Label, Placeholder: field.Placeholder, Value: field.Value,
			Style: discordgo.TextInputShort, Required: !field.Optional, MaxLength: field.MaxLength,
		}
		if field.Long {
			input.Style = discordgo.TextInputParagraph
		}
		rows = append(rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}})
	}
	return map[string]any{"custom_id": f.ID, "title": f.Title, "components": rows}
}
