package store

import (
	"context"
	"database/sql"
	"sync"
)

// batcher commits the writes that are waiting for SQLite's one writer in a single transaction. Each is still on disk
// before it returns, but a slow disk no longer limits how many presses can be stored in a second.
// There is no background goroutine: whichever caller gets the leader's token commits for all who wait.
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
func (b *batcher) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := b.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	own := &queuedWrite{statement: statement, args: args, done: make(chan error, 1)}
	b.mu.Lock()
	b.waiting = append(b.waiting, own)
	b.mu.Unlock()
	select {
	case err = <-own.done:
	case b.leader <- struct{}{}:
		b.lead(context.WithoutCancel(ctx))
		err = <-own.done
	}
	return own.result, err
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
