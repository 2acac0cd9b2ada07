package bot

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

type postStore interface {
	Tally(ctx context.Context, p game.Puzzle) (game.Tally, error)
	PuzzleRanking(ctx context.Context, p game.Puzzle, page int, viewer game.UserID) (game.Ranking, error)
	Recap(ctx context.Context, daily game.Puzzle) (game.Recap, error)
	Leader(ctx context.Context, p game.Puzzle) (game.Leader, error)
	Name(ctx context.Context, guild game.GuildID, user game.UserID) (string, error)
}

// postWriter gathers what the bot's own posts say. Package posting decides when they are sent or edited.
type postWriter struct{ store postStore }

// Marker is the id of the button by which a post is found in its channel's history.
func (postWriter) Marker(post outbox.Post) string { return view.Marker(post) }

// Write gives a post as it should read now.
func (w postWriter) Write(ctx context.Context, p game.Puzzle, post outbox.Post) (discord.Message, error) {
	if post.Purpose == outbox.Results {
		outcome, err := w.outcome(ctx, p)
		if err != nil {
			return discord.Message{}, err
		}
		return view.Results(outcome, post), nil
	}
	tally, err := w.store.Tally(ctx, p)
	if err != nil {
		return discord.Message{}, fmt.Errorf("counting the finishers: %w", err)
	}
	announcement := view.Announcement{Puzzle: p, Post: post, Finishers: tally.Finished}
	if p.Kind.Traits().Scheduled {
		announcement.Recap, err = w.store.Recap(ctx, p)
	} else {
		announcement.Author, err = w.store.Name(ctx, p.Guild, p.Author)
	}
	// A first daily has no recap, and an author may have had their name deleted.
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Message{}, fmt.Errorf("writing the post: %w", err)
	}
	return announcement.Message(), nil
}

func (w postWriter) outcome(ctx context.Context, p game.Puzzle) (game.Outcome, error) {
	tally, err := w.store.Tally(ctx, p)
	if err != nil {
		return game.Outcome{}, fmt.Errorf("counting the players: %w", err)
	}
	ranking, err := w.store.PuzzleRanking(ctx, p, 0, 0)
	if err != nil {
		return game.Outcome{}, fmt.Errorf("ranking the players: %w", err)
	}
	leader, err := w.store.Leader(ctx, p)
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return game.Outcome{}, fmt.Errorf("loading the leader's walls: %w", err)
	}
	return game.Outcome{Puzzle: p, Tally: tally, Ranking: ranking, Leader: leader}, nil
}
