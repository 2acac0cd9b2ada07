package store

import "mazebot/internal/game"

// On PostgreSQL, two transactions that lock the same rows in different orders can deadlock.
// So each takes what it needs in this order, whether by a lock of this file or by writing the row:
//
//  1. the member, to begin an attempt, to add or post a puzzle, or to forget them
//  2. rows of guilds, by ascending id
//  3. the row of schedules
//  4. rows of puzzles, by ascending id
//  5. what belongs to those: posts, attempts, marks, totals and the rest
//
// A statement that changes one row, outside a transaction, needs no order.
// SQLite has one writer at a time, so there the locks of this file do nothing.

// lockMember holds off the other transactions that lock the member. They have no row that lasts, so this locks their id.
func (s *Store) lockMember(tx conn, user game.UserID) error {
	return s.lock(tx, `SELECT pg_advisory_xact_lock($1)`, user)
}

// lock runs a query that is there only for the locks that it takes on PostgreSQL.
func (s *Store) lock(tx conn, query string, args ...any) error {
	if !s.postgres {
		return nil
	}
	return tx.exec(query, args...)
}
