package bot

import (
	"slices"
	"sync"
	"time"

	"mazebot/bot/view"
	"mazebot/internal/game"
)

const (
	draftLifetime = time.Hour
	maxDrafts     = 200 // of up to 17 KB each
)

// drafts keeps what each member last typed for a challenge, so that its form can open on that again.
// They are held only in memory: after a restart, the form opens on its sample board.
type drafts struct {
	now func() time.Time

	mu   sync.Mutex
	kept []keptDraft // oldest first
}

type keptDraft struct {
	user    game.UserID
	draft   view.Draft
	expires time.Time
}

// keep replaces the user's draft. If there are too many, the oldest goes.
func (d *drafts) keep(user game.UserID, draft view.Draft) {
	now := d.now()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.kept = slices.DeleteFunc(d.kept, func(k keptDraft) bool { return k.user == user || !now.Before(k.expires) })
	if len(d.kept) == maxDrafts {
		d.kept = slices.Delete(d.kept, 0, 1)
	}
	d.kept = append(d.kept, keptDraft{user, draft, now.Add(draftLifetime)})
}

// of gives the user's draft, which is empty if they have none.
func (d *drafts) of(user game.UserID) view.Draft {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, k := range d.kept {
		if k.user == user && d.now().Before(k.expires) {
			return k.draft
		}
	}
	return view.Draft{}
}

func (d *drafts) drop(user game.UserID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.kept = slices.DeleteFunc(d.kept, func(k keptDraft) bool { return k.user == user })
}
