package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

// Restored says how a restore went.
type Restored struct {
	Rows int
	// File is the SQLite file that was restored into, and empty for PostgreSQL.
	File string
	// IsNew is set if that file was missing or corrupt. A bot that has the old one open must be restarted.
	IsNew bool
	// SetAside is where a corrupt file has been moved.
	SetAside string
}

// Restore replaces all that a database holds with a backup, in one step, so a bot may be using it.
// The database is not touched until a copy of the backup has been checked and brought up to this version's format.
func Restore(ctx context.Context, backup, address string, progress Progress) (restored Restored, err error) {
	folder, err := os.MkdirTemp("", "mazebot-partial-")
	if err != nil {
		return Restored{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "checked")
	if err := stage(ctx, backup, path, progress); err != nil {
		if errors.Is(withFault(err), ErrCorrupted) { // whose own advice is to restore a backup
			err = errors.New("it is cut short, damaged, compressed or no SQLite file")
		}
		return Restored{}, fmt.Errorf("the backup cannot be used, so nothing was changed: %w", withFault(err))
	}
	checked, err := openSource(ctx, path, progress)
	if err != nil {
		return Restored{}, err
	}
	defer func() { err = errors.Join(err, checked.Close()) }()
	if isPostgres(address) {
		restored.Rows, err = checked.replacePostgres(ctx, address)
		return restored, err
	}
	return checked.replaceSQLite(ctx, address)
}

func (s *source) replaceSQLite(ctx context.Context, address string) (restored Restored, err error) {
	switch err = overwriteSQLite(ctx, s.path, address); {
	case err == nil:
		restored.File = filePath(address)
		restored.Rows, err = s.read(context.WithoutCancel(ctx)).countRows(tables)
		return restored, err
	case errors.Is(err, fs.ErrNotExist):
		restored.File = filePath(address)
	case errors.Is(storageFault(err), ErrCorrupted):
		if restored.File, err = filepath.EvalSymlinks(filePath(address)); err != nil {
			return Restored{}, err
		}
		restored.SetAside = restored.File + ".corrupt-" + rand.Text()[:6]
		if err := os.Rename(restored.File, restored.SetAside); err != nil {
			return Restored{}, err
		}
	default:
		return Restored{}, withFault(err)
	}
	restored.IsNew = true
	if restored.Rows, err = s.copyToFile(ctx, restored.File); err != nil && restored.SetAside != "" {
		err = errors.Join(err, os.Rename(restored.SetAside, restored.File))
	}
	return restored, err
}

// stage copies a backup to a new file, checks it and migrates it.
func stage(ctx context.Context, backup, path string, progress Progress) (err error) {
	rows, err := Copy(ctx, backup, path, progress)
	if err != nil {
		return err
	}
	if rows == 0 {
		return errors.New("it holds no rows")
	}
	if !isPostgres(backup) {
		file, err := os.Stat(filePath(backup))
		if err != nil {
			return err
		}
		// SQLite would read what is missing of the last page as zeros.
		const pageSize = 4096
		if file.Size()%pageSize != 0 {
			return errors.New("it is cut short")
		}
	}
	staged, err := OpenTemporary(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, staged.Close()) }()
	if err := staged.check(ctx, `PRAGMA integrity_check(1)`); err != nil {
		return err
	}
	return staged.check(ctx, `SELECT CASE WHEN EXISTS (SELECT 1 FROM pragma_foreign_key_check) THEN 'rows are missing' ELSE 'ok' END`)
}

// overwriteSQLite puts one file's pages into another in one transaction, as other processes expect of any write.
func overwriteSQLite(ctx context.Context, from, address string) (err error) {
	target, err := connect(address, false)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	if err := target.checkNotAnothers(ctx); err != nil {
		return err
	}
	writer, err := target.writers.db.Conn(ctx)
	if err != nil {
		return err
	}
	type restorer interface {
		NewRestore(source string) (*sqlite.Backup, error)
	}
	err = writer.Raw(func(driverConn any) error {
		pages, err := driverConn.(restorer).NewRestore(fileURL(from))
		if err != nil {
			return err
		}
		for more := true; more && err == nil; {
			if err = ctx.Err(); err == nil {
				more, err = pages.Step(1000)
			}
		}
		return errors.Join(err, pages.Finish()) // which rolls back, unless every page was copied
	})
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	_, err = target.checkpoint(context.WithoutCancel(ctx)) // a running bot would keep the log at the size of the database
	return err
}

func (s *source) replacePostgres(ctx context.Context, address string) (rows int, err error) {
	target, err := connectPostgres(address)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	format, _, err := target.versions(ctx)
	switch {
	case errors.Is(err, ErrUnfinished), err == nil && format == 0:
		return s.copyToPostgres(ctx, address)
	case errors.Is(err, ErrTooNew):
		return 0, errors.New("a newer version of mazebot has changed the database's tables: restore into a new, empty database")
	case err != nil:
		return 0, withFault(err)
	}
	if err := target.migrate(ctx); err != nil {
		return 0, withFault(err)
	}
	return s.fillPostgres(ctx, target, `TRUNCATE `+strings.Join(tables, ", "))
}
