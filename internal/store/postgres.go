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
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(faults.markConnection),
		stdlib.OptionShouldPing(faults.pingIfIdle), stdlib.OptionResetSession(faults.dropIfSuspect))
	shared := newPool(db, 16, faults)
	shared.unprepared = true
	return &Store{readers: shared, writers: shared, frequent: shared, postgres: true}, nil
}

// One bad connection makes all that were open at that time suspect, and they are replaced. They stay read-only after
// the database has become writable or its name has moved to a new primary, and a router forgets them all at once.

const generationKey = "generation"

func (f *faultLog) markConnection(_ context.Context, conn *pgx.Conn) error {
	conn.PgConn().CustomData()[generationKey] = f.generation.Load()
	return nil
}

func (f *faultLog) isSuspect(conn *pgx.Conn) bool {
	return conn.PgConn().CustomData()[generationKey] != f.generation.Load()
}

// pingIfIdle does the check itself, and tells the library not to. That would wait for as long as the query may take,
// and ping after one idle second, which would double the scheduler's queries.
func (f *faultLog) pingIfIdle(ctx context.Context, use stdlib.ShouldPingParams) bool {
	if use.IdleDuration < 2*time.Second || f.isSuspect(use.Conn) {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second/2)
	defer cancel()
	if use.Conn.Ping(ctx) != nil {
		f.generation.Add(1) // which mends it, so there is nothing to report
	}
	return false
}

func (f *faultLog) dropIfSuspect(_ context.Context, conn *pgx.Conn) error {
	if f.isSuspect(conn) {
		return driver.ErrBadConn
	}
	return nil
}
