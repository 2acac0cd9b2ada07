package bot

import (
	"fmt"
	"time"

	gocache "github.com/patrickmn/go-cache"

	"mazebot/bot/view"
	"mazebot/internal/game"
)

const draftLifetime = time.Hour

// drafts keeps what each member last typed for a challenge, so that its form can open on that again.
// They are held only in memory: after a restart, the form opens on its sample board.
type drafts struct{ items *gocache.Cache }

func newDrafts() drafts {
	const noJanitor = 0 // keep does the sweeping
	return drafts{gocache.New(draftLifetime, noJanitor)}
}

func (d drafts) keep(user game.UserID, draft view.Draft) {
	d.items.DeleteExpired()
	d.items.SetDefault(fmt.Sprint(user), draft)
}

// of gives the user's draft, which is empty if they have none.
func (d drafts) of(user game.UserID) view.Draft {
	item, _ := d.items.Get(fmt.Sprint(user))
	draft, _ := item.(view.Draft)
	return draft
}

func (d drafts) drop(user game.UserID) { d.items.Delete(fmt.Sprint(user)) }
