package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/posting"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

type moderationStore interface {
	Challenges(ctx context.Context, guild game.GuildID, state game.State) ([]outbox.Listing, error)
	EndEarly(ctx context.Context, p game.Puzzle, by game.UserID, now, postAt time.Time) error
	Post(ctx context.Context, id game.PuzzleID, purpose outbox.Purpose) (outbox.Post, error)
	Posts(ctx context.Context, id game.PuzzleID) ([]outbox.Post, error)
	OthersFinished(ctx context.Context, id game.PuzzleID, user game.UserID) (int, error)
	DeletePuzzle(ctx context.Context, id game.PuzzleID, deleteAt time.Time) error
}

type permissionFinder interface {
	MemberPermissions(ctx context.Context, r *discord.Request, channel discord.ID) (discord.Permissions, error)
}

// moderation lists, ends and deletes challenges.
type moderation struct {
	store       moderationStore
	courier     *posting.Courier
	permissions permissionFinder
	now         func() time.Time
}

func (m moderation) subcommands() []discord.Command {
	which := []discord.Option{{
		Kind: discord.TextOption, Name: view.TitleField, Description: "Type, and pick the challenge", Required: true, Autocomplete: true, MaxLength: 100,
	}}
	return []discord.Command{
		{Name: "list", Description: "Show the open challenges", Route: discord.Route{Handle: m.list, Repeatable: true}},
		{Name: "end", Description: "End a challenge now, and post its results", Options: which,
			Route: discord.Route{Handle: m.withChosen(m.end, game.Open)}, Complete: m.suggest(game.Open)},
		{Name: "delete", Description: "Delete a challenge, with its posts and results", Options: which,
			Route: discord.Route{Handle: m.withChosen(m.askOrDelete, game.Open, game.Closed)}, Complete: m.suggest(game.Open, game.Closed)},
	}
}

func (m moderation) list(ctx context.Context, r *discord.Request) (discord.Response, error) {
	open, err := m.store.Challenges(ctx, guildOf(r), game.Open)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the open challenges: %w", err)
	}
	message := view.ChallengeList(open, numberArg[int](r, 0))
	if len(r.Args) > 0 {
		return discord.Update(message), nil
	}
	return discord.Private(message), nil
}

// end makes the first try at the challenge's posts itself, so that it can say how that went. The scheduler waits for it.
func (m moderation) end(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	now := m.now()
	err := m.store.EndEarly(ctx, p, userOf(r), now, now.Add(posting.Lease))
	if errors.Is(err, game.ErrConflict) {
		return discord.Private(view.AlreadyClosed(p)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("ending the challenge: %w", err)
	}
	errand := &errand{courier: m.courier}
	words := func(refused outbox.Post) discord.Message { return view.EndRefused(p, refused) }
	if p.PostedAt.IsZero() {
		errand.watch(outbox.Post{Puzzle: p.ID, Purpose: outbox.Results}, words)
		return errand.answer(discord.Private(view.EndedBeforePosted(p))), nil
	}
	// The results go first: a new message reopens an archived thread, which lets the opening be edited.
	var tried []outbox.Post
	for _, purpose := range []outbox.Purpose{outbox.Results, outbox.Opening} {
		post, err := m.store.Post(ctx, p.ID, purpose)
		if err != nil {
			return discord.Response{}, fmt.Errorf("loading the challenge's %s: %w", purpose, err)
		}
		tried = append(tried, errand.deliver(ctx, post, words))
	}
	return errand.answer(discord.Private(view.Ended(p, tried[0], tried[1]))), nil
}

// askOrDelete asks first if other members' results would go. A moderator who takes down an open challenge is not kept waiting.
func (m moderation) askOrDelete(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	results, err := m.store.OthersFinished(ctx, p.ID, userOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("counting the results: %w", err)
	}
	isTakenDown := p.State == game.Open && p.Author != userOf(r)
	if results > 0 && !isTakenDown {
		return discord.Private(view.ConfirmDelete(p, results)), nil
	}
	return m.delete(ctx, p, discord.Private)
}

// deleteConfirmed answers the button of that question. The member may have lost their right since it was asked.
func (m moderation) deleteConfirmed(ctx context.Context, r *discord.Request) (discord.Response, error) {
	listings, err := m.challenges(ctx, guildOf(r), game.Open, game.Closed)
	if err != nil {
		return discord.Response{}, err
	}
	matches := where(listings, func(p game.Puzzle) bool { return p.ID == numberArg[game.PuzzleID](r, 0) })
	if len(matches) == 0 {
		return discord.Update(view.Gone()), nil
	}
	refusal, refused, err := m.checkRight(ctx, r, matches[0])
	if err != nil {
		return discord.Response{}, err
	}
	if refused {
		return discord.Private(refusal), nil
	}
	return m.delete(ctx, matches[0].Puzzle, discord.Update)
}

// delete makes the first try at the posts itself, as end does.
func (m moderation) delete(ctx context.Context, p game.Puzzle, answer func(discord.Message) discord.Response) (discord.Response, error) {
	if err := m.store.DeletePuzzle(ctx, p.ID, m.now().Add(posting.Lease)); err != nil {
		return discord.Response{}, fmt.Errorf("deleting the challenge: %w", err)
	}
	posts, err := m.store.Posts(ctx, p.ID)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the posts: %w", err)
	}
	errand := &errand{courier: m.courier}
	words := func(refused outbox.Post) discord.Message { return view.Deleted(p, []outbox.Post{refused}) }
	var left []outbox.Post
	for _, post := range posts {
		if tried := errand.deliver(ctx, post, words); tried.Failed != "" {
			left = append(left, tried)
		}
	}
	return errand.answer(answer(view.Deleted(p, left))), nil
}
