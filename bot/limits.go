package bot

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// What one member may ask for. Presses on a board are free.
const (
	solvesAMinute         = 20
	puzzlesAMinute        = 20 // practice rounds and previews
	standingsAMinute      = 20 // /stats and /leaderboard, which post
	settingsAMinute       = 20 // /setup
	buildingBoardsAMinute = 10 // /build, New board and the Post of a building contest
	deletionsAMinute      = 5  // /forget-me, during which SQLite can store no press
	// actionsAMinute covers every route that is not Repeatable, as each use of one stores a claim.
	actionsAMinute = 100
)

// allowance limits how often each member does something within any minute.
type allowance struct {
	limit int
	what  string
	now   func() time.Time

	mu      sync.Mutex
	uses    map[game.UserID][]time.Time
	sweptAt time.Time
}

func newAllowance(limit int, what string, now func() time.Time) *allowance {
	return &allowance{limit: limit, what: what, now: now, uses: map[game.UserID][]time.Time{}}
}

// spend counts one use, or gives the refusal.
func (a *allowance) spend(user game.UserID) (refusal discord.Message, allowed bool) {
	now := a.now()
	old := func(t time.Time) bool { return now.Sub(t) >= time.Minute }
	a.mu.Lock()
	defer a.mu.Unlock()
	if old(a.sweptAt) {
		maps.DeleteFunc(a.uses, func(_ game.UserID, uses []time.Time) bool { return old(uses[len(uses)-1]) })
		a.sweptAt = now
	}
	uses := slices.DeleteFunc(a.uses[user], old)
	if len(uses) == a.limit {
		return view.TooFast(a.limit, a.what, uses[0].Add(time.Minute)), false
	}
	a.uses[user] = append(uses, now)
	return discord.Message{}, true
}

// refuses is spend for the member who made a request.
func (a *allowance) refuses(r *discord.Request) (refusal discord.Message, refused bool) {
	refusal, allowed := a.spend(userOf(r))
	return refusal, !allowed
}

// limitCommands makes each command of a feature, though not its buttons, spend from the allowance.
func (a *allowance) limitCommands(routes discord.Routes) discord.Routes {
	wrapCommands(routes.Commands, func(handle discord.Handler) discord.Handler {
		return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
			if refusal, refused := a.refuses(r); refused {
				return discord.Private(refusal), nil
			}
			return handle(ctx, r)
		}
	})
	return routes
}
