package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"golang.org/x/term"

	"mazebot/internal/store"
)

// stream stands for standard input or output in place of a file's name.
const stream = "-"

type copyCommand struct {
	From string `arg:"" help:"An SQLite file, a postgres:// URL, or - for standard input. It is only read."`
	To   string `arg:"" help:"A new SQLite file, an empty PostgreSQL database, or - for standard output."`
}

func (c copyCommand) Run(t *terminal) error {
	if c.To == stream && isTerminal(t.unbuffered) {
		return errors.New("a database cannot be written to a terminal: add > backup.db, and leave out docker's -t")
	}
	return withSource(t, c.From, func(ctx context.Context, from, folder string) error {
		to, report := c.To, io.Writer(t.out)
		if c.To == stream {
			to, report = filepath.Join(folder, "output"), t.errors
		}
		rows, err := store.Copy(ctx, from, to, t.showProgress)
		if err == nil && c.To == stream {
			err = sendFile(ctx, to, t.unbuffered)
		}
		if err == nil {
			fmt.Fprintf(report, "Copied %d rows.\n", rows)
		}
		return err
	})
}

type backupCommand struct {
	To string `arg:"" help:"A new SQLite file, or - for standard output."`
}

func (c backupCommand) Run(t *terminal) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	return copyCommand{From: s.database, To: c.To}.Run(t)
}

type restoreCommand struct {
	From string `arg:"" help:"A backup's file, or - for standard input."`
}

func (c restoreCommand) Run(t *terminal) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	return withSource(t, c.From, func(ctx context.Context, from, _ string) error {
		restored, err := store.Restore(ctx, from, s.database, t.showProgress)
		if err != nil {
			return err
		}
		place := "PostgreSQL"
		if restored.File != "" {
			if place, err = filepath.Abs(restored.File); err != nil {
				return err
			}
		}
		fmt.Fprintf(t.out, "Restored %d rows into %s.\n", restored.Rows, place)
		if restored.SetAside != "" {
			fmt.Fprintf(t.out, "The old file was corrupt. It is now %s: delete it once you are sure of the new one.\n", restored.SetAside)
		}
		if restored.IsNew {
			fmt.Fprintln(t.out, "That is a new file. If the bot is running, restart it now, or what it stores is lost.")
		}
		return nil
	})
}

// withSource runs work on the database from, which it first saves if that is standard input.
// A signal ends work's context and not the program, so that no partial file is left. The folder is deleted afterwards.
func withSource(t *terminal, from string, work func(ctx context.Context, from, folder string) error) (err error) {
	if from == stream && isTerminal(t.in) {
		return errors.New("a database cannot be read from a terminal: add < backup.db, and leave out docker's -t")
	}
	if info, err := os.Stat(from); err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return errors.New("a database cannot be read from a pipe by its name: give - and use standard input")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a closed output is then an error like any other
	folder, err := os.MkdirTemp("", "mazebot-partial-")
	if err != nil {
		return fmt.Errorf("TMPDIR must be a folder with room for the database: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if from == stream {
		from = filepath.Join(folder, "input")
		err = saveFile(ctx, t.in, from)
	}
	if err == nil {
		err = work(ctx, from, folder)
	}
	if err != nil && ctx.Err() != nil {
		return errors.New("stopped before the copy was whole, so it was not kept")
	}
	return err
}

func saveFile(ctx context.Context, from io.Reader, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(copyBytes(ctx, file, from), file.Close())
}

func sendFile(ctx context.Context, path string, to io.Writer) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(copyBytes(ctx, to, file), file.Close())
}

// copyBytes is io.Copy that returns when ctx ends, as a pipe may block for good.
func copyBytes(ctx context.Context, to io.Writer, from io.Reader) error {
	done := make(chan error, 1)
	go func() {
		_, err := io.Copy(to, from)
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// showProgress keeps one line up to date on a terminal. It leaves the cursor at its start, for whatever is printed next.
func (t *terminal) showProgress(copied, total int) {
	if !isTerminal(t.errors) {
		return
	}
	line := fmt.Sprintf("%d of %d rows", copied, total)
	if copied == total {
		line = fmt.Sprintf("%*s", len(line), "")
	}
	fmt.Fprint(t.errors, line+"\r")
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}
