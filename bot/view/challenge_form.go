package view

import (
	"cmp"
	"unicode/utf8"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// MaxTypedDuration is the most characters in a challenge's duration.
const MaxTypedDuration = 80

// FitsForm reports whether there is a text, and a form can hold it. A command's option takes more.
func FitsForm(text string) bool {
	const maxField = 4000
	return text != "" && utf8.RuneCountInString(text) <= maxField
}

// DraftOf writes a maze for the form, so that it reads back with its rule.
func DraftOf(m maze.Maze) string {
	return lines(render.Text(render.Scene{Maze: m}), onlyIf(m.Rule() == maze.Stop, "rule = stop"))
}

// ChallengeForm opens on the draft, with a small board to edit if that has none. fileField names the upload.
func ChallengeForm(draft game.Draft, fileField string) discord.Form {
	return discord.Form{ID: ChallengeRoute, Title: "Create a challenge", Fields: []discord.Field{
		{
			Name: MazeField, Label: "Maze", Long: true, Optional: true, Value: cmp.Or(draft.Maze, DraftOf(sample)),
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

// WithEdit adds to a preview or a refusal the button that opens the form on its draft.
func WithEdit(message discord.Message, draft game.PuzzleID) discord.Message {
	if len(message.Buttons) == 0 {
		message.Buttons = [][]discord.Button{nil}
	}
	message.Buttons[0] = append(message.Buttons[0], discord.Button{ID: routeID(EditRoute, draft), Label: "Edit"})
	return message
}

// DraftGone answers an Edit whose draft is no longer kept.
func DraftGone() discord.Message {
	return say("I no longer have what you typed: it goes once it is posted or cancelled, or after %s. %s starts afresh.",
		duration(game.PrivateLifetime), discord.Link("challenge create"))
}
