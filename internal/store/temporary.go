package store

import (
	"context"
	"errors"
	"fmt"
)

// OpenTemporary opens an SQLite file that will be thrown away. Its commits do not wait for the disk.
func OpenTemporary(ctx context.Context, path string) (*Store, error) {
	s, err := connectSQLite(path, true)
	if err != nil {
		return nil, err
	}
	// The setting belongs to a connection, and there is only one that writes.
	if err := s.write(ctx).exec(`PRAGMA synchronous = OFF`); err != nil {
		return nil, errors.Join(fmt.Errorf("turning syncing off: %w", err), s.Close())
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}
