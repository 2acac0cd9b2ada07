package design

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/maze"
)

// start answers /design.
func (f Feature) start(ctx context.Context, r *discord.Request) (discord.Response, error) {
	given, isSaved, isGenerated := intake.PasteOf(r), r.Text("saved") != "", ui.AsksGenerated(r)
	switch {
	case isSaved && isGenerated, !given.IsEmpty() && (isSaved || isGenerated):
		return discord.Tell(r.Lang.Say("design.one-start")), nil
	case isSaved:
		return f.startSaved(ctx, r)
	case isGenerated:
		m, err := ui.GeneratedMaze(r, f.Random)
		if err != nil {
			return discord.Response{}, err
		}
		return f.add(ctx, r, m, game.Draft{}, 0)
	case given.IsEmpty():
		return f.add(ctx, r, game.BlankBoard(), game.Draft{}, 0)
	}
	return f.Limits.Admission.Run(ui.UserOf(r), func(job *limit.Job) (discord.Response, error) {
		found, err := f.Reader.ReadOne(ctx, job, given)
		if err != nil {
			return discord.Response{}, fmt.Errorf("reading the maze: %w", err)
		}
		if !found.IsRead() {
			return discord.Private(found.Refusal(r.Lang)), nil
		}
		// A few ticks would take a copy of an open puzzle past the guard, so it does not get into the editor.
		spoiled, err := f.Guard.CheckUnlessOwn(ctx, r, found.Maze)
		if err != nil {
			return discord.Response{}, err
		}
		if spoiled != nil {
			return discord.Private(spoiled.Refusal(r.Lang, "spoiler.copy")), nil
		}
		return f.add(ctx, r, found.Maze, game.Draft{}, 0)
	})
}

// waiting is a maze in a button's id, which is to become a design.
type waiting struct {
	draft  game.PuzzleID // whose title and duration the design keeps, for its next Post. It may be 0
	packed string        // empty if no maze waits
}

// waitingAt reads the two arguments that begin at first.
func waitingAt(r *discord.Request, first int) waiting {
	return waiting{draft: ui.NumberArg[game.PuzzleID](r, first), packed: r.Arg(first + 1)}
}

// redesign answers Edit under a challenge's preview.
func (f Feature) redesign(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return f.addWaiting(ctx, r, waitingAt(r, 0), 0)
}

func (f Feature) addWaiting(ctx context.Context, r *discord.Request, w waiting, replaced game.DesignID) (discord.Response, error) {
	m, err := ui.UnpackMaze(w.packed)
	if err != nil {
		return discord.Response{}, fmt.Errorf("reading the button's maze: %w", err)
	}
	draft, err := f.Store.Draft(ctx, ui.UserOf(r), w.draft)
	if err != nil && !errors.Is(err, game.ErrNotFound) { // the maze is in the button, so it outlives its draft
		return discord.Response{}, fmt.Errorf("loading the draft: %w", err)
	}
	return f.add(ctx, r, m, draft, replaced)
}

// add stores a new design, in place of another unless replaced is 0, and opens it.
// At the limit it asks which to delete, with the maze in the menu's id meanwhile.
func (f Feature) add(ctx context.Context, r *discord.Request, m maze.Maze, draft game.Draft, replaced game.DesignID) (discord.Response, error) {
	if !game.FitsEditor(m) {
		return discord.Tell(r.Lang.Say("design.too-large", "Rows", m.Rows(), "Cols", m.Cols(), "MostRows", game.MaxDesignRows, "MostCols", game.MaxDesignCols)), nil
	}
	d := game.Design{ID: game.DesignID(r.ID), Owner: ui.UserOf(r), Maze: m, Title: game.OneLine(draft.Title), Duration: draft.Duration, TouchedAt: f.Now()}
	stored, err := f.Store.AddDesign(ctx, d, replaced)
	if errors.Is(err, game.ErrConflict) {
		message, err := f.listMessage(ctx, r, 0, waiting{draft.ID, ui.PackMaze(m)})
		return discord.Private(message), err
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("storing the design: %w", err)
	}
	return f.show(ctx, r, editor{Design: stored})
}

// savedNumber finds the number in "3", "#3", "Design #3" and a suggestion's name, which clients may send for its value.
var savedNumber = regexp.MustCompile(`^\D{0,12}(\d{1,9})(?: ·.*)?$`)

func (f Feature) startSaved(ctx context.Context, r *discord.Request) (discord.Response, error) {
	designs, err := f.Store.Designs(ctx, ui.UserOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("listing the designs: %w", err)
	}
	typed := game.OneLine(r.Text("saved"))
	match := savedNumber.FindStringSubmatch(typed)
	i := slices.IndexFunc(designs, func(d game.Design) bool { return strings.EqualFold(d.Title, typed) })
	if match != nil && (i < 0 || typed[0] == '#') {
		i = slices.IndexFunc(designs, func(d game.Design) bool { return strconv.Itoa(d.Number) == match[1] })
	}
	if i < 0 {
		return discord.Tell(r.Lang.Say("design.no-such", "Typed", ui.EscapeTitle(typed))), nil
	}
	d, err := f.Store.Design(ctx, ui.UserOf(r), designs[i].ID)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the design: %w", err)
	}
	return f.show(ctx, r, editor{Design: d})
}

func (f Feature) suggest(ctx context.Context, r *discord.Request) (discord.Response, error) {
	designs, err := f.Store.Designs(ctx, ui.UserOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("listing the designs: %w", err)
	}
	var choices []discord.Choice
	for _, d := range designs {
		if name := summary(r.Lang, d); strings.Contains(strings.ToLower(name), strings.ToLower(game.OneLine(r.Text("saved")))) {
			choices = append(choices, discord.Choice{Name: name, Value: fmt.Sprint("#", d.Number)})
		}
	}
	return discord.Suggest(choices), nil
}
