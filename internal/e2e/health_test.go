package e2e

import (
	"bytes"
	"errors"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// doctorSays runs doctor after a line of shell, and checks what it prints.
func (r *rig) doctorSays(shell string, want ...string) {
	r.t.Helper()
	command := exec.Command("/bin/sh", "-c", shell+`; exec "$0" doctor`, binary)
	command.Dir, command.Env = r.folder, append([]string{"DISCORD_API_URL=" + r.URL, "DISCORD_TOKEN=" + fakediscord.Token}, r.settings...)
	output, _ := command.CombinedOutput() // what it prints says whether it failed
	r.holds(string(output), want...)
}

// awaitUnhealthy waits until /healthz fails with the given cause.
func (r *rig) awaitUnhealthy(program *testkit.Program, cause string) {
	r.t.Helper()
	r.awaitHealth(program, http.StatusServiceUnavailable, cause)
}

func (r *rig) awaitHealth(program *testkit.Program, wantStatus int, cause string) {
	r.t.Helper()
	address := "http://" + must(program.AwaitLog(`address=(\S+)`))[1]
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		status, body := get(address + "/healthz")
		if status == wantStatus && strings.Contains(body, cause) {
			return
		}
		if time.Now().After(deadline) {
			r.t.Fatalf("got %d %s, want %q", status, body, cause)
		}
	}
}

func execute(t *testing.T, database, statement string) {
	t.Helper()
	db := must(testkit.Connect(database))
	_, err := db.Exec(statement)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
}

// newHealthRig has a database that is set up, and serves health.
func newHealthRig(t *testing.T, engine string) (r *rig, database string) {
	database = testkit.Database(t, engine)
	r = newRig(t, fakediscord.Options{}, "HTTP_ADDR=127.0.0.1:0", "DATABASE_URL="+database)
	must(0, must(store.Open(t.Context(), database)).Close())
	return r, database
}

func TestACorruptPageShows(t *testing.T) {
	r, database := newHealthRig(t, "sqlite")
	db := must(testkit.Connect(database))
	var offset int64
	must(0, db.QueryRow(`SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'preferences'`).Scan(&offset))
	must(0, db.Close())
	file := must(os.OpenFile(database, os.O_WRONLY, 0))
	must(file.WriteAt(bytes.Repeat([]byte{0xff}, 4096), offset))
	must(0, file.Close())
	r.doctorSays(":", "FAIL  database", "corrupt")
	r.awaitUnhealthy(r.start(), "corrupt")
}

func TestAFullDiskShowsInDoctor(t *testing.T) {
	r, _ := newHealthRig(t, "sqlite")
	// With this limit on the size of files, a write fails as it does on a full disk.
	r.doctorSays(`trap '' XFSZ; ulimit -f 1`, "FAIL  database", "disk is full")
}

func TestAReadOnlyPostgreSQLShowsAndHeals(t *testing.T) {
	r, database := newHealthRig(t, "postgres")
	program := r.start()
	execute(t, database, `DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database()); END $$`)
	execute(t, database, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	r.awaitUnhealthy(program, "read-only")
	r.doctorSays(":", "FAIL  database", "read-only")

	server, name := os.Getenv(testkit.PostgresVariable), strings.TrimPrefix(must(url.Parse(database)).Path, "/")
	execute(t, server, `ALTER DATABASE `+name+` RESET default_transaction_read_only`)
	r.awaitHealth(program, http.StatusOK, "ok")
	r.holds(r.ada.Slash("play", nil).Answer().Text(), "Practice")
}

func TestAFailingSchedulerShows(t *testing.T) {
	r, database := newHealthRig(t, "sqlite")
	program := r.start()
	r.mod.Slash("setup daily", opts{"channel": r.guild.General}).Answer()
	execute(t, database, `DROP TABLE absences; UPDATE puzzles SET closes_at = 1`)
	r.awaitUnhealthy(program, "planning is failing")
	r.doctorSays(":", "warn  scheduler", "overdue")
}

func TestAWrongClockAndABanShow(t *testing.T) {
	r, _ := newHealthRig(t, "sqlite")
	r.SetHostAhead(3 * time.Hour)
	r.doctorSays(":", "FAIL  clock", "3h0m0s ahead")
	program := r.start()
	r.awaitUnhealthy(program, "3h0m0s ahead")

	r.Inject(func(fakediscord.Call) fakediscord.Fault { return fakediscord.Ban(time.Hour) })
	r.ada.Slash("help", nil)
	r.awaitUnhealthy(program, "blocked by Discord until")
	r.doctorSays(":", "FAIL  token", "until")
}
