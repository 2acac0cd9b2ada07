package challenge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
)

const (
	// resumeWithin is how long /challenge create with no maze goes on from what the member last typed.
	resumeWithin     = time.Hour
	maxTypedDuration = 80
)

// keepDraft is middleware that stores what the member typed, and then adds Edit to whatever the answer is.
func (f Feature) keepDraft(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if err := f.saveDraft(ctx, r, intake.PasteOf(r).Text); err != nil {
		return discord.Response{}, err
	}
	response, err := next(ctx, r)
	if err != nil || response.Form != nil {
		return response, err
	}
	return f.withEdit(ctx, r, game.PuzzleID(r.ID), response)
}

// withEdit adds the button that opens the form to a response about a challenge, if its draft is stored.
// It is called Edit, unless the editor's button is.
func (f Feature) withEdit(ctx context.Context, r *discord.Request, id game.PuzzleID, response discord.Response) (discord.Response, error) {
	_, err := f.Store.Draft(ctx, ui.UserOf(r), id)
	if errors.Is(err, game.ErrNotFound) {
		return response, nil
	}
	if err != nil {
		return response, fmt.Errorf("looking for the draft: %w", err) // with the response, whose Done must still be called
	}
	message := &response.Messages[0]
	edit := discord.Button{ID: ui.ID(editRoute, id), Label: r.Lang.Say("draft.edit")}
	others := slices.Concat(message.Buttons...)
	if slices.ContainsFunc(others, func(b discord.Button) bool { return b.Label == edit.Label }) {
		edit.Label = r.Lang.Say("draft.edit-details")
		message.Buttons = append(message.Buttons, []discord.Button{edit})
	} else {
		message.Buttons = [][]discord.Button{append(others, edit)}
	}
	return response, nil
}

// fitsForm reports whether there is a text, and a form can hold it. A command's option takes more.
func fitsForm(text string) bool {
	const maxField = 4000
	return text != "" && utf8.RuneCountInString(text) <= maxField
}

// draftOf returns what a request gives of a draft, besides its maze.
func draftOf(r *discord.Request) game.Draft {
	return game.Draft{ID: game.PuzzleID(r.ID), Title: r.Text("title"), Duration: r.Text("duration")}
}

// saveDraft stores a maze's text with the request's title and duration, if a form can hold it.
func (f Feature) saveDraft(ctx context.Context, r *discord.Request, text string) error {
	if !fitsForm(text) {
		return nil
	}
	draft := draftOf(r)
	draft.Maze = text
	if err := f.Store.SaveDraft(ctx, ui.UserOf(r), draft, f.Now()); err != nil {
		return fmt.Errorf("storing the draft: %w", err)
	}
	return nil
}

// askForMaze is middleware that opens the form if the command neither has a maze nor asks for one to be made.
// The form opens on the member's latest draft, with any title and duration that the command gives.
func (f Feature) askForMaze(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if !intake.PasteOf(r).IsEmpty() || ui.AsksGenerated(r) || r.IsForm() {
		return next(ctx, r)
	}
	latest, err := f.Store.LatestDraft(ctx, ui.UserOf(r), f.Now().Add(-resumeWithin))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("loading the latest draft: %w", err)
	}
	latest.Title, latest.Duration = cmp.Or(r.Text("title"), latest.Title), cmp.Or(r.Text("duration"), latest.Duration)
	return discord.Ask(form(r.Lang, latest)), nil
}

// edit opens the form on the draft that its button is under.
func (f Feature) edit(ctx context.Context, r *discord.Request) (discord.Response, error) {
	draft, err := f.Store.Draft(ctx, ui.UserOf(r), ui.NumberArg[game.PuzzleID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Tell(r.Lang.Say("draft.gone", "Lifetime", r.Lang.Duration(game.PrivateLifetime))), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the draft: %w", err)
	}
	return discord.Ask(form(r.Lang, draft)), nil
}

// form opens on the draft, with a small board to edit if that has none.
func form(lang *words.Language, draft game.Draft) discord.Form {
	return discord.Form{ID: createRoute, Title: lang.Say("draft.form"), Fields: []discord.Field{
		{Name: intake.MazeOption.Name, Label: lang.Say("intake.field-maze"), Description: lang.Say("draft.maze-note"),
			Value: cmp.Or(draft.Maze, ui.Drawn(ui.Sample)), Long: true, Optional: true},
		{Name: intake.FileOption.Name, Label: lang.Say("intake.field-file"), Description: lang.Say("draft.file-note"), Upload: true, Optional: true},
		{Name: "title", Label: lang.Say("draft.title"), Value: draft.Title, Optional: true, MaxLength: game.MaxTitle},
		{Name: "duration", Label: lang.Say("draft.duration"), Placeholder: lang.Say("draft.duration-example"),
			Value: draft.Duration, Optional: true, MaxLength: maxTypedDuration},
	}}
}

// dropDraft deletes the draft of a challenge that has been posted or cancelled. That is done already, so a failure is only logged.
func (f Feature) dropDraft(ctx context.Context, p game.Puzzle) {
	if err := f.Store.SettleDraft(ctx, p.Author, p.ID); err != nil {
		f.Log.Warn("a draft stays until it expires", "error", err)
	}
}
