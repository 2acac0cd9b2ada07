package bot

import (
	"context"
	secure "crypto/rand"
	"math/rand/v2"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/maze"
)

type practiceStore interface {
	AddPrivate(ctx context.Context, p game.Puzzle) error
	UnfinishedPractice(ctx context.Context, user game.UserID) (game.PuzzleID, error)
}

// practice deals rounds that count for nothing.
type practice struct {
	store     practiceStore
	boards    *boards
	allowance *allowance
}

func levelOption(description string) discord.Option {
	return discord.Option{Kind: discord.TextOption, Name: "level", Description: description, Choices: choices(generate.Levels[:]...)}
}

// newMaze makes a puzzle from a seed that nobody can predict.
func newMaze(level generate.Level) maze.Maze {
	var seed [32]byte
	secure.Read(seed[:])
	return generate.Maze(rand.New(rand.NewChaCha8(seed)), level)
}

func (p *practice) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "play", Description: "Roll the ball yourself, in a practice round that only you see",
			Options: []discord.Option{levelOption("How hard; easy if left out")}, Route: discord.Route{Handle: p.play},
		}},
		Components: map[string]discord.Route{view.NewRoute: {Handle: ownOnly(1, p.another)}},
	}
}

func (p *practice) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	// A private board can be dismissed by accident, and nothing else leads back to a practice round.
	unfinished, err := p.store.UnfinishedPractice(ctx, userOf(r))
	if err != nil {
		return failed(err)
	}
	return p.deal(ctx, r, r.Text("level"), unfinished, discord.Private)
}

func (p *practice) another(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return p.deal(ctx, r, r.Arg(0), 0, discord.Update)
}

func (p *practice) deal(ctx context.Context, r *discord.Request, levelName string, resume game.PuzzleID,
	show func(discord.Message) discord.Response,
) (discord.Response, error) {
	if refusal, allowed := p.allowance.spend(userOf(r)); !allowed {
		return whisper(refusal)
	}
	level, unnamed := generate.ParseLevel(levelName)
	if unnamed != nil {
		level = generate.Easy
	}
	// The puzzle takes the interaction's id, so two processes that both deal it end up showing the same one.
	dealt := game.NewPuzzle(game.PuzzleID(r.ID), game.Practice, newMaze(level), level, time.Now())
	dealt.Author = userOf(r)
	if err := p.store.AddPrivate(ctx, dealt); err != nil {
		return failed(err)
	}
	board, found, err := p.boards.begin(ctx, dealt, game.Player{ID: dealt.Author})
	if !found {
		return whisperUnless(err, view.Gone())
	}
	board.Resume = resume
	return show(board.Message()), nil
}
