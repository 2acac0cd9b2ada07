package bot

import (
	"context"
	"slices"
	"strings"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type moderationStore interface {
	Challenges(ctx context.Context, guild game.GuildID, state game.State) ([]game.Listing, error)
	EndEarly(ctx context.Context, id game.PuzzleID, by game.UserID, now time.Time) (bool, error)
	Posts(ctx context.Context, id game.PuzzleID) ([]game.Post, error)
	DeletePuzzle(ctx context.Context, id game.PuzzleID) error
}

// moderation lists, ends and deletes challenges.
type moderation struct {
	store   moderationStore
	courier *courier
}

func (m *moderation) list(ctx context.Context, r *discord.Request) (discord.Response, error) {
	open, err := m.store.Challenges(ctx, guildOf(r), game.Open)
	message := view.ChallengeList(open, numberArg[int](r, 0))
	if len(r.Args) > 0 {
		return discord.Update(message), err
	}
	return whisperUnless(err, message)
}

func mayManage(r *discord.Request, p game.Puzzle) bool {
	return p.Author == userOf(r) || r.Channel.MemberMay.Has(discord.ManageMessages)
}

func (m *moderation) challenges(ctx context.Context, guild game.GuildID, states ...game.State) ([]game.Puzzle, error) {
	var puzzles []game.Puzzle
	for _, state := range states {
		listings, err := m.store.Challenges(ctx, guild, state)
		if err != nil {
			return nil, err
		}
		for _, listing := range listings {
			puzzles = append(puzzles, listing.Puzzle)
		}
	}
	return puzzles, nil
}

func (m *moderation) suggest(states ...game.State) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		puzzles, err := m.challenges(ctx, guildOf(r), states...)
		typed := strings.ToLower(game.OneLine(r.Text(view.TitleField)))
		var found []discord.Choice
		for _, p := range puzzles {
			if choice := view.ChallengeChoice(p); mayManage(r, p) && strings.Contains(strings.ToLower(choice.Name), typed) {
				found = append(found, choice)
			}
		}
		return discord.Suggest(found[:min(len(found), discord.MaxChoices)]), err
	}
}

// chosen finds the challenge that was picked from the completions, or whose title was typed in full.
func (m *moderation) chosen(handle puzzleHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		typed := game.OneLine(r.Text(view.TitleField))
		var matches []game.Puzzle
		for _, state := range []game.State{game.Open, game.Closed} {
			puzzles, err := m.challenges(ctx, guildOf(r), state)
			if err != nil {
				return failed(err)
			}
			matches = slices.DeleteFunc(puzzles, func(p game.Puzzle) bool {
				choice := view.ChallengeChoice(p)
				return typed == "" || typed != choice.Value && typed != choice.Name && !strings.EqualFold(typed, p.Title)
			})
			if len(matches) > 0 {
				break
			}
		}
		switch {
		case len(matches) != 1:
			return whisper(view.NoSuchChallenge(typed, len(matches)))
		case !mayManage(r, matches[0]):
			return whisper(view.NotTheAuthor())
		}
		return handle(ctx, r, matches[0])
	}
}

func (m *moderation) end(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	if ended, err := m.store.EndEarly(ctx, p.ID, userOf(r), time.Now()); !ended {
		return whisperUnless(err, view.AlreadyClosed(p))
	}
	// Sent from here, the results do not queue behind other servers' dailies.
	posts, err := m.store.Posts(ctx, p.ID)
	if len(posts) == 2 && posts[0].Message != 0 && posts[1].Message == 0 {
		m.courier.deliver(ctx, posts[1])
	}
	m.courier.wake()
	return whisperUnless(err, view.Ended(p))
}

func (m *moderation) delete(ctx context.Context, _ *discord.Request, p game.Puzzle) (discord.Response, error) {
	posts, err := m.store.Posts(ctx, p.ID)
	if err != nil {
		return failed(err)
	}
	if err := m.store.DeletePuzzle(ctx, p.ID); err != nil {
		return failed(err)
	}
	m.courier.takeDown(ctx, posts)
	return whisper(view.Deleted(p))
}
