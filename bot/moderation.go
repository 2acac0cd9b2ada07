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
	EndEarly(ctx context.Context, p game.Puzzle, by game.UserID, now time.Time) error
	Post(ctx context.Context, id game.PuzzleID, purpose outbox.Purpose) (outbox.Post, error)
	Posts(ctx context.Context, id game.PuzzleID) ([]outbox.Post, error)
	DeletePuzzle(ctx context.Context, id game.PuzzleID) error
}

// moderation lists, ends and deletes challenges.
type moderation struct {
	store   moderationStore
	courier *posting.Courier
	now     func() time.Time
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

func mayManage(r *discord.Request, p game.Puzzle) bool {
	return p.Author == userOf(r) || r.Channel.MemberMay.Has(discord.ManageMessages)
}

// suggest completes the title with the challenges in those states that the member may manage.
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
				if mayManage(r, listing.Puzzle) && strings.Contains(strings.ToLower(choice.Name), typed) {
					found = append(found, choice)
				}
			}
		}
		return discord.Suggest(found[:min(len(found), discord.MaxChoices)]), nil
	}
}

// withChosen loads the challenge that the title option names, for a member who may manage it.
func (m moderation) withChosen(handle puzzleHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		typed := game.OneLine(r.Text(view.TitleField))
		matches, err := m.named(ctx, guildOf(r), typed)
		switch {
		case err != nil:
			return discord.Response{}, err
		case len(matches) != 1:
			return discord.Private(view.NoSuchChallenge(typed, len(matches))), nil
		case !mayManage(r, matches[0]):
			return discord.Private(view.NotTheAuthor()), nil
		}
		return handle(ctx, r, matches[0])
	}
}

// named finds the challenge that was picked from the completions, or those whose title was typed in full. Open ones come first.
func (m moderation) named(ctx context.Context, guild game.GuildID, typed string) ([]game.Puzzle, error) {
	if typed == "" {
		return nil, nil
	}
	for _, state := range []game.State{game.Open, game.Closed} {
		listings, err := m.store.Challenges(ctx, guild, state)
		if err != nil {
			return nil, fmt.Errorf("loading the challenges: %w", err)
		}
		var matches []game.Puzzle
		for _, listing := range listings {
			choice := view.ChallengeChoice(listing.Puzzle)
			if typed == choice.Value || typed == choice.Name || strings.EqualFold(typed, listing.Puzzle.Title) {
				matches = append(matches, listing.Puzzle)
			}
		}
		if len(matches) > 0 {
			return matches, nil
		}
	}
	return nil, nil
}

func (m moderation) end(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	err := m.store.EndEarly(ctx, p, userOf(r), m.now())
	if errors.Is(err, game.ErrConflict) {
		return discord.Private(view.AlreadyClosed(p)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("ending the challenge: %w", err)
	}
	results, err := m.store.Post(ctx, p.ID, outbox.Results)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the post of the results: %w", err)
	}
	// Sent from here, the results do not queue behind other servers' dailies.
	if !p.PostedAt.IsZero() && results.Message == 0 {
		m.courier.Deliver(ctx, results)
	}
	m.courier.Wake()
	return discord.Private(view.Ended(p)), nil
}

func (m moderation) delete(ctx context.Context, _ *discord.Request, p game.Puzzle) (discord.Response, error) {
	posts, err := m.store.Posts(ctx, p.ID)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the posts: %w", err)
	}
	if err := m.store.DeletePuzzle(ctx, p.ID); err != nil {
		return discord.Response{}, fmt.Errorf("deleting the challenge: %w", err)
	}
	m.courier.TakeDown(ctx, posts)
	return discord.Private(view.Deleted(p)), nil
}
