package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

func connectPostgres(address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil || strings.Contains(config.Database, "@") {
		// The library's error quotes the URL, and can miss the password in a malformed one.
		return nil, errors.New("the PostgreSQL URL cannot be read: write postgres://user:password@host:5432/name, with the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	// A pooler such as PgBouncer may give each transaction another connection, so nothing may be kept in a session.
	// This mode prepares no statement there, and still takes one round trip.
	config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	faults := &faultLog{}
	db := stdlib.OpenDB(*config, stdlib.OptionShouldPing(wasIdle),
		stdlib.OptionAfterConnect(faults.markConnection), stdlib.OptionResetSession(faults.dropIfReadOnly))
	shared := newPool(db, 16, faults)
	shared.unprepared = true
	return &Store{readers: shared, writers: shared, frequent: shared, postgres: true}, nil
}

// wasIdle has a connection checked before use. The library's one second would double the scheduler's queries.
func wasIdle(_ context.Context, use stdlib.ShouldPingParams) bool {
	return use.IdleDuration > 2*time.Second
}

const refusalsKey = "read-only refusals before this connection"

func (f *faultLog) markConnection(_ context.Context, conn *pgx.Conn) error {
	conn.PgConn().CustomData()[refusalsKey] = f.readOnlyRefusals.Load()
	return nil
}

// dropIfReadOnly replaces the connections that were open when a write was last refused. They stay read-only after
// the database has become writable, or its name has moved to a new primary.
func (f *faultLog) dropIfReadOnly(_ context.Context, conn *pgx.Conn) error {
	if conn.PgConn().CustomData()[refusalsKey] != f.readOnlyRefusals.Load() {
		return driver.ErrBadConn
	}
	return nil
}
