package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// tables lists every table, each after those that it refers to. A test fails if one is missing.
var tables = []string{"guilds", "absences", "presence", "schedules", "challenge_rules", "puzzles", "posts", "attempts", "totals", "members", "preferences", "claims", "marks", "challenge_times", "streaks", "exclusions"}

// Copy copies one snapshot of a database into an empty one, all or nothing, and gives the number of rows.
// The source is only read, so a bot may be using it.
func Copy(ctx context.Context, from, to string) (rows int, err error) {
	source, err := connect(from, false)
	if err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	if stored, known, err := source.versions(ctx); err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	} else if stored != known {
		return 0, fmt.Errorf("the source has format %d, not this version's %d: copy it with the version that wrote it", stored, known)
	}
	target, err := Open(ctx, to)
	if err != nil {
		return 0, fmt.Errorf("the target: %w", err)
	}
	defer func() { err = errors.Join(err, target.Close()) }()

	snapshot, err := source.readers.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return 0, err
	}
	defer snapshot.Rollback()
	err = target.transact(ctx, func(tx conn) error {
		for _, table := range tables {
			used, err := queryOne(tx, oneColumn[bool], `SELECT EXISTS (SELECT 1 FROM `+table+`)`)
			if err != nil {
				return fmt.Errorf("reading the target's %s: %w", table, err)
			}
			if used {
				return errors.New("the target is not empty: name a new file or an empty database")
			}
		}
		for _, table := range tables {
			copied, err := copyTable(snapshot, tx, table)
			if err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
			rows += copied
		}
		return nil
	})
	return rows, err
}

func copyTable(from *sql.Tx, to conn, table string) (copied int, err error) {
	rows, err := from.QueryContext(to.ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	// More rows to a statement save round trips, but SQLite's driver takes quadratic time to bind them.
	const batchRows = 16
	var batch []any
	for rows.Next() {
		row := make([]any, len(columns))
		for i, column := range columns {
			if row[i] = new(any); strings.HasPrefix(column.DatabaseTypeName(), "BOOL") {
				row[i] = new(bool) // SQLite hands back a number, which PostgreSQL would refuse
			}
		}
		if err := rows.Scan(row...); err != nil {
			return 0, err
		}
		batch = append(batch, row...)
		if copied++; copied%batchRows == 0 {
			if err := to.exec(insertRows(table, columns, len(batch)), batch...); err != nil {
				return 0, err
			}
			batch = batch[:0]
		}
	}
	if err := rows.Err(); err != nil || len(batch) == 0 {
		return copied, err
	}
	return copied, to.exec(insertRows(table, columns, len(batch)), batch...)
}

func insertRows(table string, columns []*sql.ColumnType, values int) string {
	var names, tuples []string
	for _, column := range columns {
		names = append(names, column.Name())
	}
	for first := 1; first <= values; first += len(columns) {
		var places []string
		for i := range columns {
			places = append(places, fmt.Sprint("$", first+i))
		}
		tuples = append(tuples, "("+strings.Join(places, ", ")+")")
	}
	return "INSERT INTO " + table + " (" + strings.Join(names, ", ") + ") VALUES " + strings.Join(tuples, ", ")
}
