package posting

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

const (
	// clockSkew is how far the host's clock may be from Discord's, which dates the messages.
	clockSkew = 10 * time.Minute
	// afterRefusal is the pause before asking again for what Discord has refused.
	afterRefusal = time.Hour
	// giveUpAfter is how long after closing a challenge's posts are still tried in the face of refusals.
	giveUpAfter = 7 * 24 * time.Hour
	// staleAfter is the age at which a daily that never went out is made anew, with a full time to play it.
	staleAfter = time.Hour
)

// delivery is one try at a claimed post.
type delivery struct {
	*Courier
	puzzle game.Puzzle
	post   *outbox.Post
}

// run settles whether an earlier send worked, and sends only if it cannot make a second message.
func (d delivery) run(ctx context.Context) error {
	now := d.now()
	if d.post.InDoubt() {
		if d.puzzle.Kind.Traits().Scheduled && !d.puzzle.OpenAt(now) {
			return d.store.Abandon(ctx, *d.post) // nobody pressed Play, so it counts as never posted
		}
		found, err := d.search(ctx)
		switch {
		case found.ID != 0:
			defer d.log.Info("found a post that was in doubt, so it is not sent again", "guild", d.post.Guild)
			return d.record(ctx, found, "found")
		case err != nil && !discord.ChannelGone(err):
			return d.fail(ctx, err, true)
		case err != nil || now.Sub(d.post.LastTry) > 2*sendTimeout:
			// No request can still be on its way. Until then, only the nonce makes another safe.
			d.post.FirstTry, d.post.LastTry = time.Time{}, time.Time{}
		}
	}
	if !d.post.InDoubt() && d.post.Purpose == outbox.Opening {
		if outdated, err := d.outdated(ctx, now); err != nil {
			return err
		} else if outdated {
			return d.store.Withdraw(ctx, d.puzzle, *d.post, now)
		}
	}
	return d.send(ctx)
}

func (d delivery) search(ctx context.Context) (discord.Sent, error) {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	return d.client.Find(ctx, discord.Search{
		Channel: discord.ID(d.post.Channel), Author: d.self, Button: d.writer.Marker(*d.post),
		Since: d.post.FirstTry.Add(-clockSkew), Until: d.post.LastTry.Add(clockSkew),
	})
}

// outdated reports whether an opening that never appeared has been overtaken by time or by the server's set-up.
func (d delivery) outdated(ctx context.Context, now time.Time) (bool, error) {
	if !d.puzzle.Kind.Traits().Scheduled {
		return !d.puzzle.OpenAt(now), nil
	}
	schedule, err := d.store.Schedule(ctx, d.puzzle.Guild)
	if err != nil {
		return false, fmt.Errorf("loading the schedule: %w", err)
	}
	return schedule.Paused || schedule.Channel != d.post.Channel || schedule.Role != d.post.Role || now.Sub(d.puzzle.CreatedAt) > staleAfter, nil
}

func (d delivery) send(ctx context.Context) error {
	message, err := d.writer.Write(ctx, d.puzzle, *d.post)
	if err != nil {
		return err
	}
	earlier := *d.post
	if d.post.LastTry = d.now(); !earlier.InDoubt() {
		d.post.FirstTry = d.post.LastTry
	}
	sendCtx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	// The doubt is stored before the send, so that it outlives a crash at any point after.
	if err := d.store.SaveTries(ctx, *d.post, d.now().Add(Lease)); err != nil {
		return fmt.Errorf("recording the try: %w", err)
	}
	nonce := strconv.FormatInt(int64(d.post.Puzzle), 36) + "-" + string(d.post.Purpose)
	sent, err := d.client.Post(sendCtx, discord.ID(d.post.Channel), nonce, message)
	if err == nil {
		return d.record(ctx, sent, "sent")
	}
	if refused, is := errors.AsType[*discord.RefusedError](err); is && !refused.AfterDoubt {
		*d.post = earlier
	}
	return d.fail(ctx, err, false)
}

func (d delivery) record(ctx context.Context, sent discord.Sent, outcome string) error {
	d.observe(outcome)
	d.post.Message = game.MessageID(sent.ID)
	return d.store.MarkSent(ctx, *d.post, sent.ID.Time())
}

func causeOf(err error, searching bool) outbox.Cause {
	_, refused := errors.AsType[*discord.RefusedError](err)
	switch {
	case discord.ChannelGone(err):
		return outbox.ChannelGone
	case errors.Is(err, discord.ErrHistoryHidden), searching && discord.Forbidden(err):
		return outbox.HistoryHidden
	case discord.Forbidden(err):
		return outbox.Forbidden
	case refused:
		return outbox.Refused
	}
	return outbox.Unreachable
}

// fail decides when to try again, if at all.
func (d delivery) fail(ctx context.Context, cause error, searching bool) error {
	now, failure, daily := d.now(), causeOf(cause, searching), d.puzzle.Kind.Traits().Scheduled
	d.observe(string(failure))
	d.log.Warn("a post failed", "guild", d.post.Guild, "channel", d.post.Channel, "failure", failure, "error", cause)
	if daily {
		if err := d.store.SetFailure(ctx, d.post.Guild, outbox.Failure{Cause: failure, At: now}); err != nil {
			return err
		}
	}
	retry := now.Add(afterRefusal)
	switch {
	case failure == outbox.Unreachable:
		retry = now.Add(min(Lease<<min(d.post.Claims-1, 10), editEvery))
	case failure == outbox.ChannelGone && d.post.Purpose == outbox.Opening:
		return d.store.Withdraw(ctx, d.puzzle, *d.post, d.puzzle.ClosesAt)
	case !d.post.InDoubt() && d.post.Purpose == outbox.Opening:
		return d.store.Withdraw(ctx, d.puzzle, *d.post, retry)
	case failure == outbox.ChannelGone, now.Sub(d.puzzle.ClosesAt) > giveUpAfter:
		return d.store.Abandon(ctx, *d.post)
	}
	if daily && retry.After(d.puzzle.ClosesAt) {
		retry = d.puzzle.ClosesAt // the next daily waits for this one to be settled
	}
	return d.store.SaveTries(ctx, *d.post, retry)
}

// edit brings a post up to date. One that Discord refuses to edit, because it was deleted say, is left as it is.
func (d delivery) edit(ctx context.Context) error {
	message, err := d.writer.Write(ctx, d.puzzle, *d.post)
	if err == nil {
		editCtx, cancel := context.WithTimeout(ctx, sendTimeout)
		defer cancel()
		err = d.client.Edit(editCtx, sentOf(*d.post), message)
	}
	switch {
	case err == nil:
		d.observe("edited")
	case causeOf(err, false) == outbox.Unreachable || discord.TooManyEdits(err):
		return d.store.MarkStale(ctx, d.puzzle.ID)
	}
	return nil
}
