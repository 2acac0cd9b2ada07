package play

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
)

// ranking opens a private copy of a puzzle's ranking from a post, and then turns that copy's pages.
func (b Boards) ranking(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, err := b.Store.Puzzle(ctx, ui.NumberArg[game.PuzzleID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return discord.Tell(ui.Gone(r.Lang)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the puzzle: %w", err)
	}
	ranking, err := b.Store.PuzzleRanking(ctx, p, ui.NumberArg[int](r, 1), ui.UserOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("ranking the players: %w", err)
	}
	display, err := b.Store.Display(ctx, ui.UserOf(r))
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the member's display: %w", err)
	}
	var spoiled *intake.Spoiled
	if p.State == game.Closed && p.Game.HidesRoute() { // its maze may have been posted again
		if spoiled, err = b.Guard.CheckUnlessOwn(ctx, r, p.Maze); err != nil {
			return discord.Response{}, err
		}
	}
	message := b.Games.Ranking(r.Lang, p, ranking, ui.UserOf(r), display, p.State == game.Closed && spoiled == nil)
	if spoiled != nil {
		message.Content = words.Lines(message.Content, spoiled.Refusal(r.Lang, "spoiler.route").Content)
	}
	if r.Arg(1) == "" {
		return discord.Private(message), nil
	}
	return discord.Update(message), nil
}

// Ranking shows a page of a puzzle's ranking. Its answer may stand above that.
func (games Games) Ranking(lang *words.Language, p game.Puzzle, ranking game.Ranking, viewer game.UserID, display game.Display, showsAnswer bool) discord.Message {
	title := ui.Bold(lang.Say("ranking.title", "Puzzle", ui.Name(lang, p)))
	places := ui.RankingText(lang, ranking, viewer, games.Of(p).Scorer(lang, p), "ranking.nobody", "")
	buttons := ui.Pager(lang, ranking.Page, ranking.Pages(), ui.ID(ui.RankingRoute, p.ID))
	if !showsAnswer {
		return discord.Message{Content: words.Lines(title, places), Buttons: buttons}
	}
	answer := games.Of(p).Answer(lang, p)
	answer.Display, answer.Above, answer.Below, answer.Buttons = display, title, words.Lines(answer.Below, places), buttons
	return answer.Message(lang)
}
