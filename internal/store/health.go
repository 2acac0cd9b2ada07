package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The faults of storage that an operator must mend.
var (
	ErrDiskFull  = errors.New("the database cannot be written: its disk is full or failing")
	ErrReadOnly  = errors.New("the database is read-only")
	ErrCorrupted = errors.New("the database is corrupt: restore a backup")

	errFileReplaced = errors.New("the database's file has been deleted or replaced, so what is stored now is lost: restart the bot")
)

// storageFault gives the fault that a driver's error shows, or nil if it shows none.
func storageFault(err error) error {
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		const primaryCode = 0xff
		switch failed.Code() & primaryCode {
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return ErrDiskFull
		case sqlite3.SQLITE_READONLY:
			return ErrReadOnly
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return ErrCorrupted
		}
	}
	if failed, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch failed.Code {
		case "53100", "58030": // disk_full, io_error
			return ErrDiskFull
		case "25006": // read_only_sql_transaction
			return ErrReadOnly
		case "XX001", "XX002": // data_corrupted, index_corrupted
			return ErrCorrupted
		}
	}
	return nil
}

// withFault adds to a driver's error the fault that it shows, if any.
func withFault(err error) error {
	if fault := storageFault(err); fault != nil && !errors.Is(err, fault) {
		return fmt.Errorf("%w (%w)", fault, err)
	}
	return err
}

// faultMemory is how long a fault that may have passed still counts. The scheduler writes more often than this.
const faultMemory = 2 * time.Minute

// faultLog remembers the faults that statements run into, since a probe touches too few pages to meet them all.
// A store's pools share one.
type faultLog struct {
	generation atomic.Int64 // of PostgreSQL's connections: see postgres.go

	mu     sync.Mutex
	latest error
	seenAt time.Time
}

// note looks at the outcome of a statement, and returns it unchanged.
func (f *faultLog) note(err error) error {
	if fault := storageFault(err); fault != nil {
		f.record(fault)
	}
	return err
}

func (f *faultLog) record(fault error) {
	if errors.Is(fault, ErrReadOnly) {
		f.generation.Add(1)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if !errors.Is(f.latest, ErrCorrupted) {
		f.latest, f.seenAt = fault, time.Now() //nolint:forbidigo // this is about the host, not the game
	}
}

// current gives the fault that still counts, if there is one. Corruption does not pass.
func (f *faultLog) current() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if errors.Is(f.latest, ErrCorrupted) || time.Since(f.seenAt) <= faultMemory { //nolint:forbidigo // as in record
		return f.latest
	}
	return nil
}

// Health fails if the database does not take a write now, or if a statement has lately run into a fault of storage.
// Its errors name no address or user.
func (s *Store) Health(ctx context.Context) error {
	if !s.postgres {
		if now, err := os.Stat(s.path); err != nil || !os.SameFile(now, s.file) {
			return errFileReplaced
		}
	}
	err := s.probe(ctx)
	// One small write proves that the database is no longer read-only, but not that its disk has room.
	if fault := s.writers.current(); fault != nil && (err != nil || !errors.Is(fault, ErrReadOnly)) {
		return fault
	}
	if err != nil {
		return errors.New("the database is down")
	}
	return nil
}

// probe commits a write that leaves every row as it was. No interaction has a negative id.
func (s *Store) probe(ctx context.Context) error {
	return s.transact(ctx, func(tx conn) error {
		if err := tx.exec(`INSERT INTO claims (id, claimed_at) VALUES (-1, 0) ON CONFLICT DO NOTHING`); err != nil {
			return err
		}
		return tx.exec(`DELETE FROM claims WHERE id = -1`)
	})
}

// Verify reads every page of an SQLite file. If one is corrupt it fails, and so does Health from then on.
// PostgreSQL has no such check built in, so there corruption shows when a statement meets it.
func (s *Store) Verify(ctx context.Context) error {
	if s.postgres {
		return nil
	}
	return s.check(ctx, `PRAGMA quick_check(1)`)
}

// check runs a query that gives "ok", or what is corrupt.
func (s *Store) check(ctx context.Context, query string) error {
	finding, err := queryOne(s.read(ctx), oneColumn[string], query)
	if err != nil {
		return withFault(fmt.Errorf("checking the file: %w", err))
	}
	if finding == "ok" {
		return nil
	}
	s.writers.record(ErrCorrupted)
	return fmt.Errorf("%w (%s)", ErrCorrupted, strings.Join(strings.Fields(finding), " "))
}
