package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type shareStore interface {
	Round(ctx context.Context, id game.PuzzleID, user game.UserID) (game.Round, error)
	Streak(ctx context.Context, guild game.GuildID, user game.UserID) (int, error)
	MarkShared(ctx context.Context, id game.PuzzleID, user game.UserID) error
	UnmarkShared(ctx context.Context, id game.PuzzleID, user game.UserID) error
}

// sharing shows a member's result to the channel, once.
type sharing struct {
	store shareStore
	log   *slog.Logger
}

func (s sharing) routes() discord.Routes {
	return discord.Routes{Components: map[string]discord.Route{view.ShareRoute: {Handle: ownOnly(1, s.share)}}}
}

func (s sharing) share(ctx context.Context, r *discord.Request) (discord.Response, error) {
	round, err := s.store.Round(ctx, numberArg[game.PuzzleID](r, 0), userOf(r))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.Gone()), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the round: %w", err)
	}
	if round.Attempt.Best == 0 {
		return discord.Private(view.Gone()), nil // the finish that this button belongs to has been deleted
	}
	result := view.Result{Round: round}
	if round.Puzzle.Kind.Traits().InStandings && round.Attempt.Points > 0 {
		if result.Streak, err = s.store.Streak(ctx, round.Puzzle.Guild, userOf(r)); err != nil {
			return discord.Response{}, fmt.Errorf("loading the streak: %w", err)
		}
	}
	if r.ForcedPrivate() {
		return discord.Private(view.ShareToCopy(result, view.OnlyPrivateHere)), nil
	}
	if !r.MemberCanWrite() {
		return discord.Private(view.ShareToCopy(result, view.CannotWriteHere)), nil
	}
	err = s.store.MarkShared(ctx, round.Puzzle.ID, userOf(r))
	if errors.Is(err, game.ErrConflict) {
		return discord.Private(view.ShareToCopy(result, view.SharedBefore)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("recording the share: %w", err)
	}
	// The share is recorded first, so that a double tap posts once, and taken back if it was never posted.
	return discord.Say(view.Shared(result, playerOf(r.Member), guildOf(r))).Then(func(ctx context.Context, undelivered error) {
		if undelivered == nil {
			return
		}
		if err := s.store.UnmarkShared(ctx, round.Puzzle.ID, userOf(r)); err != nil {
			s.log.Error("a share that was not posted stays recorded", "puzzle", round.Puzzle.ID, "error", err)
		}
	}), nil
}
