package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"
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
			Route: discord.Route{Handle: m.withChosen(m.end)}, Complete: m.suggest(game.Open)},
		{Name: "delete", Description: "Delete a challenge, with its posts and results", Options: which,
			Route: discord.Route{Handle: m.withChosen(m.delete)}, Complete: m.suggest(game.Open, game.Closed)},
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

// suggest completes the title with the challenges in those states that the member can probably manage.
// Completions cannot wait for Discord, so this goes by what they may do where they are typing.
func (m moderation) suggest(states ...game.State) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		typed := strings.ToLower(game.OneLine(r.Text(view.TitleField)))
		var found []discord.Choice
		for _, state := range states {
			listings, err := m.store.Challenges(ctx, guildOf(r), state)
			if err != nil {
				return discord.Response{}, fmt.Errorf("loading the challenges: %w", err)
			}
			for _, listing := range listings {
				choice := view.ChallengeChoice(listing.Puzzle)
				manageable := listing.Puzzle.Author == userOf(r) || r.Channel.MemberMay.Has(discord.ManageMessages)
				if manageable && strings.Contains(strings.ToLower(choice.Name), typed) {
					found = append(found, choice)
				}
			}
		}
		return discord.Suggest(found[:min(len(found), discord.MaxChoices)]), nil
	}
}

// withChosen loads the challenge that the title option names, for its author or a member
// with Manage Messages in its channel.
func (m moderation) withChosen(handle puzzleHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		typed := game.OneLine(r.Text(view.TitleField))
		matches, err := m.named(ctx, guildOf(r), typed)
		if err != nil {
			return discord.Response{}, err
		}
		if len(matches) != 1 {
			return discord.Private(view.NoSuchChallenge(typed, len(matches))), nil
		}
		p, channel := matches[0].Puzzle, matches[0].Post.Channel
		if p.Author == userOf(r) {
			return handle(ctx, r, p)
		}
		may, err := m.permissions.MemberPermissions(ctx, r, discord.ID(channel))
		switch {
		case discord.ChannelGone(err), discord.Forbidden(err):
			return discord.Private(view.ChallengeOutOfSight()), nil
		case err != nil:
			return discord.Response{}, fmt.Errorf("looking up the member's permissions: %w", err)
		case !may.Has(discord.ManageMessages):
			return discord.Private(view.NotTheAuthor(channel)), nil
		}
		return handle(ctx, r, p)
	}
}

// named finds the challenge that was picked from the completions, or those whose title was typed in full. Open ones come first.
func (m moderation) named(ctx context.Context, guild game.GuildID, typed string) ([]outbox.Listing, error) {
	if typed == "" {
		return nil, nil
	}
	for _, state := range []game.State{game.Open, game.Closed} {
		listings, err := m.store.Challenges(ctx, guild, state)
		if err != nil {
			return nil, fmt.Errorf("loading the challenges: %w", err)
		}
		var matches []outbox.Listing
		for _, listing := range listings {
			choice := view.ChallengeChoice(listing.Puzzle)
			if typed == choice.Value || typed == choice.Name || strings.EqualFold(typed, listing.Puzzle.Title) {
				matches = append(matches, listing)
			}
		}
		if len(matches) > 0 {
			return matches, nil
		}
	}
	return nil, nil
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
	if p.PostedAt.IsZero() {
		return discord.Private(view.EndedBeforePosted(p)), nil
	}
	// The results go first: a new message reopens an archived thread, which lets the opening be edited.
	var tried []outbox.Post
	for _, purpose := range []outbox.Purpose{outbox.Results, outbox.Opening} {
		post, err := m.store.Post(ctx, p.ID, purpose)
		if err != nil {
			return discord.Response{}, fmt.Errorf("loading the challenge's %s: %w", purpose, err)
		}
		tried = append(tried, m.courier.Deliver(ctx, post))
	}
	return discord.Private(view.Ended(p, tried[0], tried[1])), nil
}

// delete makes the first try at the posts itself, as end does.
func (m moderation) delete(ctx context.Context, _ *discord.Request, p game.Puzzle) (discord.Response, error) {
	if err := m.store.DeletePuzzle(ctx, p.ID, m.now().Add(posting.Lease)); err != nil {
		return discord.Response{}, fmt.Errorf("deleting the challenge: %w", err)
	}
	posts, err := m.store.Posts(ctx, p.ID)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the posts: %w", err)
	}
	var left []outbox.Post
	for _, post := range posts {
		if tried := m.courier.Deliver(ctx, post); tried.Failed != "" {
			left = append(left, tried)
		}
	}
	return discord.Private(view.Deleted(p, left)), nil
}
