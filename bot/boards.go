package bot

import (
	"context"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/maze"
)

type boardStore interface {
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, bool, error)
	PostedDaily(ctx context.Context, guild game.GuildID, before game.Date) (game.Puzzle, bool, error)
	Begin(ctx context.Context, p game.Puzzle, player game.Player, now time.Time) error
	Round(ctx context.Context, id game.PuzzleID, user game.UserID) (game.Round, bool, error)
	Advance(ctx context.Context, round, next game.Round, now time.Time) (bool, error)
	MarkShared(ctx context.Context, id game.PuzzleID, user game.UserID) (bool, error)
	MarkSent(ctx context.Context, post game.Post, at time.Time) error
	Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, bool, error)
}

// boards runs the private board on which every kind of puzzle is played.
type boards struct{ store boardStore }

func (b *boards) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{
			{Name: "daily", Description: "Play this server's daily puzzle", ServerOnly: true, Route: discord.Route{Handle: b.daily}},
		},
		Components: map[string]discord.Route{
			view.PlayRoute:  {Handle: b.play},
			view.PressRoute: {Handle: ownOnly(1, b.press)},
			view.TypeRoute:  {Handle: ownOnly(1, b.askRoute)},
			view.TypedRoute: {Handle: ownOnly(1, b.typed), Once: true},
			view.ShareRoute: {Handle: ownOnly(1, b.share), Once: true},
		},
	}
}

// ownOnly guards a button whose argument at index owner names the only member who may press it.
func ownOnly(owner int, handle discord.Handler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		if numberArg[game.UserID](r, owner) != userOf(r) {
			return whisper(view.NotYours())
		}
		return handle(ctx, r)
	}
}

func (b *boards) daily(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, found, err := b.store.PostedDaily(ctx, guildOf(r), 0)
	if !found {
		return whisperUnless(err, view.NoDaily())
	}
	return b.openFor(ctx, p, playerOf(r.Member))
}

func (b *boards) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, found, err := b.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
	if !found || p.State == game.Private {
		return whisperUnless(err, view.Gone())
	}
	player := playerOf(r.Member)
	if p.Guild != guildOf(r) {
		// The spoiler guard offers a daily wherever one of its players pastes it.
		name, plays, err := b.store.Name(ctx, p.Guild, player.ID)
		if !plays {
			return whisperUnless(err, view.OtherServer())
		}
		player.Name = name
	}
	if p.PostedAt.IsZero() && game.Purpose(r.Arg(1)) == game.Opening {
		// The press proves that the post went out, even if Discord's answer to it was lost.
		post := game.Post{Puzzle: p.ID, Purpose: game.Opening, Message: game.MessageID(r.Message.ID)}
		if err := b.store.MarkSent(ctx, post, r.Message.ID.Time()); err != nil {
			return failed(err)
		}
	}
	return b.openFor(ctx, p, player)
}

func (b *boards) openFor(ctx context.Context, p game.Puzzle, player game.Player) (discord.Response, error) {
	board, found, err := b.begin(ctx, p, player)
	if !found {
		return whisperUnless(err, view.Gone())
	}
	return whisper(board.Message())
}

// begin starts the player's attempt, or resumes it.
func (b *boards) begin(ctx context.Context, p game.Puzzle, player game.Player) (view.Board, bool, error) {
	if err := b.store.Begin(ctx, p, player, time.Now()); err != nil {
		return view.Board{}, false, err
	}
	return b.load(ctx, p.ID, player.ID)
}

func (b *boards) load(ctx context.Context, id game.PuzzleID, user game.UserID) (view.Board, bool, error) {
	round, found, err := b.store.Round(ctx, id, user)
	return view.Board{Round: round, Open: round.Puzzle.OpenAt(time.Now())}, found, err
}

func (b *boards) press(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return b.advance(ctx, r, func(board *view.Board, now time.Time) {
		switch action := r.Arg(3); {
		case action == view.UndoAction:
			board.Round = board.Undo()
		case action == view.ResetAction:
			board.Round = board.Reset()
		case action == view.HintAction:
			board.Round = board.Hint()
		case len(action) == 1:
			board.Round = board.Roll(maze.Direction(action[0]), now)
		}
	})
}

func (b *boards) askRoute(_ context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Ask(view.RouteForm(r.Args)), nil
}

func (b *boards) typed(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := maze.ParseAnswer(r.Text(view.RouteField))
	if err == nil && answer.Path == "" {
		err = view.ErrNoMoves
	}
	if err != nil {
		return whisper(view.BadAnswer(err))
	}
	return b.advance(ctx, r, func(board *view.Board, now time.Time) {
		if board.Round = board.Type(answer.Path, now); !board.Finished() {
			board.Missed = answer.Path
		}
	})
}

// advance makes a move, stores it and only then shows it. A press on an outdated board just shows the true one.
func (b *boards) advance(ctx context.Context, r *discord.Request, move func(*view.Board, time.Time)) (discord.Response, error) {
	for {
		board, found, err := b.load(ctx, numberArg[game.PuzzleID](r, 0), userOf(r))
		if !found {
			return whisperUnless(err, view.Gone())
		}
		before, now := board.Round, time.Now()
		if before.Attempt.Turn == numberArg[int](r, 2) {
			move(&board, now)
		}
		stored := board.Attempt.Turn == before.Attempt.Turn
		if !stored {
			if stored, err = b.store.Advance(ctx, before, board.Round, now); err != nil {
				return failed(err)
			}
		}
		if stored {
			return discord.Update(board.Message()), nil
		}
		// Another press came first, or the puzzle closed. Neither can happen twice.
	}
}

func (b *boards) share(ctx context.Context, r *discord.Request) (discord.Response, error) {
	round, found, err := b.store.Round(ctx, numberArg[game.PuzzleID](r, 0), userOf(r))
	if !found || round.Attempt.Best == 0 {
		return whisperUnless(err, view.Gone())
	}
	if !r.MemberCanWrite() {
		return whisper(view.ShareToCopy(round, false))
	}
	if first, err := b.store.MarkShared(ctx, round.Puzzle.ID, userOf(r)); !first {
		return whisperUnless(err, view.ShareToCopy(round, true))
	}
	return discord.Say(view.Shared(round, playerOf(r.Member))), nil
}
