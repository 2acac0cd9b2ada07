package store

import (
	"context"
	"errors"
	"fmt"
)

// EmptyLog moves SQLite's write-ahead log into the file and cuts it to nothing, as until then both hold what Forget deleted.
// A long reader, such as a backup, prevents that, so call it until it reports true. It then does nothing until the next Forget.
func (s *Store) EmptyLog(ctx context.Context) (emptied bool, err error) {
	if s.postgres {
		return true, nil
	}
	// Read first, so that a Forget during the checkpoint is left for the next one.
	wanted := s.emptyingsWanted.Load()
	if s.emptyingsDone.Load() == wanted {
		return true, nil
	}
	blocked, err := s.checkpoint(ctx)
	if err != nil || blocked {
		return false, err
	}
	s.emptyingsDone.Store(wanted)
	return true, nil
}

// checkpoint waits only briefly for readers, as no press can be stored meanwhile.
func (s *Store) checkpoint(ctx context.Context) (blocked bool, err error) {
	writer, err := s.writers.db.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, writer.Close()) }()
	ctx = context.WithoutCancel(ctx) // the usual timeout must be put back
	var usual int
	if err := writer.QueryRowContext(ctx, `PRAGMA busy_timeout`).Scan(&usual); err != nil {
		return false, err
	}
	if _, err := writer.ExecContext(ctx, `PRAGMA busy_timeout = 50`); err != nil {
		return false, err
	}
	var pagesInLog, pagesMoved int
	err = writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &pagesInLog, &pagesMoved)
	_, restoreErr := writer.ExecContext(ctx, fmt.Sprint(`PRAGMA busy_timeout = `, usual))
	return blocked, errors.Join(err, restoreErr)
}
