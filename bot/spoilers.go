package bot

import (
	"context"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
)

type spoilerStore interface {
	OpenPuzzles(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) ([]game.Puzzle, error)
	OpenDailiesWithWalls(ctx context.Context, m maze.Maze, now time.Time) ([]game.Puzzle, error)
}

// asker is who wants an answer, and where.
type asker struct {
	guild game.GuildID
	user  game.UserID
}

func askerOf(r *discord.Request) asker { return asker{guildOf(r), userOf(r)} }

// spoilerError says that an answer would give an open puzzle away.
type spoilerError struct {
	puzzle   game.Puzzle
	playable bool // by the asker, who is in its server or has played there
}

func (e *spoilerError) Error() string { return fmt.Sprintf("it would spoil puzzle %d", e.puzzle.ID) }

// spoilerGuard keeps the routes of open puzzles from being shown.
type spoilerGuard struct {
	store spoilerStore
	now   func() time.Time
}

// check returns nil only if the route of m may be shown to the asker. Where it may not, the error is a *spoilerError.
func (g spoilerGuard) check(ctx context.Context, who asker, m maze.Maze) error {
	if m.Rows() > game.MaxPlaySide || m.Cols() > game.MaxPlaySide {
		return nil
	}
	open, err := g.store.OpenPuzzles(ctx, who.guild, who.user, g.now())
	if err != nil {
		return fmt.Errorf("loading the open puzzles: %w", err)
	}
	for _, p := range open {
		if p.SpoiledBy(m) {
			return &spoilerError{puzzle: p, playable: true}
		}
	}
	// Near copies of every server's daily would be too many to compare, so a stranger is refused only the very maze.
	dailies, err := g.store.OpenDailiesWithWalls(ctx, m, g.now())
	if err != nil {
		return fmt.Errorf("looking for a daily with those walls: %w", err)
	}
	for _, p := range dailies {
		if p.Maze.Hole() == m.Hole() && p.SpoiledBy(m) {
			return &spoilerError{puzzle: p}
		}
	}
	return nil
}
