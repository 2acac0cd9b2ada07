package posting

import (
	"maps"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// work names what is being done to a post. Deleting it is other work than sending or editing it.
type work struct {
	puzzle   game.PuzzleID
	purpose  outbox.Purpose
	deleting bool
}

func workOn(post outbox.Post) work { return work{post.Puzzle, post.Purpose, post.Deleting} }

type watcher struct {
	tell  func(refused outbox.Post)
	until time.Time
}

// OnRefusal calls tell, at most once, if within the period this process sees the work on a post refused, or the post withdrawn.
// Nothing of that is stored. tell must not block.
func (c *Courier) OnRefusal(post outbox.Post, period time.Duration, tell func(refused outbox.Post)) {
	now := c.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.watchers, func(_ work, w watcher) bool { return now.After(w.until) })
	c.watchers[workOn(post)] = watcher{tell: tell, until: now.Add(period)}
}

// endWatch is for a try that worked or was refused. It tells the post's watcher of the latter.
func (c *Courier) endWatch(tried outbox.Post) {
	c.mu.Lock()
	w, watched := c.watchers[workOn(tried)]
	delete(c.watchers, workOn(tried))
	c.mu.Unlock()
	if watched && (tried.Failed != "" || tried.Withdrawn) {
		w.tell(tried)
	}
}
