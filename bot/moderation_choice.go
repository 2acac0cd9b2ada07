package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// How /challenge end and delete find the challenge that a member means.

// challenges loads a server's challenges in those states.
func (m moderation) challenges(ctx context.Context, guild game.GuildID, states ...game.State) ([]outbox.Listing, error) {
	var all []outbox.Listing
	for _, state := range states {
		listings, err := m.store.Challenges(ctx, guild, state)
		if err != nil {
			return nil, fmt.Errorf("loading the challenges: %w", err)
		}
		all = append(all, listings...)
	}
	return all, nil
}

// mayBeShown keeps the challenges whose titles the member may be shown: the open ones, which anyone can list, their own,
// and all for a moderator. Only Discord knows what they may do in each one's channel, and completions cannot wait to ask.
func mayBeShown(r *discord.Request, listings []outbox.Listing) []outbox.Listing {
	return where(listings, func(p game.Puzzle) bool {
		return p.State == game.Open || p.Author == userOf(r) || r.Channel.MemberMay.Has(discord.ManageMessages)
	})
}

// suggest completes the title with the challenges in those states, the member's own first.
func (m moderation) suggest(states ...game.State) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		listings, err := m.challenges(ctx, guildOf(r), states...)
		if err != nil {
			return discord.Response{}, err
		}
		var own, others []discord.Choice
		for _, l := range containing(mayBeShown(r, listings), game.OneLine(r.Text(view.TitleField))) {
			if l.Puzzle.Author == userOf(r) {
				own = append(own, view.ChallengeChoice(l.Puzzle))
			} else {
				others = append(others, view.ChallengeChoice(l.Puzzle))
			}
		}
		choices := slices.Concat(own, others)
		return discord.Suggest(choices[:min(len(choices), discord.MaxChoices)]), nil
	}
}

// withChosen loads the challenge that the title option names, for its author or a member with Manage Messages in its channel.
// A title means a challenge in those states. Part of one is never acted on, as neither command can be undone.
func (m moderation) withChosen(handle puzzleHandler, states ...game.State) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		listings, err := m.challenges(ctx, guildOf(r), game.Open, game.Closed)
		if err != nil {
			return discord.Response{}, err
		}
		typed := game.OneLine(r.Text(view.TitleField))
		meant := where(listings, func(p game.Puzzle) bool { return slices.Contains(states, p.State) })
		matches, whole := named(listings, meant, typed), true
		if len(matches) == 0 {
			matches, whole = containing(mayBeShown(r, meant), typed), false
		}
		switch {
		case len(matches) > 1 && whole:
			return discord.Private(view.SeveralChallenges(typed, matches)), nil
		case len(matches) != 1:
			return discord.Private(view.NoSuchChallenge(typed, matches)), nil
		}
		refusal, refused, err := m.checkRight(ctx, r, matches[0])
		if err != nil {
			return discord.Response{}, err
		}
		if refused {
			return discord.Private(refusal), nil
		}
		if !whole {
			return discord.Private(view.NoSuchChallenge(typed, matches)), nil
		}
		return handle(ctx, r, matches[0].Puzzle)
	}
}

// checkRight refuses a member who is not the challenge's author, and lacks Manage Messages in its channel.
func (m moderation) checkRight(ctx context.Context, r *discord.Request, l outbox.Listing) (refusal discord.Message, refused bool, err error) {
	if l.Puzzle.Author == userOf(r) {
		return discord.Message{}, false, nil
	}
	may, err := m.permissions.MemberPermissions(ctx, r, discord.ID(l.Post.Channel))
	switch {
	case discord.ChannelGone(err), discord.Forbidden(err):
		return view.ChallengeOutOfSight(), true, nil
	case err != nil:
		return discord.Message{}, false, fmt.Errorf("looking up the member's permissions: %w", err)
	}
	return view.NotTheAuthor(l.Post.Channel), !may.Has(discord.ManageMessages), nil
}

// named gives the challenges that typed names in full, looking first among those that are likely meant.
// A picked completion comes before any title, since a member could copy its value as theirs.
func named(all, likely []outbox.Listing, typed string) []outbox.Listing {
	if picked := where(all, func(p game.Puzzle) bool { return typed == view.ChallengeChoice(p).Value }); picked != nil {
		return picked
	}
	isCalled := func(p game.Puzzle) bool {
		// A client may send a completion's name for its value, and the challenge may have closed since it was offered.
		wasOpen := p
		wasOpen.State = game.Open
		return typed == game.OneLine(view.ChallengeChoice(p).Name) || typed == game.OneLine(view.ChallengeChoice(wasOpen).Name) ||
			typed == fmt.Sprint("#", p.Number) || p.Title != "" && strings.EqualFold(typed, p.Title)
	}
	if called := where(likely, isCalled); called != nil {
		return called
	}
	return where(all, isCalled)
}

// containing gives the challenges whose completion has typed in it.
func containing(listings []outbox.Listing, typed string) []outbox.Listing {
	return where(listings, func(p game.Puzzle) bool {
		return strings.Contains(strings.ToLower(game.OneLine(view.ChallengeChoice(p).Name)), strings.ToLower(typed))
	})
}

func where(listings []outbox.Listing, keep func(game.Puzzle) bool) []outbox.Listing {
	var kept []outbox.Listing
	for _, l := range listings {
		if keep(l.Puzzle) {
			kept = append(kept, l)
		}
	}
	return kept
}
