package bot

import (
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

type buildStore interface {
	AddPrivate(ctx context.Context, p game.Puzzle) error
	UnfinishedBuild(ctx context.Context, user game.UserID) (game.PuzzleID, error)
}

// boardMaker makes building boards. Proving one takes far longer than answering a press,
// so each member may ask for only so many, and they wait their turn with the other light work.
type boardMaker struct {
	allowance *allowance
	admission *admission
	random    *rand.Rand
}

// fill gives a building puzzle the board that its author has asked for.
func (m boardMaker) fill(ctx context.Context, p game.Puzzle) (game.Puzzle, error) {
	j := &job{admission: m.admission, user: p.Author}
	defer j.leave()
	if err := j.admit(ctx, lightCost); err != nil {
		return game.Puzzle{}, fmt.Errorf("making the board: %w", err)
	}
	return p.WithBoard(generate.NewBuilding(m.random)), nil
}

// buildPractice is /build, which deals building boards that count for nothing.
type buildPractice struct {
	store  buildStore
	boards *boards
	maker  boardMaker
	now    func() time.Time
}

func (b buildPractice) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "build", Description: "Add walls to make the ball's route long, on a practice board that only you see", OnAccounts: true,
			Route: discord.Route{Handle: b.build},
		}},
		Components: map[string]discord.Route{view.NewBuildRoute: {Handle: ownOnly(0, b.another)}},
	}
}

func (b buildPractice) build(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if refusal, refused := b.maker.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	unfinished, err := b.store.UnfinishedBuild(ctx, userOf(r))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("looking for an unfinished board: %w", err)
	}
	board, err := b.deal(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	board.Resume = unfinished
	return discord.Private(board.Message()), nil
}

func (b buildPractice) another(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if refusal, refused := b.maker.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	board, err := b.deal(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	return discord.Update(board.Message()), nil
}

func (b buildPractice) deal(ctx context.Context, r *discord.Request) (view.Board, error) {
	blank := game.NewBuildingPuzzle(game.PuzzleID(r.ID), game.Practice, b.now())
	blank.Author = userOf(r)
	dealt, err := b.maker.fill(ctx, blank)
	if err != nil {
		return view.Board{}, err
	}
	if err := b.store.AddPrivate(ctx, dealt); err != nil {
		return view.Board{}, fmt.Errorf("storing the puzzle: %w", err)
	}
	return b.boards.begin(ctx, dealt, game.Player{ID: dealt.Author})
}
