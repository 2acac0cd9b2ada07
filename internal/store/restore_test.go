package store_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mazebot/internal/game"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
)

// newBackup gives a file with a row in every table.
func newBackup(t *testing.T) string {
	original, backup := testkit.Database(t, "sqlite"), testkit.Database(t, "sqlite")
	fill(t, open(t, original))
	must(store.Copy(t.Context(), original, backup, unwatched))
	return backup
}

func dumpOfAny(t *testing.T, address string) map[string][]string {
	file := testkit.Database(t, "sqlite")
	must(store.Copy(t.Context(), address, file, unwatched))
	return dump(t, file)
}

func TestAStoppedCopyIsNeverTakenForWhole(t *testing.T) {
	backup, postgres, file := newBackup(t), testkit.Database(t, "postgres"), testkit.Database(t, "sqlite")
	stopped := func(from, to string) {
		t.Helper()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		if _, err := store.Copy(ctx, from, to, func(int, int) { stop() }); err == nil {
			t.Fatal("a stopped copy succeeded")
		}
	}
	stopped(backup, postgres)
	_, inspecting := store.Inspect(t.Context(), postgres)
	_, opening := store.Open(t.Context(), postgres)
	_, copying := store.Copy(t.Context(), postgres, file, unwatched)
	for _, err := range []error{inspecting, opening, copying} {
		if !errors.Is(err, store.ErrUnfinished) {
			t.Errorf("got %v", err)
		}
	}
	must(store.Copy(t.Context(), backup, postgres, unwatched))
	equal(t, "the rows after a second try", dumpOfAny(t, postgres), dump(t, backup))

	stopped(postgres, file)
	equal(t, "files left", len(must(os.ReadDir(filepath.Dir(file)))), 0)
}

func TestRestoreReplacesAllBesideARunningBot(t *testing.T) {
	testkit.OnEachEngine(t, func(t *testing.T, address string) {
		backup, running := newBackup(t), open(t, address)
		check(running.SetDisplay(t.Context(), ada, game.TextDisplay))
		check(running.SetDisplay(t.Context(), 7, game.TextDisplay))
		must(store.Restore(t.Context(), backup, address, unwatched))
		equal(t, "the rows", dumpOfAny(t, address), dump(t, backup))
		equal(t, "what the running bot reads", must(running.Display(t.Context(), ada)), game.PictureDisplay)
		check(running.Health(t.Context()))
	})
}

func TestRestoreMakesAMissingDatabase(t *testing.T) {
	testkit.OnEachEngine(t, func(t *testing.T, address string) {
		backup := newBackup(t)
		must(store.Restore(t.Context(), backup, address, unwatched))
		equal(t, "the rows", dumpOfAny(t, address), dump(t, backup))
	})
}

func TestRestoreReplacesACorruptFile(t *testing.T) {
	backup, address := newBackup(t), testkit.Database(t, "sqlite")
	check(os.WriteFile(address, bytes.Repeat([]byte("junk"), 4096), 0o600))
	restored := must(store.Restore(t.Context(), backup, address, unwatched))
	equal(t, "a new file", restored.IsNew, true)
	equal(t, "the old file's start", string(must(os.ReadFile(restored.SetAside))[:4]), "junk")
	equal(t, "the rows", dumpOfAny(t, address), dump(t, backup))
}

func TestABadBackupChangesNothing(t *testing.T) {
	whole, unused := must(os.ReadFile(newBackup(t))), testkit.Database(t, "sqlite")
	check(must(store.Open(t.Context(), unused)).Close())
	const page = 4096
	spoilt := bytes.Clone(whole)
	orphans := newBackup(t)
	execute(orphans, `DELETE FROM puzzles`)
	copy(spoilt[len(spoilt)/page/2*page:], bytes.Repeat([]byte{0xff}, page))
	testkit.OnEachEngine(t, func(t *testing.T, address string) {
		fill(t, open(t, address))
		before := dumpOfAny(t, address)
		for name, data := range map[string][]byte{
			"empty": nil, "text": []byte("Error: no such container"), "a page short": whole[:len(whole)-page], "a byte short": whole[:len(whole)-1],
			"a spoilt page": spoilt, "no rows": must(os.ReadFile(unused)), "rows missing": must(os.ReadFile(orphans)),
		} {
			bad := testkit.Database(t, "sqlite")
			check(os.WriteFile(bad, data, 0o600))
			if _, err := store.Restore(t.Context(), bad, address, unwatched); err == nil || !strings.Contains(err.Error(), "nothing was changed") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		equal(t, "the rows", dumpOfAny(t, address), before)
	})
}

func execute(address, statement string) {
	db := must(testkit.Connect(address))
	_, err := db.Exec(statement)
	check(errors.Join(err, db.Close()))
}

func TestAnotherProgramsDatabaseIsLeftAlone(t *testing.T) {
	testkit.OnEachEngine(t, func(t *testing.T, address string) {
		execute(address, `CREATE TABLE posts (body TEXT)`)
		if _, err := store.Restore(t.Context(), newBackup(t), address, unwatched); err == nil || !strings.Contains(err.Error(), "another program's") {
			t.Errorf("got %v", err)
		}
		execute(address, `INSERT INTO posts (body) VALUES ('still there')`)
	})
}

func TestABotWhoseFileWasReplacedIsUnhealthy(t *testing.T) {
	address := testkit.Database(t, "sqlite")
	running := open(t, address)
	check(os.Remove(address))
	equal(t, "a new file", must(store.Restore(t.Context(), newBackup(t), address, unwatched)).IsNew, true)
	if err := running.Health(t.Context()); err == nil || !strings.Contains(err.Error(), "restart") {
		t.Errorf("got %v", err)
	}
}
