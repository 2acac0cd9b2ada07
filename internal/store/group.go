package store

import (
	"context"
	"database/sql"
	"sync"
)

// group lets writes that wait for SQLite's one writer share a commit. Each is on disk before it returns, as ever,
// but a slow disk then limits how long a press takes, not how many there can be in a second.
type group struct {
	*pool
	leader chan struct{}

	mu      sync.Mutex
	waiting []*write
}

type write struct {
	statement *sql.Stmt
	args      []any
	result    sql.Result
	done      chan error
}

func newGroup(writers *pool) *group { return &group{pool: writers, leader: make(chan struct{}, 1)} }

// ExecContext is for statements that cannot fail by themselves, as one that does fails all that share its commit.
func (g *group) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := g.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	own := &write{statement: statement, args: args, done: make(chan error, 1)}
	g.mu.Lock()
	g.waiting = append(g.waiting, own)
	g.mu.Unlock()
	select {
	case err = <-own.done:
	case g.leader <- struct{}{}:
		g.lead(context.WithoutCancel(ctx))
		err = <-own.done
	}
	return own.result, err
}

// lead commits all that is waiting.
func (g *group) lead(ctx context.Context) {
	defer func() { <-g.leader }()
	g.mu.Lock()
	writes := g.waiting
	g.waiting = nil
	g.mu.Unlock()
	err := g.commit(ctx, writes)
	for _, w := range writes {
		w.done <- err
	}
}

func (g *group) commit(ctx context.Context, writes []*write) (err error) {
	if len(writes) == 0 {
		return nil
	}
	tx, err := g.db.BeginTx(ctx, nil)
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
