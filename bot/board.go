package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/maze"
	"mazebot/maze/paste"
)

type boardStore interface {
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error)
	Begin(ctx context.Context, p game.Puzzle, player game.Player, now time.Time) error
	Round(ctx context.Context, id game.PuzzleID, user game.UserID) (game.Round, error)
	Advance(ctx context.Context, round, next game.Round, now time.Time) error
	MarkSent(ctx context.Context, post outbox.Post, at time.Time) error
	Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, error)
	Progress(ctx context.Context, daily game.Puzzle, user game.UserID) (game.Progress, error)
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
}

// boards runs the private board on which every kind of puzzle is played.
type boards struct {
	store boardStore
	now   func() time.Time
}

func (b *boards) routes() discord.Routes {
	return discord.Routes{Components: map[string]discord.Route{
		view.PlayRoute:  {Handle: b.play},
		view.PressRoute: {Handle: ownOnly(1, b.press), Repeatable: true},
		view.TypeRoute:  {Handle: ownOnly(1, b.askRoute), Repeatable: true},
		view.TypedRoute: {Handle: ownOnly(1, b.typed)},
	}}
}

// play answers the Play button of a posted puzzle.
func (b *boards) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, err := b.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
	if errors.Is(err, game.ErrNotFound) || p.State == game.Private {
		return discord.Private(view.Gone()), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the puzzle: %w", err)
	}
	player := playerOf(r.Member)
	if p.Guild != guildOf(r) {
		// The spoiler guard offers a daily wherever one of its players pastes it.
		player.Name, err = b.store.Name(ctx, p.Guild, player.ID)
		if errors.Is(err, game.ErrNotFound) {
			return discord.Private(view.OtherServer()), nil
		}
		if err != nil {
			return discord.Response{}, fmt.Errorf("loading the player's name: %w", err)
		}
	}
	if p.PostedAt.IsZero() && outbox.Purpose(r.Arg(1)) == outbox.Opening {
		// The press proves that the post went out, even if Discord's answer to it was lost.
		post := outbox.Post{Puzzle: p.ID, Purpose: outbox.Opening, Message: game.MessageID(r.Message.ID)}
		if err := b.store.MarkSent(ctx, post, r.Message.ID.Time()); err != nil {
			return discord.Response{}, fmt.Errorf("recording the post: %w", err)
		}
	}
	return b.open(ctx, p, player, false)
}

// open answers with the player's board, as a new private message. isPaused has it say that no newer daily is coming.
func (b *boards) open(ctx context.Context, p game.Puzzle, player game.Player, isPaused bool) (discord.Response, error) {
	board, err := b.begin(ctx, p, player)
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.Gone()), nil
	}
	if err != nil {
		return discord.Response{}, err
	}
	board.Paused = isPaused
	return b.show(ctx, board, discord.Private)
}

// begin starts the player's attempt, or resumes it.
func (b *boards) begin(ctx context.Context, p game.Puzzle, player game.Player) (view.Board, error) {
	if err := b.store.Begin(ctx, p, player, b.now()); err != nil {
		return view.Board{}, fmt.Errorf("beginning the attempt: %w", err)
	}
	return b.load(ctx, p.ID, player.ID)
}

func (b *boards) load(ctx context.Context, id game.PuzzleID, user game.UserID) (view.Board, error) {
	round, err := b.store.Round(ctx, id, user)
	if err != nil {
		return view.Board{}, fmt.Errorf("loading the round: %w", err)
	}
	return view.Board{Round: round, Open: round.Puzzle.OpenAt(b.now())}, nil
}

func (b *boards) press(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return b.advance(ctx, r, game.Rolling, func(board *view.Board, now time.Time) {
		switch action := r.Arg(3); {
		case action == view.UndoAction:
			board.Round = board.Undo()
		case action == view.ResetAction:
			board.Round = board.Reset()
		case action == view.HintAction:
			board.Round, board.AskedForHint = board.Hint(), true
		case action == view.GiveUpAction:
			board.Round = board.GiveUp()
		case len(action) == 1:
			board.Round = board.Roll(maze.Direction(action[0]), now)
		}
	})
}

func (b *boards) askRoute(_ context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Ask(view.RouteForm(numberArg[game.PuzzleID](r, 0), userOf(r), numberArg[int](r, 2), r.Arg(3))), nil
}

func (b *boards) typed(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := paste.ParseAnswer(r.Text(view.RouteField))
	if err != nil {
		return discord.Private(view.BadAnswer(err)), nil
	}
	if answer.Path == "" {
		return discord.Private(view.BadAnswer(view.ErrNoMoves)), nil
	}
	return b.advance(ctx, r, game.Rolling, func(board *view.Board, now time.Time) {
		board.Round = board.Type(answer.Path, now)
		if !board.Finished() {
			board.Missed = answer.Path
		}
	})
}

// pressed loads the board that a control of the game g belongs to. A board of another game is not found.
func (b *boards) pressed(ctx context.Context, r *discord.Request, g game.Game) (view.Board, error) {
	board, err := b.load(ctx, numberArg[game.PuzzleID](r, 0), userOf(r))
	if err != nil {
		return view.Board{}, err
	}
	if board.Puzzle.Game != g {
		return view.Board{}, game.ErrNotFound
	}
	return board, nil
}

// advance makes a move of the game g, stores it and only then shows it. A press on an outdated board just shows the true one.
func (b *boards) advance(ctx context.Context, r *discord.Request, g game.Game, move func(*view.Board, time.Time)) (discord.Response, error) {
	for {
		board, err := b.pressed(ctx, r, g)
		if errors.Is(err, game.ErrNotFound) {
			return discord.Private(view.Gone()), nil
		}
		if err != nil {
			return discord.Response{}, err
		}
		before, now := board.Round, b.now()
		if before.Attempt.Turn == numberArg[int](r, 2) {
			move(&board, now)
		} else {
			board.Outdated = r.Arg(3) != view.ShowAction
		}
		if board.Attempt.Turn == before.Attempt.Turn {
			return b.show(ctx, board, discord.Update)
		}
		err = b.store.Advance(ctx, before, board.Round, now)
		if errors.Is(err, game.ErrConflict) {
			continue // another press came first, or the puzzle closed, and the next load shows which
		}
		if err != nil {
			return discord.Response{}, fmt.Errorf("storing the move: %w", err)
		}
		return b.show(ctx, board, discord.Update)
	}
}

// show answers with a board. Only a finish of the open daily takes further reads, to say what it means.
func (b *boards) show(ctx context.Context, board view.Board, answer func(discord.Message) discord.Response) (discord.Response, error) {
	p := board.Puzzle
	if !board.Finished() || !board.Open || !p.Kind.Traits().InStandings {
		return answer(board.Message()), nil
	}
	progress, err := b.store.Progress(ctx, p, board.Attempt.User)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the day's progress: %w", err)
	}
	schedule, err := b.store.Schedule(ctx, p.Guild)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the schedule: %w", err)
	}
	if !schedule.Paused && !schedule.ZoneUnknown {
		_, progress.Next = schedule.Next(p, b.now())
	}
	board.Progress = &progress
	return answer(board.Message()), nil
}
