package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strconv"
	"strings"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/shard"
	"mazebot/maze"
)

// storedValues turns arguments into what the columns hold, the same way for both drivers.
// A time is Unix milliseconds, and the zero time is 0.
func storedValues(args []any) []any {
	for i, arg := range args {
		t, isTime := arg.(time.Time)
		switch {
		case isTime && t.IsZero():
			args[i] = int64(0)
		case isTime:
			args[i] = t.UnixMilli()
		default:
			// What cannot be converted is left for the driver to refuse.
			if value, err := driver.DefaultParameterConverter.ConvertValue(arg); err == nil {
				args[i] = value
			}
		}
	}
	return args
}

// column scans a stored value through a conversion.
type column[Stored any] func(Stored) error

func (c column[Stored]) Scan(source any) error {
	var stored sql.Null[Stored]
	if err := stored.Scan(source); err != nil {
		return err
	}
	return c(stored.V)
}

func timeColumn(t *time.Time) sql.Scanner {
	return column[int64](func(millis int64) error {
		if millis != 0 {
			*t = time.UnixMilli(millis)
		}
		return nil
	})
}

func mazeColumn(m *maze.Maze) sql.Scanner {
	return column[[]byte](func(data []byte) (err error) {
		if *m, err = maze.Decode(data); err != nil {
			return fmt.Errorf("%w: %w", game.ErrDamaged, err)
		}
		return nil
	})
}

// onShards is the condition that a column of server ids falls to the given shards, by Discord's formula.
func onShards(column string, shards shard.Set) string {
	var ids []string
	for _, id := range shards.IDs {
		ids = append(ids, strconv.Itoa(id))
	}
	return fmt.Sprintf("(%s >> 22) %% %d IN (%s)", column, shards.Count, strings.Join(ids, ", "))
}
