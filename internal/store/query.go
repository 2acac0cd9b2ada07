package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"mazebot/internal/game"
	"mazebot/maze"
)

// session runs queries under one context, on a pool or in a transaction.
type session struct {
	ctx context.Context
	on  querier
}

type querier interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}

func (s *Store) read(ctx context.Context) session  { return session{ctx, s.readers} }
func (s *Store) write(ctx context.Context) session { return session{ctx, s.writers} }

// transact commits what work does, unless it fails.
func (s *Store) transact(ctx context.Context, work func(session) error) error {
	_, err := s.decide(ctx, func(tx session) (bool, error) { return true, work(tx) })
	return err
}

// decide is transact for work that may find that it has lost a race. Then it reports false, and nothing is changed.
func (s *Store) decide(ctx context.Context, work func(session) (bool, error)) (won bool, err error) {
	tx, err := s.writers.db.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer tx.Rollback()
	if won, err = work(session{ctx, tx}); err != nil || !won {
		return false, err
	}
	err = tx.Commit()
	return err == nil, err
}

func (q session) exec(query string, args ...any) error {
	_, err := q.changes(query, args...)
	return err
}

// changes runs a statement, and reports whether it touched a row.
func (q session) changes(query string, args ...any) (bool, error) {
	result, err := q.on.ExecContext(q.ctx, query, plain(args)...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// all runs a query. fields gives the places in a T for the columns of a row.
func all[T any](q session, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.on.QueryContext(q.ctx, query, plain(args)...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// one is all for a query of at most one row.
func one[T any](q session, fields func(*T) []any, query string, args ...any) (item T, found bool, err error) {
	list, err := all(q, fields, query, args...)
	if len(list) == 0 || err != nil {
		return item, false, err
	}
	return list[0], true, nil
}

// into is the fields of a row with one column.
func into[T any](value *T) []any { return []any{value} }

// plain turns arguments into what the columns hold, the same way for both drivers.
func plain(args []any) []any {
	for i, arg := range args {
		if t, isTime := arg.(time.Time); isTime && t.IsZero() {
			args[i] = int64(0)
		} else if isTime {
			args[i] = t.UnixMilli()
		} else if value, err := driver.DefaultParameterConverter.ConvertValue(arg); err == nil {
			args[i] = value
		}
	}
	return args
}

// column scans a stored value through a conversion.
type column[Stored any] func(Stored) error

func (c column[Stored]) Scan(source any) error {
	var stored sql.Null[Stored]
	if err := stored.Scan(source); err != nil {
		return err
	}
	return c(stored.V)
}

func timeColumn(t *time.Time) sql.Scanner {
	return column[int64](func(millis int64) error {
		if millis != 0 {
			*t = time.UnixMilli(millis)
		}
		return nil
	})
}

func mazeColumn(m *maze.Maze) sql.Scanner {
	return column[[]byte](func(data []byte) (err error) {
		*m, err = maze.Decode(data)
		return err
	})
}

// onShards is the condition that a column of server ids falls to the given shards, by Discord's formula.
func onShards(column string, shards game.Shards) string {
	return fmt.Sprintf("(%s >> 22) %% %d IN (%s)", column, shards.Count, strings.ReplaceAll(strings.Trim(fmt.Sprint(shards.IDs), "[]"), " ", ", "))
}
