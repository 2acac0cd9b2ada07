package bot

import (
	"context"
	"log/slog"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

type roleFinder interface {
	HasRole(ctx context.Context, r *discord.Request, role discord.ID) (bool, error)
}

// roles tells whether a role that a server's set-up names has been deleted.
type roles struct {
	finder roleFinder
	log    *slog.Logger
}

// isGone only chooses the words of an answer, so it reports false if Discord cannot be asked.
func (f roles) isGone(ctx context.Context, r *discord.Request, role game.RoleID) bool {
	if role == 0 {
		return false
	}
	exists, err := f.finder.HasRole(ctx, r, discord.ID(role))
	if err != nil {
		f.log.Warn("could not check that a role exists", "guild", r.GuildID, "error", err)
		return false
	}
	return !exists
}
