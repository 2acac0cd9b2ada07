package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrTooNew means that a later version of the program has migrated the database.
var ErrTooNew = errors.New("the database was written by a newer version of mazebot: run that version, or restore a backup")

func (s *Store) migrator() (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	if !s.postgres {
		return goose.NewProvider(goose.DialectSQLite3, s.writers.db, files)
	}
	const everySecond, forFiveMinutes = 1, 300
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, forFiveMinutes))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, s.writers.db, files, goose.WithSessionLocker(locker))
}

// versions gives the schema's version and this program's, without writing anything.
func (s *Store) versions(ctx context.Context) (stored, known int64, err error) {
	migrator, err := s.migrator()
	if err != nil {
		return 0, 0, err
	}
	sources := migrator.ListSources()
	known = sources[len(sources)-1].Version
	migrated := `SELECT COUNT(*) > 0 FROM sqlite_schema WHERE name = 'goose_db_version'`
	if s.postgres {
		migrated = `SELECT to_regclass('goose_db_version') IS NOT NULL`
	}
	exists, err := queryOne(s.read(ctx), oneColumn[bool], migrated)
	if err != nil {
		return 0, 0, err
	}
	if !exists {
		return 0, known, nil
	}
	stored, err = queryOne(s.read(ctx), oneColumn[int64], `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`)
	if err != nil {
		return 0, 0, err
	}
	if stored > known {
		return 0, 0, fmt.Errorf("%w (it has format %d, and this version knows %d)", ErrTooNew, stored, known)
	}
	return stored, known, nil
}

func (s *Store) migrate(ctx context.Context) error {
	err := s.migrateOnce(ctx)
	if err != nil && !s.postgres && !errors.Is(err, ErrTooNew) {
		// SQLite has no lock to hold around migrations. Each is one transaction, so a process that loses the race finds it done.
		err = s.migrateOnce(ctx)
	}
	return err
}

func (s *Store) migrateOnce(ctx context.Context) error {
	if _, _, err := s.versions(ctx); err != nil {
		return err
	}
	if !s.postgres {
		// This rewrites the file's header for good. It is not in the DSN, as a newer version's database must stay untouched.
		if _, err := s.writers.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
			return err
		}
	}
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	_, err = migrator.Up(ctx)
	return err
}
