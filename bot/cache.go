package bot

import (
	"sync"
	"time"

	gocache "github.com/patrickmn/go-cache"
	"golang.org/x/sync/singleflight"

	"mazebot/bot/discord"
	"mazebot/bot/view"
)

const (
	cacheBytes    = 16 << 20
	cacheLifetime = time.Hour
)

// result is a finished reply, or what a Watch button has no room for.
type result struct {
	message discord.Message
	replay  view.Replay
}

func (r result) size() int {
	const overhead = 1 << 10 // the structs, the key, a button and the cache's own bookkeeping
	return overhead + sizeOf(r.message) + r.replay.Maze.Rows()*r.replay.Maze.Cols() + len(r.replay.Route)
}

// cache holds results up to a number of bytes, which go-cache cannot do by itself, and computes each only once.
type cache struct {
	items    *gocache.Cache
	flights  singleflight.Group
	capacity int
	now      func() time.Time
	observe  func(hit bool)

	mu    sync.Mutex
	queue []cached // oldest first, which is also the order in which they expire
	bytes int
}

type cached struct {
	key     string
	size    int
	expires time.Time
}

func newCache(capacity int, now func() time.Time, observe func(hit bool)) *cache {
	const noJanitor = 0 // the queue finds what has expired without a scan
	return &cache{items: gocache.New(cacheLifetime, noJanitor), capacity: capacity, now: now, observe: observe}
}

func (c *cache) peek(key string) (result, bool) {
	item, found := c.items.Get(key)
	kept, _ := item.(result)
	return kept, found
}

// get gives the result under key. Callers that come while it is being computed share the one computation.
func (c *cache) get(key string, compute func() (result, error)) (result, error) {
	hit := true
	item, err, _ := c.flights.Do(key, func() (any, error) {
		if kept, found := c.peek(key); found {
			return kept, nil
		}
		hit = false
		fresh, err := compute()
		if err == nil {
			c.put(key, fresh)
		}
		return fresh, err
	})
	c.observe(hit)
	return item.(result), err
}

// put keeps a result, unless there is one under that key already.
func (c *cache) put(key string, fresh result) {
	size, now := fresh.size(), c.now()
	if size > c.capacity {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 && !now.Before(c.queue[0].expires) {
		c.dropOldest()
	}
	if _, kept := c.peek(key); kept {
		return
	}
	for c.bytes+size > c.capacity {
		c.dropOldest()
	}
	c.items.SetDefault(key, fresh)
	c.queue = append(c.queue, cached{key, size, now.Add(cacheLifetime)})
	c.bytes += size
}

func (c *cache) dropOldest() {
	c.items.Delete(c.queue[0].key)
	c.bytes -= c.queue[0].size
	c.queue = c.queue[1:]
}
