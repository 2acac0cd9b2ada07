package intake

import (
	"context"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
	"mazebot/maze"
)

// SpoilerGuard finds the open puzzle that a maze's route would give away.
type SpoilerGuard struct {
	Store interface {
		OpenPuzzles(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) ([]game.Puzzle, error)
		OpenDailiesWithWalls(ctx context.Context, m maze.Maze, now time.Time) ([]game.Puzzle, error)
	}
	Now func() time.Time
}

// Spoiled is an open puzzle that a route would give away.
type Spoiled struct {
	game.Puzzle
	Playable bool // the member who asked is in its server, or has played there
}

// Refusal says, in private, what is held back until the puzzle closes, and offers to play it. It never names the puzzle's server.
func (p *Spoiled) Refusal(lang *words.Language, why words.Key) discord.Message {
	message := discord.Message{Content: lang.Say(why, "IsDaily", p.Kind == game.Daily, "Closes", ui.Moment(p.ClosesAt)), Private: true}
	if p.Playable {
		message.Buttons = ui.PlayButton(lang, ui.ID(ui.PlayRoute, p.ID))
	}
	return message
}

// Check returns the puzzle that the route of m would spoil for a member in a server, or nil if the route may be shown.
func (g SpoilerGuard) Check(ctx context.Context, guild game.GuildID, user game.UserID, m maze.Maze) (*Spoiled, error) {
	return g.check(ctx, guild, user, m, func(game.Puzzle) bool { return false })
}

// CheckUnlessOwn is Check for what only the member sees. A maze that they have posted themselves has no secret from them.
func (g SpoilerGuard) CheckUnlessOwn(ctx context.Context, r *discord.Request, m maze.Maze) (*Spoiled, error) {
	user := ui.UserOf(r)
	return g.check(ctx, ui.GuildOf(r), user, m, func(p game.Puzzle) bool { return p.Author == user && !p.AuthorRanked })
}

func (g SpoilerGuard) check(ctx context.Context, guild game.GuildID, user game.UserID, m maze.Maze, isExempt func(game.Puzzle) bool) (*Spoiled, error) {
	if m.Rows() > game.MaxPlaySide || m.Cols() > game.MaxPlaySide {
		return nil, nil
	}
	open, err := g.Store.OpenPuzzles(ctx, guild, user, g.Now())
	if err != nil {
		return nil, fmt.Errorf("loading the open puzzles: %w", err)
	}
	for _, p := range open {
		if p.SpoiledBy(m) && !isExempt(p) {
			return &Spoiled{Puzzle: p, Playable: true}, nil
		}
	}
	// Near copies of every server's daily would be too many to compare, so outside the member's servers only exact copies count.
	dailies, err := g.Store.OpenDailiesWithWalls(ctx, m, g.Now())
	if err != nil {
		return nil, fmt.Errorf("looking for a daily with those walls: %w", err)
	}
	for _, p := range dailies {
		if p.Maze.Hole() == m.Hole() && p.SpoiledBy(m) {
			return &Spoiled{Puzzle: p}, nil
		}
	}
	return nil, nil
}
