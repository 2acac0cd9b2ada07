// Package store keeps games in SQL. The same queries run on SQLite and on PostgreSQL.
//
// A look-up that finds nothing returns game.ErrNotFound. A write that another press or process
// got to first returns game.ErrConflict, and changes nothing.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // the driver
)

// Store is an open database, migrated to this version.
type Store struct {
	// SQLite takes one writer at a time, so there writers queue for a single connection,
	// which is fairer than its own polling for the lock. On PostgreSQL the two are one pool.
	readers, writers *pool
	frequent         querier // writers, for the statements that are run hundreds of times a second
	postgres         bool
}

// Open opens the SQLite file or the postgres:// URL that address names, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := connect(address, true)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// holdsCredentials matches a mistyped connection string. Taken as a path, it would put its password in a file's name or an error.
var holdsCredentials = regexp.MustCompile(`=|:[^\\].*@`)

func connect(address string, create bool) (*Store, error) {
	scheme, rest, isURL := strings.Cut(address, "://")
	switch {
	case scheme == "postgres" || scheme == "postgresql":
		return connectPostgres(address)
	case holdsCredentials.MatchString(address):
	case !isURL:
		return connectSQLite(strings.TrimPrefix(strings.TrimPrefix(address, "sqlite:"), "file:"), create)
	case scheme == "sqlite" || scheme == "file":
		return connectSQLite(rest, create)
	}
	return nil, errors.New("a database is the path of an SQLite file, with no options, or a URL that begins with postgres://")
}

func connectSQLite(path string, create bool) (*Store, error) {
	if path == ":memory:" {
		return nil, errors.New("a database in memory would lose every game: name a file")
	}
	flags := os.O_RDONLY
	if create {
		flags |= os.O_CREATE
	}
	// SQLite would make the file readable by all, and say only "unable to open" of a missing folder.
	// A file that is there is left alone: closing any handle on it would drop this process's locks.
	if _, err := os.Stat(path); err != nil {
		file, err := os.OpenFile(path, flags, 0o600)
		if err != nil {
			return nil, err
		}
		if err := file.Close(); err != nil {
			return nil, err
		}
	}
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() +
		"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)"
	readers, err := sql.Open("sqlite", dsn)
	if err != nil {
		return nil, err
	}
	writers, err := sql.Open("sqlite", dsn+"&_txlock=immediate")
	if err != nil {
		return nil, errors.Join(err, readers.Close())
	}
	faults := &faultLog{}
	single := newPool(writers, 1, faults)
	return &Store{readers: newPool(readers, 4, faults), writers: single, frequent: newBatcher(single)}, nil
}

func connectPostgres(address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil || strings.Contains(config.Database, "@") {
		// The library's error quotes the URL, and can miss the password in a malformed one.
		return nil, errors.New("the PostgreSQL URL cannot be read: write postgres://user:password@host:5432/name, with the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	shared := newPool(stdlib.OpenDB(*config), 16, &faultLog{})
	return &Store{readers: shared, writers: shared, frequent: shared, postgres: true}, nil
}

// Close releases the database.
func (s *Store) Close() error { return errors.Join(s.readers.db.Close(), s.writers.db.Close()) }
