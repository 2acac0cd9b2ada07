package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/generate"
)

type practiceStore interface {
	AddPrivate(ctx context.Context, p game.Puzzle) error
	UnfinishedPractice(ctx context.Context, user game.UserID) (game.PuzzleID, error)
}

// practice is /play, which deals rounds that count for nothing.
type practice struct {
	store     practiceStore
	boards    *boards
	allowance *allowance
	now       func() time.Time
	random    *rand.Rand
}

func levelOption(description string) discord.Option {
	return discord.Option{Kind: discord.TextOption, Name: "level", Description: description, Choices: choices(generate.Levels[:]...)}
}

func (p practice) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "play", Description: "Roll the ball yourself, in a practice round that only you see", OnAccounts: true,
			Options: []discord.Option{levelOption("How hard; easy if left out")}, Route: discord.Route{Handle: p.play},
		}},
		Components: map[string]discord.Route{
			view.PracticeRoute: {Handle: p.play},
			view.NewRoute:      {Handle: ownOnly(1, p.another)},
		},
	}
}

func (p practice) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if refusal, refused := p.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	// A private board can be dismissed by accident, and nothing else leads back to a practice round.
	unfinished, err := p.store.UnfinishedPractice(ctx, userOf(r))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("looking for an unfinished round: %w", err)
	}
	board, err := p.deal(ctx, r, r.Text("level"))
	if err != nil {
		return discord.Response{}, err
	}
	board.Resume = unfinished
	return discord.Private(board.Message()), nil
}

func (p practice) another(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if refusal, refused := p.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	board, err := p.deal(ctx, r, r.Arg(0))
	if err != nil {
		return discord.Response{}, err
	}
	return discord.Update(board.Message()), nil
}

func (p practice) deal(ctx context.Context, r *discord.Request, levelName string) (view.Board, error) {
	level, err := generate.ParseLevel(cmp.Or(levelName, string(generate.Easy)))
	if err != nil {
		return view.Board{}, fmt.Errorf("reading the level: %w", err)
	}
	// The puzzle takes the interaction's id, so two processes that both deal it end up showing the same one.
	dealt := game.NewPuzzle(game.PuzzleID(r.ID), game.Practice, generate.Maze(p.random, level), level, p.now())
	dealt.Author = userOf(r)
	if err := p.store.AddPrivate(ctx, dealt); err != nil {
		return view.Board{}, fmt.Errorf("storing the puzzle: %w", err)
	}
	return p.boards.begin(ctx, dealt, game.Player{ID: dealt.Author})
}
