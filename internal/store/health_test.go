package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazebot/internal/game"
)

func openFile(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() }) // some tests have closed it already
	return s
}

func expect(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// changeFile gives the path of a new database, whose bytes have been changed while it was closed.
// It is also given the number of the page that holds the preferences.
func changeFile(t *testing.T, change func(file []byte, page int)) string {
	path := filepath.Join(t.TempDir(), "mazebot.db")
	s := openFile(t, path)
	page, err := queryOne(s.read(t.Context()), oneColumn[int], `SELECT rootpage FROM sqlite_schema WHERE name = 'preferences'`)
	expect(t, "closing", errors.Join(err, s.Close()), nil)
	file, err := os.ReadFile(path)
	expect(t, "reading", err, nil)
	change(file, page)
	expect(t, "writing", os.WriteFile(path, file, 0o600), nil)
	return path
}

func TestHealthTellsOfAFullDiskUntilThereIsRoom(t *testing.T) {
	ctx, s := t.Context(), openFile(t, filepath.Join(t.TempDir(), "mazebot.db"))
	expect(t, "at first", s.Health(ctx), nil)
	// SQLite reports a file that may not grow just as it does a full disk. The probe's own row still fits.
	expect(t, "limiting the file", s.write(ctx).exec(`PRAGMA max_page_count = 1`), nil)
	large := game.Display(strings.Repeat("x", 1<<20))
	if s.SetDisplay(ctx, 1, large) == nil {
		t.Fatal("the write fitted")
	}
	expect(t, "after a failed write", s.Health(ctx), ErrDiskFull)
	expect(t, "asked again", s.Health(ctx), ErrDiskFull)
	s.writers.seenAt = s.writers.seenAt.Add(-faultMemory - time.Second)
	expect(t, "once writes have stopped failing", s.Health(ctx), nil)
}

func TestHealthAndInspectTellOfAReadOnlyFile(t *testing.T) {
	s := openFile(t, filepath.Join(t.TempDir(), "mazebot.db"))
	expect(t, "forbidding writes", s.write(t.Context()).exec(`PRAGMA query_only = TRUE`), nil)
	expect(t, "health", s.Health(t.Context()), ErrReadOnly)

	// A file's mode does not bind root, but SQLite writes to no file of a later format than it knows.
	const writeVersion = 18
	_, err := Inspect(t.Context(), changeFile(t, func(file []byte, _ int) { file[writeVersion] = 3 }))
	expect(t, "inspecting", err, ErrReadOnly)
}

func TestHealthAndInspectTellOfACorruptPage(t *testing.T) {
	const pageSize = 4096
	path := changeFile(t, func(file []byte, page int) { copy(file[(page-1)*pageSize:], bytes.Repeat([]byte{0xff}, pageSize)) })
	ctx := t.Context()
	_, err := Inspect(ctx, path)
	expect(t, "inspecting", err, ErrCorrupted)

	verified := openFile(t, path)
	if verified.Verify(ctx) == nil {
		t.Error("the file passed")
	}
	expect(t, "after verifying", verified.Health(ctx), ErrCorrupted)

	used := openFile(t, path)
	if used.SetDisplay(ctx, 1, game.TextDisplay) == nil {
		t.Error("the page was written")
	}
	used.writers.seenAt = used.writers.seenAt.Add(-time.Hour)
	expect(t, "an hour after meeting the page", used.Health(ctx), ErrCorrupted)
}
