package challenge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/explain"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/when"
	"mazebot/internal/words"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// validOptions is middleware that refuses a mistyped duration, and a maze together with the wish for one to be made.
func validOptions(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if _, err := when.ParseDuration(r.Text("duration")); err != nil {
		return discord.Tell(r.Lang.Say("unfit.duration", "Typed", ui.Escape(r.Text("duration")), "Cause", ui.Cause(r.Lang, err))), nil
	}
	if !intake.PasteOf(r).IsEmpty() && ui.AsksGenerated(r) {
		return discord.Tell(r.Lang.Say("unfit.maze-and-level")), nil
	}
	return next(ctx, r)
}

// create answers /challenge create and its form with a preview.
func (f Feature) create(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return f.Limits.Admission.Run(ui.UserOf(r), func(job *limit.Job) (discord.Response, error) {
		found, err := f.mazeOf(ctx, job, r)
		if err != nil {
			return discord.Response{}, err
		}
		if !found.IsRead() {
			return discord.Private(found.Refusal(r.Lang)), nil
		}
		preview, err := f.preview(ctx, job, r, found.Maze, draftOf(r))
		return discord.Private(preview), err
	})
}

// postDesign answers Post in the editor, with a preview in its place.
func (f Feature) postDesign(ctx context.Context, r *discord.Request) (discord.Response, error) {
	d, err := f.Store.Design(ctx, ui.UserOf(r), ui.NumberArg[game.DesignID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Tell(r.Lang.Say("design.gone")), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the design: %w", err)
	}
	draft := game.Draft{ID: game.PuzzleID(r.ID), Maze: ui.Drawn(d.Maze), Title: d.Title, Duration: d.Duration}
	if err := f.Store.SaveDraft(ctx, d.Owner, draft, f.Now()); err != nil {
		return discord.Response{}, fmt.Errorf("storing the draft: %w", err)
	}
	return f.Limits.Admission.Run(d.Owner, func(job *limit.Job) (discord.Response, error) {
		preview, err := f.preview(ctx, job, r, d.Maze, draft)
		if err != nil {
			return discord.Response{}, err
		}
		return f.withEdit(ctx, r, draft.ID, discord.Update(preview))
	})
}

// mazeOf generates the maze of a level, or reads the member's.
func (f Feature) mazeOf(ctx context.Context, job *limit.Job, r *discord.Request) (found intake.Found, err error) {
	if ui.AsksGenerated(r) {
		found.Maze, err = ui.GeneratedMaze(r, f.Random)
		return found, err
	}
	given := intake.PasteOf(r)
	if r.IsForm() && given.Files != nil {
		given.Text = "" // the box never opens empty, so the file is what the member chose
	}
	if found, err = f.Reader.ReadOne(ctx, job, given); err != nil {
		return found, fmt.Errorf("reading the maze: %w", err)
	}
	// Edit cannot open a file or a long paste again, so it opens a drawing of their maze.
	isPlayableSize := found.IsRead() && max(found.Maze.Rows(), found.Maze.Cols()) <= game.MaxPlaySide
	if isPlayableSize && (given.Files != nil || !fitsForm(given.Text)) {
		return found, f.saveDraft(ctx, r, ui.Drawn(found.Maze))
	}
	return found, nil
}

// preview stores and shows a challenge on m, or says why that would make no contest. A member's own maze gets a button
// to the editor, if it fits there.
func (f Feature) preview(ctx context.Context, job *limit.Job, r *discord.Request, m maze.Maze, draft game.Draft) (discord.Message, error) {
	message, err := f.previewOrRefusal(ctx, job, r, m, draft)
	if game.FitsEditor(m) && !ui.AsksGenerated(r) {
		edit := discord.Button{ID: ui.ID(ui.RedesignRoute, draft.ID, ui.PackMaze(m)), Label: r.Lang.Say("draft.edit")}
		message.Buttons = [][]discord.Button{append(slices.Concat(message.Buttons...), edit)}
	}
	return message, err
}

func (f Feature) previewOrRefusal(ctx context.Context, job *limit.Job, r *discord.Request, m maze.Maze, draft game.Draft) (discord.Message, error) {
	lang := r.Lang
	if err := job.Admit(ctx, limit.SolvingCost(m, 1)); err != nil {
		return discord.Message{}, err
	}
	// The guard comes first, as even a refusal can show where the ball gets to.
	if err := f.checkSpoilers(ctx, r, m, 0); err != nil {
		return discord.Message{}, err
	}
	display, err := f.Store.Display(ctx, ui.UserOf(r))
	if err != nil {
		return discord.Message{}, fmt.Errorf("loading the display: %w", err)
	}
	if cause := game.CheckPlayable(m); errors.Is(cause, game.ErrNoRoute) {
		return ui.Panel{
			Display: display, Above: words.Spaced(lang.Explain(cause), lang.Say("unfit.impossible-reach")), Scene: render.Scene{Maze: m, Reach: solver.Reach(m)},
			Below: lang.Say("unfit.impossible-advice", "Stop", m.Rule() == maze.Stop, "HasGems", m.HasGems()),
		}.Message(lang), nil
	} else if cause != nil {
		return discord.Text(lang.Explain(cause)), nil
	}
	grading := generate.Grade(m)
	p, err := f.addPreview(ctx, r, game.NewPuzzle(game.PuzzleID(r.ID), game.Challenge, m, grading.Level, f.Now()), draft, ui.AsksGenerated(r))
	if err != nil {
		return discord.Message{}, err
	}
	gems := words.OnlyIf(m.HasGems(), lang.Count("unit.gems", m.GemCount()))
	level := words.OnlyIf(p.Title != "", lang.Say("preview.level", "Level", lang.Say("level."+words.Key(p.Level))))
	return ui.Panel{
		Display: display,
		Above:   words.Lines(previewHeading(lang, p, words.Dotted(lang.Say("puzzle.par", "Par", p.Par), gems, level)), explain.RuleNote(lang, m)),
		Scene:   render.Scene{Maze: m},
		Below: words.Lines(
			words.OnlyIf(grading.Decoy, lang.Say("preview.decoy")),
			words.OnlyIf(grading.DeadEnds != nil, lang.Say("preview.dead-ends")),
			words.OnlyIf(!p.AuthorRanked, lang.Say("preview.unranked")),
			lang.Say("preview.what-post-does")),
		Buttons: previewButtons(lang, p),
	}.Message(lang), nil
}

// build answers /challenge build with a preview. It has no board until it is posted, so its author has no head start.
func (f Feature) build(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, err := f.addPreview(ctx, r, game.NewBuildingPuzzle(game.PuzzleID(r.ID), game.Challenge, f.Now()), draftOf(r), true)
	if err != nil {
		return discord.Response{}, err
	}
	text := words.Lines(previewHeading(r.Lang, p, r.Lang.Say("preview.building")), r.Lang.Say("preview.building-rules", "Most", game.MaxWalls))
	return discord.Private(discord.Message{Content: text, Buttons: previewButtons(r.Lang, p)}), nil
}

// addPreview stores a puzzle with the request's author, and the draft's title and duration.
func (f Feature) addPreview(ctx context.Context, r *discord.Request, p game.Puzzle, draft game.Draft, authorRanked bool) (_ game.Puzzle, err error) {
	p.Guild, p.Author, p.AuthorRanked, p.Title = ui.GuildOf(r), ui.UserOf(r), authorRanked, game.OneLine(draft.Title)
	if p.Duration, err = when.ParseDuration(draft.Duration); err != nil {
		return p, fmt.Errorf("reading the duration: %w", err)
	}
	if err := f.Store.AddPrivate(ctx, p); err != nil {
		return p, fmt.Errorf("storing the preview: %w", err)
	}
	return p, nil
}

func previewHeading(lang *words.Language, p game.Puzzle, facts string) string {
	return words.Lines(
		ui.Bold(lang.Say("preview.title", "Puzzle", ui.Heading(lang, p))),
		words.Dotted(facts, lang.Say("preview.duration", "Duration", lang.Duration(p.Duration))))
}

func previewButtons(lang *words.Language, p game.Puzzle) [][]discord.Button {
	return [][]discord.Button{{
		{ID: ui.ID(publishRoute, p.ID), Label: lang.Say("preview.post"), Style: discord.Green},
		{ID: ui.ID(discardRoute, p.ID), Label: lang.Say("common.cancel")},
	}}
}
