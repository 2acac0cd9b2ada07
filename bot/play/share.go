package play

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
)

// ShareRoute shows a result to the channel, once, and for a rolling practice round its board. Its arguments are the puzzle and the player.
const ShareRoute = "share"

func (b Boards) share(ctx context.Context, r *discord.Request) (discord.Response, error) {
	user := ui.UserOf(r)
	round, err := b.Store.Round(ctx, ui.NumberArg[game.PuzzleID](r, 0), user)
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("loading the round: %w", err)
	}
	p, a := round.Puzzle, round.Attempt
	hasBoard := p.Kind == game.Practice && p.Game == game.Rolling
	if a.Best == 0 && !hasBoard {
		return discord.Tell(ui.Gone(r.Lang)), nil // the round, or the finish that this button belongs to, has been deleted
	}
	if hasBoard {
		spoiled, err := b.Guard.CheckUnlessOwn(ctx, r, p.Maze)
		if err != nil {
			return discord.Response{}, err
		}
		if spoiled != nil {
			return discord.Private(spoiled.Refusal(r.Lang, "spoiler.copy")), nil
		}
	}
	lang, err := b.Languages.OfReply(ctx, r, true)
	if err != nil {
		return discord.Response{}, err
	}
	streak := 0
	if p.Kind.Traits().InStandings && a.Points > 0 {
		if streak, err = b.Store.Streak(ctx, p.Guild, user); err != nil {
			return discord.Response{}, fmt.Errorf("loading the streak: %w", err)
		}
	}
	var headline words.Key = "share.passed-on"
	var result string
	if a.Best > 0 {
		headline, result = b.Games.Of(p).Shared(lang, round)
	}
	isUnranked := p.Kind.Traits().Ranked && (a.Points < a.Best || round.Eligibility() != game.Ranked)
	name := words.Dotted(ui.Name(lang, p), ui.Label(lang, p))
	result = words.Lines(
		words.Dotted(result, words.OnlyIf(isUnranked, lang.Say("share.unranked"))),
		words.OnlyIf(streak > 0, lang.Say("share.streak", "Days", streak)))
	text := words.Lines(lang.Say(headline, "Name", ui.Escape(ui.PlayerOf(r.Member).Name), "Puzzle", name), result)
	sharing := Sharing{
		Message: discord.Text(text), HasBoard: hasBoard, ToCopy: words.Lines("mazebot "+name, result),
		Record: func(ctx context.Context, shared bool) error { return b.Store.SetShared(ctx, p.ID, user, shared) },
	}
	if hasBoard {
		sharing.Message, sharing.ToCopy = SharedBoard(lang, text, p.Maze, p.Level), words.Lines(sharing.ToCopy, BoardToCopy(p.Maze))
	} else if p.Kind.Traits().Ranked && p.Guild == ui.GuildOf(r) { // elsewhere, those who see it could not play it
		sharing.Message.Buttons = ui.PlayButton(lang, ui.ID(ui.PlayRoute, p.ID))
	}
	return b.Share(ctx, r, sharing)
}

// Sharing is something that a member wants to show to the channel.
type Sharing struct {
	Message  discord.Message
	HasBoard bool   // the message has a maze, which a server may have stopped the member from posting
	ToCopy   string // what the member gets in private, if the message cannot be posted
	// Record stores whether it has been shared, and is a game.ErrConflict if that is stored already.
	Record func(ctx context.Context, shared bool) error
}

// Share posts a message for a member, once, and only where they could post it themselves.
func (b Boards) Share(ctx context.Context, r *discord.Request, s Sharing) (discord.Response, error) {
	toCopy := func(reason words.Key) discord.Response {
		return discord.Tell(words.Lines(r.Lang.Say(reason), "```", s.ToCopy, "```"))
	}
	if r.ForcedPrivate() {
		return toCopy("share.only-private"), nil
	}
	if !r.MemberCanWrite() {
		return toCopy("share.cannot-write"), nil
	}
	if s.HasBoard && r.GuildID != 0 {
		isBarred, err := b.Store.IsBarred(ctx, ui.GuildOf(r), ui.UserOf(r))
		if err != nil {
			return discord.Response{}, fmt.Errorf("looking up whether the member may post: %w", err)
		}
		if isBarred {
			return discord.Tell(r.Lang.Say("obstacle.barred")), nil
		}
	}
	// The share is recorded first, so that a double tap posts once, and taken back if it was never posted.
	err := s.Record(ctx, true)
	if errors.Is(err, game.ErrConflict) {
		return toCopy("share.done-before"), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("recording the share: %w", err)
	}
	return discord.Say(s.Message).Then(func(ctx context.Context, undelivered error) {
		if undelivered == nil {
			return
		}
		if err := s.Record(ctx, false); err != nil && !errors.Is(err, game.ErrConflict) {
			b.Log.Error("a share that was not posted stays recorded", "error", err)
		}
	}), nil
}
