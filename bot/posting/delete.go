package posting

import (
	"context"
	"fmt"

	"mazebot/internal/outbox"
)

// delete removes the message of a deleted puzzle. One that is in doubt is looked for first.
func (d *delivery) delete(ctx context.Context) error {
	if d.post.Message == 0 {
		found, err := d.search(ctx)
		switch {
		case !d.post.InDoubt():
			return d.drop(ctx)
		case err != nil:
			return d.deleteFailed(ctx, err)
		case found.ID == 0: // the send may still be on its way
			d.post.Failed = outbox.Unreachable
			return d.retryAt(ctx, d.now().Add(firstRetry))
		}
		if err := d.record(ctx, found, "found"); err != nil {
			return err
		}
	}
	callCtx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := d.client.Delete(callCtx, d.sent()); err != nil && !gone(err) {
		return d.deleteFailed(ctx, err)
	}
	d.observe("deleted")
	return d.drop(ctx)
}

func (d *delivery) deleteFailed(ctx context.Context, cause error) error {
	d.noteFailure("delete", cause)
	if d.worthRetrying() {
		return d.retryAt(ctx, d.nextTry())
	}
	return d.drop(ctx)
}

func (d *delivery) drop(ctx context.Context) error {
	if err := d.store.DropPost(ctx, d.post); err != nil {
		return fmt.Errorf("forgetting the post: %w", err)
	}
	return nil
}
