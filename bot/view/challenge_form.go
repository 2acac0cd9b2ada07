package view

import (
	"cmp"
	"unicode/utf8"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/render"
)

// MaxTypedDuration is the most characters in a challenge's duration.
const MaxTypedDuration = 80

// Draft is a challenge as its author typed it.
type Draft struct{ Maze, Title, Duration string }

// Editable reports whether the draft has a maze that a form can hold. A command's option takes more.
func (d Draft) Editable() bool {
	const maxField = 4000
	return d.Maze != "" && utf8.RuneCountInString(d.Maze) <= maxField
}

// ChallengeForm opens on the draft, with a small board to edit if that has none. fileField names the upload.
func ChallengeForm(draft Draft, fileField string) discord.Form {
	return discord.Form{ID: ChallengeRoute, Title: "Create a challenge", Fields: []discord.Field{
		{
			Name: MazeField, Label: "Maze", Long: true, Optional: true, Value: cmp.Or(draft.Maze, render.Text(render.Scene{Maze: sample})),
			Description: "Edit this, or paste your own. # is a wall, a dot is floor, B is the ball and H is the hole.",
		},
		{Name: fileField, Label: "Or a text file", Description: "It is used in place of the maze above.", Upload: true, Optional: true},
		{Name: TitleField, Label: "Title", Value: draft.Title, Optional: true, MaxLength: game.MaxTitle},
		{
			Name: DurationField, Label: "Duration", Value: draft.Duration, Optional: true, MaxLength: MaxTypedDuration,
			Placeholder: "90m, 2h or 3 days; a day if empty",
		},
	}}
}

// WithEdit adds to a preview or a refusal the button that opens the form again.
func WithEdit(message discord.Message) discord.Message {
	if len(message.Buttons) == 0 {
		message.Buttons = [][]discord.Button{nil}
	}
	message.Buttons[0] = append(message.Buttons[0], discord.Button{ID: ChallengeRoute, Label: "Edit"})
	return message
}
