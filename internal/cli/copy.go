package cli

import (
	"context"
	"fmt"

	"mazebot/internal/store"
)

type copyCommand struct {
	From string `arg:"" help:"An SQLite file or a postgres:// URL. It is only read."`
	To   string `arg:"" help:"A new SQLite file, or an empty PostgreSQL database."`
}

func (c copyCommand) Run(t *terminal) error {
	rows, err := store.Copy(context.Background(), c.From, c.To)
	if err == nil {
		fmt.Fprintf(t.out, "Copied %d rows.\n", rows)
	}
	return err
}
