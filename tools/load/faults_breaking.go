package main

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"sync"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// breakThings goes through the faults in seeded order until the time is up, and gives the number of days that went by.
func (r *run) breakThings(mods []fakediscord.Member) (days int, counts map[string]int) {
	rng := rand.New(rand.NewPCG(r.Seed, 1<<32))
	restart := func() {
		r.running().Kill()
		r.launch()
	}
	faults := []struct {
		name   string
		inject func()
	}{
		{"kill -9", restart},
		{"dropped gateway", func() { r.DropGateway(0) }},
		{"silent gateway", r.SilenceGateway},
		{"silent connections", r.SilenceConnections},
		{"invalid session", func() { r.SendOp(fakediscord.OpInvalidSession) }},
		{"database restart", r.restartDatabase},
	}
	spoilt := r.spoilRequests()
	days, counts = 1, map[string]int{}
	for end := time.Now().Add(r.Duration); time.Now().Before(end); {
		for _, i := range rng.Perm(len(faults)) {
			if r.dailiesOut(mods, days) {
				r.check(testkit.PassADay(r.database))
				days++
			}
			time.Sleep(time.Duration(rng.IntN(1500)) * time.Millisecond) // so that the fault lands among the posts
			faults[i].inject()
			counts[faults[i].name]++
			time.Sleep(time.Duration(3+rng.IntN(6)) * time.Second)
		}
	}
	maps.Copy(counts, spoilt())
	return days, counts
}

// dailiesOut reports whether each server has had so many dailies, and the bot has recorded them all.
// A day must not pass within seconds of a post that is in doubt.
func (r *run) dailiesOut(mods []fakediscord.Member, days int) bool {
	for _, mod := range mods {
		if mod.Channel.PostCount() < days {
			return false
		}
	}
	return r.count(`SELECT COUNT(*) FROM posts JOIN puzzles p ON p.id = puzzle_id WHERE pending AND p.kind = 'daily'`) == 0
}

// spoilRequests breaks one REST call in ten, until stop, which gives how many of each kind.
func (r *run) spoilRequests() (stop func() map[string]int) {
	kinds := []struct {
		name  string
		fault fakediscord.Fault
	}{
		{"429", fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Second}},
		{"5xx", fakediscord.Fault{Status: http.StatusInternalServerError}},
		{"5xx", fakediscord.Fault{Status: http.StatusBadGateway, Done: true, HTML: true}},
		{"lost answer", fakediscord.Fault{Lost: true, Done: true}},
	}
	var mu sync.Mutex
	rng, counts := rand.New(rand.NewPCG(r.Seed, 1<<33)), map[string]int{}
	r.Inject(func(fakediscord.Call) fakediscord.Fault {
		mu.Lock()
		defer mu.Unlock()
		if i := rng.IntN(10 * len(kinds)); i < len(kinds) {
			counts[kinds[i].name]++
			return kinds[i].fault
		}
		return fakediscord.Fault{}
	})
	return func() map[string]int {
		r.Inject(nil)
		mu.Lock()
		defer mu.Unlock()
		return maps.Clone(counts)
	}
}

// restartDatabase restarts PostgreSQL. SQLite has no server, so its file is locked for longer than the bot waits for it.
func (r *run) restartDatabase() {
	if r.Postgres != "" {
		r.check(exec.Command("sh", "-c", r.Restart).Run())
	} else {
		r.stallDatabase(12 * time.Second)
	}
	select {
	case <-r.running().Exited:
		r.fatal("the program exited")
	default:
	}
}

// stallDatabase keeps any press from being written for a while.
func (r *run) stallDatabase(d time.Duration) {
	lock := "BEGIN EXCLUSIVE"
	if r.Postgres != "" {
		lock = "BEGIN; LOCK TABLE attempts IN EXCLUSIVE MODE"
	}
	db, err := testkit.Connect(r.database)
	r.check(err)
	conn, err := db.Conn(context.Background())
	r.check(err)
	_, err = conn.ExecContext(context.Background(), lock)
	r.check(err)
	time.Sleep(d)
	r.check(errors.Join(conn.Close(), db.Close()))
}
