package store_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"mazebot/internal/game"
	"mazebot/internal/testkit"
)

// onDisk reports whether an SQLite file or its write-ahead log holds the text.
func onDisk(path, text string) bool {
	return bytes.Contains(must(os.ReadFile(path)), []byte(text)) || bytes.Contains(must(os.ReadFile(path+"-wal")), []byte(text))
}

func TestForgottenNamesAreGoneFromTheDisk(t *testing.T) {
	path := testkit.Database(t, "sqlite")
	ctx, s := t.Context(), open(t, path)
	p := postDaily(t, s, guild, today)
	name := func(i int) string { return fmt.Sprintf("<member %d%s>", i, strings.Repeat("é", i%20)) }
	const members = 200
	for i := range members {
		check(s.Begin(ctx, p, game.Player{ID: ada + game.UserID(i), Name: name(i)}, now))
	}
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(members) {
		equal(t, name(i)+" on the disk before", onDisk(path, name(i)), true)
		check(s.Forget(ctx, ada+game.UserID(i), now))
		equal(t, "emptied", must(s.EmptyLog(ctx)), true)
		equal(t, name(i)+" on the disk after", onDisk(path, name(i)), false)
	}
}

func TestTheLogIsEmptiedOnceABackupEnds(t *testing.T) {
	path := testkit.Database(t, "sqlite")
	s, db := open(t, path), must(testkit.Connect(path))
	defer func() { check(db.Close()) }()
	check(s.Begin(t.Context(), postDaily(t, s, guild, today), game.Player{ID: ada, Name: "Lovelace"}, now))
	backup := must(db.Begin())
	check(backup.QueryRow(`SELECT name FROM members`).Scan(new(string)))

	check(s.Forget(t.Context(), ada, now))
	equal(t, "emptied beside a backup", must(s.EmptyLog(t.Context())), false)
	check(backup.Rollback())
	equal(t, "emptied after it", must(s.EmptyLog(t.Context())), true)
	equal(t, "on the disk", onDisk(path, "Lovelace"), false)
}
