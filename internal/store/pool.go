package store

import (
	"context"
	"database/sql"
	"sync"
)

// pool is connections that prepare each query once. For SQLite, parsing a press's queries costs more than running them.
type pool struct {
	*faultLog
	db         *sql.DB
	prepared   sync.Map // *sql.Stmt by query; the program has a fixed set of them
	unprepared bool     // the driver is left to do that, as far as it safely can
}

func newPool(db *sql.DB, size int, faults *faultLog) *pool {
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return &pool{faultLog: faults, db: db}
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, found := p.prepared.Load(query); found {
		return statement.(*sql.Stmt), nil
	}
	fresh, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	statement, raced := p.prepared.LoadOrStore(query, fresh)
	if raced {
		err = fresh.Close()
	}
	return statement.(*sql.Stmt), err
}

func (p *pool) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if p.unprepared {
		return p.db.ExecContext(ctx, query, args...)
	}
	statement, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *pool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if p.unprepared {
		return p.db.QueryContext(ctx, query, args...)
	}
	statement, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}
