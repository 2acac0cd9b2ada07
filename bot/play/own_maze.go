package play

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/explain"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/words"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// sharedRoute plays a board that a member has shared. Its arguments are the level and the packed maze, so it needs nothing stored.
const sharedRoute = "shared"

// playCommand answers /play: with the member's maze if they give one, and otherwise as deal does.
func (b Boards) playCommand(deal discord.Route) discord.Route {
	return discord.Route{Use: deal.Use, Handle: func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		given := intake.PasteOf(r)
		if given.IsEmpty() {
			return deal.Handle(ctx, r)
		}
		if ui.AsksGenerated(r) {
			return discord.Tell(r.Lang.Say("unfit.maze-and-level")), nil
		}
		return b.Limits.Admission.Run(ui.UserOf(r), func(job *limit.Job) (discord.Response, error) {
			found, err := b.Reader.ReadOne(ctx, job, given)
			if err != nil {
				return discord.Response{}, fmt.Errorf("reading the maze: %w", err)
			}
			if !found.IsRead() {
				return discord.Private(found.Refusal(r.Lang)), nil
			}
			if err := job.Admit(ctx, limit.SolvingCost(found.Maze, 1)); err != nil {
				return discord.Response{}, err
			}
			return b.PracticeOn(ctx, r, game.Puzzle{Maze: found.Maze}, discord.Private)
		})
	}}
}

func (b Boards) playShared(ctx context.Context, r *discord.Request) (discord.Response, error) {
	level, levelErr := generate.ParseLevel(r.Arg(0))
	m, mazeErr := ui.UnpackMaze(r.Arg(1))
	if err := errors.Join(levelErr, mazeErr); err != nil {
		return discord.Response{}, fmt.Errorf("reading a shared board: %w", err)
	}
	return b.PracticeOn(ctx, r, game.Puzzle{Maze: m, Level: level}, discord.Private)
}

// RefusalOf says why a member may not play or share a maze of their own, or is nil if they may. It refuses a copy of an open puzzle,
// on which they could try routes for free, and a maze that could be no challenge.
func (b Boards) RefusalOf(ctx context.Context, r *discord.Request, m maze.Maze) (*discord.Message, error) {
	// The guard comes first, as par and even a refusal tell of the route.
	spoiled, err := b.Guard.CheckUnlessOwn(ctx, r, m)
	if err != nil {
		return nil, err
	}
	if spoiled != nil {
		return new(spoiled.Refusal(r.Lang, "spoiler.copy")), nil
	}
	if cause := game.CheckPlayable(m); cause != nil {
		return new(discord.Text(r.Lang.Explain(cause))), nil
	}
	return nil, nil
}

// PracticeOn opens a practice round on the Maze of a puzzle, with its Design, and its Level if it has one, unless RefusalOf objects.
func (b Boards) PracticeOn(ctx context.Context, r *discord.Request, like game.Puzzle, answer func(discord.Message) discord.Response) (discord.Response, error) {
	m := like.Maze
	refusal, err := b.RefusalOf(ctx, r, m)
	if err != nil {
		return discord.Response{}, err
	}
	if refusal != nil {
		return discord.Private(*refusal), nil
	}
	if like.Level == "" {
		like.Level = generate.LevelOf(m)
	}
	p := game.NewPuzzle(game.PuzzleID(r.ID), game.Practice, m, like.Level, b.Now())
	p.Author, p.Design = ui.UserOf(r), like.Design
	return b.open(ctx, r, p, 0, answer)
}

// unlessSpoiler is middleware for Hint and Show answer. Outside an open puzzle they cost nothing that counts,
// so they are refused on a board that an open puzzle has come to resemble.
func (b Boards) unlessSpoiler(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if action := r.Arg(3); action != hintAction && action != giveUpAction {
		return next(ctx, r)
	}
	board, err := b.Pressed(ctx, r, game.Rolling)
	if err != nil {
		return discord.Response{}, err
	}
	if board.isOpen {
		return next(ctx, r)
	}
	spoiled, err := b.Guard.CheckUnlessOwn(ctx, r, board.Puzzle.Maze)
	if err != nil {
		return discord.Response{}, err
	}
	if spoiled != nil {
		return discord.Private(spoiled.Refusal(r.Lang, "spoiler.help")), nil
	}
	return next(ctx, r)
}

// SharedBoard shows a maze to everyone, under some words, with a button by which anyone can play it.
func SharedBoard(lang *words.Language, above string, m maze.Maze, level generate.Level) discord.Message {
	par := lang.Say("puzzle.par", "Par", solver.Solve(m).Distance)
	return ui.Panel{
		Above: words.Lines(above, explain.RuleNote(lang, m)), Scene: render.Scene{Maze: m}, Below: words.Lines(par, rules(lang, m)),
		Buttons: ui.PlayButton(lang, ui.ID(sharedRoute, level, ui.PackMaze(m))),
	}.Message(lang)
}

// BoardToCopy stands in for SharedBoard where that cannot be posted. It gives a command that plays the maze.
func BoardToCopy(m maze.Maze) string {
	return "/play maze:" + strings.ReplaceAll(ui.Drawn(m), "\n", " ")
}
