package main

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// run is one scenario's fake Discord, database and program.
type run struct {
	flags
	*fakediscord.Server
	folder, database string
	settings         []string // for the program, besides its database

	failing sync.Mutex

	mu      sync.Mutex
	program *testkit.Program
	cleanUp []func()
	missed  bool
}

func runScenario(f flags, scenario func(*run)) (met bool) {
	r := &run{flags: f}
	defer r.end()
	var err error
	r.folder, err = os.MkdirTemp("", "mazebot-load-")
	r.check(err)
	r.cleanUp = append(r.cleanUp, func() { _ = os.RemoveAll(r.folder) })
	if r.Program == "" {
		r.Program, err = testkit.Build(r.folder)
		r.check(err)
	}
	r.check(exec.Command("sync").Run()) // or writing the build to disk would stall the database in mid-run
	r.newDatabase()
	r.Server = fakediscord.New(fakediscord.Options{Fail: r.fatal, Shards: 2, MaxConcurrency: 2})
	r.Listen()
	scenario(r)
	violations := r.Violations()
	r.target(len(violations) == 0, "%d requests that Discord would refuse", len(violations))
	for _, violation := range slices.Compact(slices.Sorted(slices.Values(violations))) {
		r.note("%s", violation)
	}
	return !r.missed
}

func (r *run) newDatabase() {
	if r.Postgres == "" {
		r.database = filepath.Join(r.folder, rand.Text()+".db")
		return
	}
	address, drop, err := testkit.NewPostgres(r.Postgres)
	r.check(err)
	r.database, r.cleanUp = address, append(r.cleanUp, func() { _ = drop() })
}

func (r *run) end() {
	if program := r.running(); program != nil {
		program.Kill()
	}
	for _, undo := range slices.Backward(r.cleanUp) {
		undo()
	}
}

func (r *run) fatal(format string, args ...any) {
	r.failing.Lock() // for good, so that only the first of many goroutines reports
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	if program := r.running(); program != nil {
		log := program.Log()
		fmt.Fprintln(os.Stderr, log[max(0, len(log)-3000):])
	}
	r.end()
	os.Exit(1)
}

func (r *run) check(err error) {
	if err != nil {
		r.fatal("%v", err)
	}
}

func (r *run) running() *testkit.Program {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.program
}

// switchToTLS has the fake speak HTTPS and HTTP/2, as Discord does. Call it before the program starts.
func (r *run) switchToTLS() {
	r.Close()
	trusted := filepath.Join(r.folder, "fake.pem")
	r.check(os.WriteFile(trusted, r.ListenTLS(), 0o600))
	r.settings = append(r.settings, "SSL_CERT_FILE="+trusted)
}

// launch starts the program, and does not wait for it.
func (r *run) launch() {
	r.ForgetIdentifies()
	program, err := testkit.Start(r.Program, r.folder, r.Server, append(r.settings, "DATABASE_URL="+r.database)...)
	r.check(err)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.program = program
}

// start is launch, until both shards are connected.
func (r *run) start() {
	r.launch()
	_, err := r.running().AwaitLog(`(?s)msg=connected.*msg=connected`)
	r.check(err)
}

// number reads one of the fake's ids.
func (r *run) number(id string) int64 {
	n, err := strconv.ParseInt(id, 10, 64)
	r.check(err)
	return n
}

// count runs a query that gives one number.
func (r *run) count(query string, args ...any) (n int) {
	db, err := testkit.Connect(r.database)
	r.check(err)
	r.check(db.QueryRow(query, args...).Scan(&n))
	r.check(db.Close())
	return n
}

// note prints a figure that has no target.
func (r *run) note(format string, args ...any) {
	fmt.Printf("       %s\n", fmt.Sprintf(format, args...))
}

// target prints a figure, and whether it is good enough.
func (r *run) target(met bool, format string, args ...any) {
	mark := "ok  "
	if !met {
		mark, r.missed = "MISS", true
	}
	fmt.Printf("  %s %s\n", mark, fmt.Sprintf(format, args...))
}

// mebibytes reads a line of Linux's status of the program: VmRSS is resident now, and VmHWM at the peak.
func (r *run) mebibytes(field string) int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.running().PID()))
	r.check(err)
	kibibytes, err := strconv.Atoi(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]))
	r.check(err)
	return kibibytes >> 10
}

// resetPeak has Linux start VmHWM again from what is resident now.
func (r *run) resetPeak() {
	r.check(os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", r.running().PID()), []byte("5"), 0))
}
