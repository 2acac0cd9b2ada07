package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type composerStore interface {
	Tally(ctx context.Context, p game.Puzzle) (game.Tally, error)
	PuzzleRanking(ctx context.Context, p game.Puzzle, page int, viewer game.UserID) (game.Ranking, error)
	PostedDaily(ctx context.Context, guild game.GuildID, before game.Date) (game.Puzzle, bool, error)
	Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, bool, error)
}

// compose gathers what a post says now.
func compose(ctx context.Context, store composerStore, p game.Puzzle, post game.Post) (discord.Message, error) {
	if post.Purpose == game.Results {
		outcome, err := outcomeOf(ctx, store, p)
		return view.Results(outcome, post), err
	}
	tally, err := store.Tally(ctx, p)
	if err != nil {
		return discord.Message{}, err
	}
	announcement := view.Announcement{Puzzle: p, Post: post, Finishers: tally.Finished}
	if p.Kind == game.Challenge {
		announcement.Author, _, err = store.Name(ctx, p.Guild, p.Author)
		return announcement.Message(), err
	}
	previous, found, err := store.PostedDaily(ctx, p.Guild, p.Date)
	if found {
		announcement.Recap = new(game.Outcome)
		*announcement.Recap, err = outcomeOf(ctx, store, previous)
	}
	return announcement.Message(), err
}

func outcomeOf(ctx context.Context, store composerStore, p game.Puzzle) (outcome game.Outcome, err error) {
	outcome.Puzzle = p
	if outcome.Tally, err = store.Tally(ctx, p); err == nil {
		outcome.Ranking, err = store.PuzzleRanking(ctx, p, 0, 0)
	}
	return outcome, err
}
