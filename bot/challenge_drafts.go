package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// resumeWithin is how long /challenge create with no maze goes on from what the member last typed.
const resumeWithin = time.Hour

type draftStore interface {
	SaveDraft(ctx context.Context, user game.UserID, draft game.Draft, now time.Time) error
	Draft(ctx context.Context, user game.UserID, id game.PuzzleID) (game.Draft, error)
	LatestDraft(ctx context.Context, user game.UserID, since time.Time) (game.Draft, error)
	SettleDraft(ctx context.Context, user game.UserID, id game.PuzzleID) error
}

// keepDraft stores a maze with the request's title and duration, if a form can hold it.
func (c *challenges) keepDraft(ctx context.Context, r *discord.Request, maze string) error {
	if !view.FitsForm(maze) {
		return nil
	}
	draft := game.Draft{ID: game.PuzzleID(r.ID), Maze: maze, Title: r.Text(view.TitleField), Duration: r.Text(view.DurationField)}
	if err := c.store.SaveDraft(ctx, userOf(r), draft, c.now()); err != nil {
		return fmt.Errorf("storing the draft: %w", err)
	}
	return nil
}

// openForm opens the form on the member's latest draft, with any title and duration that the command gives.
func (c *challenges) openForm(ctx context.Context, r *discord.Request) (discord.Response, error) {
	latest, err := c.store.LatestDraft(ctx, userOf(r), c.now().Add(-resumeWithin))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("loading the latest draft: %w", err)
	}
	latest.Title, latest.Duration = cmp.Or(r.Text(view.TitleField), latest.Title), cmp.Or(r.Text(view.DurationField), latest.Duration)
	return discord.Ask(view.ChallengeForm(latest, fileOption.Name)), nil
}

// edit opens the form on the draft that its button is under.
func (c *challenges) edit(ctx context.Context, r *discord.Request) (discord.Response, error) {
	draft, err := c.store.Draft(ctx, userOf(r), numberArg[game.PuzzleID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.DraftGone()), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the draft: %w", err)
	}
	return discord.Ask(view.ChallengeForm(draft, fileOption.Name)), nil
}

// withEdit answers with a message about a challenge, and adds Edit if its draft is stored.
func (c *challenges) withEdit(ctx context.Context, user game.UserID, id game.PuzzleID, message discord.Message,
	answer func(discord.Message) discord.Response,
) (discord.Response, error) {
	_, err := c.store.Draft(ctx, user, id)
	if errors.Is(err, game.ErrNotFound) {
		return answer(message), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("looking for the draft: %w", err)
	}
	return answer(view.WithEdit(message, id)), nil
}

// settleDraft is for a challenge that has been posted or cancelled. That is done, so a failure here is only logged.
func (c *challenges) settleDraft(ctx context.Context, p game.Puzzle) {
	if err := c.store.SettleDraft(ctx, p.Author, p.ID); err != nil {
		c.log.Warn("a draft stays until it expires", "error", err)
	}
}
