package bot

import (
	"maps"
	"slices"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// What one member may ask for.
const (
	solvesAMinute  = 20
	puzzlesAMinute = 20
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
