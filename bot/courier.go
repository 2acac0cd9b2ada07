package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

const (
	// lease is how long other processes leave a claimed post alone. It only saves work:
	// two that send at once use the same nonce, and a later one searches the channel first.
	lease = 5 * time.Second
	// sendTimeout bounds a delivery, well within the few minutes for which Discord remembers a nonce.
	sendTimeout = 30 * time.Second
	// editEvery spaces out the edits of one post. Discord caps edits of messages over an hour old.
	editEvery = 5 * time.Minute
	// couriers is enough deliveries at once to use the whole rate when Discord takes 400 ms to answer.
	couriers = 16
)

type courierStore interface {
	composerStore
	DuePosts(ctx context.Context, shards game.Shards, now time.Time) ([]game.Post, error)
	ClaimPost(ctx context.Context, post game.Post, until time.Time) (bool, error)
	SaveTries(ctx context.Context, post game.Post, due time.Time) (bool, error)
	MarkSent(ctx context.Context, post game.Post, at time.Time) error
	MarkStale(ctx context.Context, id game.PuzzleID) error
	Abandon(ctx context.Context, post game.Post) error
	Withdraw(ctx context.Context, p game.Puzzle, post game.Post, retry time.Time) error
	NoteFailure(ctx context.Context, guild game.GuildID, failure game.Failure, now time.Time) error
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, bool, error)
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, bool, error)
}

// courier gets each stored post into its channel exactly once, and keeps it up to date.
type courier struct {
	store   courierStore
	client  poster
	self    discord.ID
	shards  game.Shards
	log     *slog.Logger
	observe func(outcome string)

	awake   chan struct{}
	slots   chan struct{}
	workers sync.WaitGroup
	inHand  sync.Map // of game.PuzzleID
}

func newCourier(c Config) *courier {
	return &courier{
		store: c.Store, client: c.Client, self: c.Application.Bot.ID, shards: c.Shards, log: c.Log, observe: c.Metrics.Post,
		awake: make(chan struct{}, 1), slots: make(chan struct{}, couriers),
	}
}

// wake has the courier look for work before its next tick.
func (c *courier) wake() {
	select {
	case c.awake <- struct{}{}:
	default:
	}
}

// dispatch starts on some of the posts that are due, and reports whether it found any.
func (c *courier) dispatch(ctx context.Context) (started bool, err error) {
	due, err := c.store.DuePosts(ctx, c.shards, time.Now())
	for _, post := range due {
		if _, taken := c.inHand.Load(post.Puzzle); taken {
			continue
		}
		select {
		case c.slots <- struct{}{}:
		case <-ctx.Done():
			return false, ctx.Err()
		}
		claimed, err := c.claim(ctx, &post)
		if !claimed {
			if <-c.slots; err != nil {
				return false, err
			}
			continue
		}
		started = true
		c.workers.Go(func() {
			defer func() { <-c.slots }()
			c.carry(ctx, post)
		})
	}
	return started, err
}

func (c *courier) claim(ctx context.Context, post *game.Post) (bool, error) {
	hold := lease
	if post.Message != 0 {
		hold = editEvery
	}
	claimed, err := c.store.ClaimPost(ctx, *post, time.Now().Add(hold))
	if claimed {
		post.Claims++
		c.inHand.Store(post.Puzzle, true)
	}
	return claimed, err
}

// deliver is for a handler that has just stored a post to send. The result has a Message if that went out.
// Whatever else happens, the post stays in the store for the scheduler.
func (c *courier) deliver(ctx context.Context, post game.Post) game.Post {
	if claimed, _ := c.claim(ctx, &post); !claimed {
		return post
	}
	return c.carry(ctx, post)
}

// carry sends or edits a claimed post. Shutting down does not interrupt it.
func (c *courier) carry(ctx context.Context, post game.Post) game.Post {
	defer c.inHand.Delete(post.Puzzle)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*sendTimeout)
	defer cancel()
	err := discord.Recovering(func() error {
		p, found, err := c.store.Puzzle(ctx, post.Puzzle)
		if !found {
			return err
		}
		d := delivery{courier: c, puzzle: p, post: &post}
		if post.Message != 0 {
			return d.edit(ctx)
		}
		return d.run(ctx)
	})
	if err != nil {
		c.log.Error("a post could not be settled, and is tried again", "guild", post.Guild, "error", err)
	}
	return post
}

// takeDown deletes the messages of a deleted puzzle. One that stays behind has a button that says so.
func (c *courier) takeDown(ctx context.Context, posts []game.Post) {
	for _, post := range posts {
		if post.Message == 0 {
			continue
		}
		if err := c.client.Delete(ctx, sentOf(post)); err != nil {
			c.log.Info("a deleted challenge's post stays behind", "guild", post.Guild, "error", err)
		}
	}
}

func sentOf(post game.Post) discord.Sent {
	return discord.Sent{ID: discord.ID(post.Message), ChannelID: discord.ID(post.Channel)}
}

// poster sends and maintains the bot's own posts.
type poster interface {
	Post(ctx context.Context, channel discord.ID, nonce string, message discord.Message) (discord.Sent, error)
	Edit(ctx context.Context, sent discord.Sent, message discord.Message) error
	Delete(ctx context.Context, sent discord.Sent) error
	Find(ctx context.Context, search discord.Search) (discord.Sent, error)
}
