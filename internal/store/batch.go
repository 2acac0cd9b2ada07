package store

import (
	"context"
	"database/sql"
	"slices"
	"sync"
)

// batcher commits the writes that are waiting for SQLite's one writer in a single transaction. Each is still on disk
// before it returns, but a slow disk no longer limits how many presses and claims can be stored in a second.
// Whichever caller gets the leader's token starts the commit for all who wait.
type batcher struct {
	*pool
	leader chan struct{}

	mu      sync.Mutex
	waiting []*queuedWrite
}

type queuedWrite struct {
	statement *sql.Stmt
	args      []any
	result    sql.Result
	done      chan error
}

func newBatcher(writers *pool) *batcher {
	return &batcher{pool: writers, leader: make(chan struct{}, 1)}
}

// ExecContext is for statements that cannot fail by themselves, as one that does fails all that share its commit.
// If ctx ends first, the write is dropped, unless its commit has begun.
func (b *batcher) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := b.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	own := &queuedWrite{statement: statement, args: args, done: make(chan error, 1)}
	b.mu.Lock()
	b.waiting = append(b.waiting, own)
	b.mu.Unlock()
	for leader := b.leader; ; {
		select {
		case err := <-own.done:
			return own.result, err
		case leader <- struct{}{}:
			leader = nil // that commit takes this write, if an earlier one has not
			go b.lead(context.WithoutCancel(ctx))
		case <-ctx.Done():
			b.withdraw(own)
			return nil, ctx.Err()
		}
	}
}

func (b *batcher) withdraw(write *queuedWrite) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = slices.DeleteFunc(b.waiting, func(w *queuedWrite) bool { return w == write })
}

// lead commits all that is waiting.
func (b *batcher) lead(ctx context.Context) {
	defer func() { <-b.leader }()
	b.mu.Lock()
	writes := b.waiting
	b.waiting = nil
	b.mu.Unlock()
	err := b.commit(ctx, writes)
	for _, w := range writes {
		w.done <- err
	}
}

func (b *batcher) commit(ctx context.Context, writes []*queuedWrite) (err error) {
	if len(writes) == 0 {
		return nil
	}
	tx, err := b.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	for _, w := range writes {
		if w.result, err = tx.StmtContext(ctx, w.statement).ExecContext(ctx, w.args...); err != nil {
			return err
		}
	}
	return tx.Commit()
}
