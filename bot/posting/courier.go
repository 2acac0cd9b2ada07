package posting

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/internal/shard"
)

const (
	// Lease is how long other processes leave a claimed post alone. It only saves work:
	// two that send at once use the same nonce, and a later one searches the channel first.
	Lease = 5 * time.Second
	// sendTimeout bounds a delivery, well within the few minutes for which Discord remembers a nonce.
	sendTimeout = 30 * time.Second
	// editEvery spaces out the edits of one post. Discord caps edits of messages over an hour old.
	editEvery = 5 * time.Minute
	// deliveriesAtOnce is enough deliveries at once to use the whole rate when Discord takes 400 ms to answer.
	deliveriesAtOnce = 16
)

type courierStore interface {
	DuePosts(ctx context.Context, shards shard.Set, now time.Time) ([]outbox.Post, error)
	ClaimPost(ctx context.Context, post outbox.Post, until time.Time) error
	SaveTries(ctx context.Context, post outbox.Post, due time.Time) error
	MarkSent(ctx context.Context, post outbox.Post, at time.Time) error
	MarkStale(ctx context.Context, id game.PuzzleID) error
	Abandon(ctx context.Context, post outbox.Post) error
	Withdraw(ctx context.Context, p game.Puzzle, post outbox.Post, retry time.Time) error
	SetFailure(ctx context.Context, guild game.GuildID, failure outbox.Failure) error
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error)
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
}

// Courier gets each stored post into its channel exactly once, and keeps it up to date.
type Courier struct {
	store   courierStore
	client  Client
	writer  Writer
	now     func() time.Time
	self    discord.ID
	shards  shard.Set
	log     *slog.Logger
	observe func(outcome string)

	awake   chan struct{}
	slots   chan struct{}
	workers sync.WaitGroup
	inHand  sync.Map // of game.PuzzleID
}

// Wake has the courier look for work before its next tick.
func (c *Courier) Wake() {
	select {
	case c.awake <- struct{}{}:
	default:
	}
}

// dispatch starts on some of the posts that are due, and reports whether it found any.
func (c *Courier) dispatch(ctx context.Context) (started bool, err error) {
	due, err := c.store.DuePosts(ctx, c.shards, c.now())
	if err != nil {
		return false, fmt.Errorf("loading the posts that are due: %w", err)
	}
	for _, post := range due {
		if _, taken := c.inHand.Load(post.Puzzle); taken {
			continue
		}
		select {
		case c.slots <- struct{}{}:
		case <-ctx.Done():
			return false, ctx.Err()
		}
		if err := c.claim(ctx, &post); err != nil {
			<-c.slots
			if errors.Is(err, game.ErrConflict) {
				continue
			}
			return false, err
		}
		started = true
		c.workers.Go(func() {
			defer func() { <-c.slots }()
			c.carry(ctx, post)
		})
	}
	return started, nil
}

func (c *Courier) claim(ctx context.Context, post *outbox.Post) error {
	hold := Lease
	if post.Message != 0 {
		hold = editEvery
	}
	if err := c.store.ClaimPost(ctx, *post, c.now().Add(hold)); err != nil {
		return fmt.Errorf("claiming a post: %w", err)
	}
	post.Claims++
	c.inHand.Store(post.Puzzle, true)
	return nil
}

// Deliver is for a handler that has just stored a post to send. The result has a Message if that went out.
// Whatever else happens, the post stays in the store for the scheduler.
func (c *Courier) Deliver(ctx context.Context, post outbox.Post) outbox.Post {
	if err := c.claim(ctx, &post); err != nil {
		return post
	}
	return c.carry(ctx, post)
}

// carry sends or edits a claimed post. Shutting down does not interrupt it.
func (c *Courier) carry(ctx context.Context, post outbox.Post) outbox.Post {
	defer c.inHand.Delete(post.Puzzle)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*sendTimeout)
	defer cancel()
	err := discord.Recovering(func() error {
		p, err := c.store.Puzzle(ctx, post.Puzzle)
		if err != nil {
			return fmt.Errorf("loading the puzzle: %w", err)
		}
		d := delivery{Courier: c, puzzle: p, post: &post}
		if post.Message != 0 {
			return d.edit(ctx)
		}
		return d.run(ctx)
	})
	// A post that has been deleted meanwhile, or taken up by another process, needs no more from this one.
	if err != nil && !errors.Is(err, game.ErrNotFound) && !errors.Is(err, game.ErrConflict) {
		c.log.Error("a post could not be settled, and is tried again", "guild", post.Guild, "error", err)
	}
	return post
}

// TakeDown deletes the messages of a deleted puzzle. One that stays behind has a button that says so.
func (c *Courier) TakeDown(ctx context.Context, posts []outbox.Post) {
	for _, post := range posts {
		if post.Message == 0 {
			continue
		}
		if err := c.client.Delete(ctx, sentOf(post)); err != nil {
			c.log.Info("a deleted challenge's post stays behind", "guild", post.Guild, "error", err)
		}
	}
}

func sentOf(post outbox.Post) discord.Sent {
	return discord.Sent{ID: discord.ID(post.Message), ChannelID: discord.ID(post.Channel)}
}
