package bot

import (
	"context"
	"time"

	"mazebot/internal/game"
	"mazebot/maze"
)

type guardStore interface {
	Guarded(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) ([]game.Puzzle, error)
}

// asker is who wants an answer, and where.
type asker struct {
	guild game.GuildID
	user  game.UserID
}

// guard keeps the routes of open puzzles from being shown.
type guard struct{ store guardStore }

// spoiled finds the open puzzle that an answer to m would give away.
func (g guard) spoiled(ctx context.Context, who asker, m maze.Maze) (game.Puzzle, bool, error) {
	if m.Rows() > game.MaxPlaySide || m.Cols() > game.MaxPlaySide {
		return game.Puzzle{}, false, nil
	}
	open, err := g.store.Guarded(ctx, who.guild, who.user, time.Now())
	for _, p := range open {
		if p.SpoiledBy(m) {
			return p, true, nil
		}
	}
	return game.Puzzle{}, false, err
}
