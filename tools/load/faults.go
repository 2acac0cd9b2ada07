package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
)

// faults has members play and dailies come due while everything that can break does.
func faults(r *run) {
	if r.Postgres != "" && r.Restart == "" {
		r.fatal("on PostgreSQL this scenario needs --restart")
	}
	r.start()
	mods, players := r.gather(20, 100)
	ctx, stop := context.WithCancel(context.Background())
	var acknowledged, lost atomic.Int64
	var crowd sync.WaitGroup
	for _, p := range players {
		crowd.Go(func() {
			for last := false; !last; time.Sleep(time.Second / 2) {
				last = ctx.Err() != nil // one more move once all is calm shows that the one before was kept
				if acknowledged.Add(1); !r.insist(p) {
					lost.Add(1)
				}
			}
		})
	}
	days, counts := r.breakThings(mods)
	calm := time.Now()
	stop()
	crowd.Wait()
	for _, mod := range mods {
		mod.Channel.AwaitPosts(days)
	}
	recovered := time.Since(calm).Round(100 * time.Millisecond)
	time.Sleep(30 * time.Second) // for a late double to show
	wrong := 0
	for _, mod := range mods {
		for i, post := range mod.Channel.Posts() {
			if i >= days || !strings.Contains(post.Content, fmt.Sprintf("Daily #%d ", i+1)) {
				wrong++
			}
		}
	}
	fmt.Printf("       seed %d gave %v\n", r.Seed, counts)
	r.target(r.Gateway().Live == 2, "every member was answered and every post was out %v after the last fault", recovered)
	r.target(lost.Load() == 0, "%d acknowledged moves, %d lost", acknowledged.Load(), lost.Load())
	r.target(wrong == 0, "%d daily posts, %d doubled or out of order", days*len(mods), wrong)
}

// insist presses one button until the board answers, and reports whether the board then shows exactly that move.
// If an earlier acknowledged move had been lost, the press would be outdated and move nothing.
func (r *run) insist(p *player) bool {
	button, want := "New puzzle", maze.Maze{}
	if _, finished := p.board.Button(button); !finished {
		move := testkit.Best(p.board)[:1]
		button, want = testkit.Arrow(move.Move(0)), testkit.Board(p.board).After(move)
	}
	for start := time.Now(); time.Since(start) < r.Duration+3*time.Minute; time.Sleep(time.Second) {
		if answer, _ := p.Press(p.board, button).Await(4 * time.Second); answer.InPlace {
			p.board = answer.Message
			if _, finished := p.board.Button("New puzzle"); finished {
				return want.Ball() == want.Hole()
			}
			return button == "New puzzle" || testkit.Board(p.board) == want
		}
	}
	r.fatal("%s was never answered", p.Name)
	return false
}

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
		{"invalid session", func() { r.SendOp(fakediscord.OpInvalidSession) }},
		{"database restart", r.restartDatabase},
	}
	spoilt := r.spoilRequests()
	days, counts = 1, map[string]int{}
	for end := time.Now().Add(r.Duration); time.Now().Before(end); {
		for _, i := range rng.Perm(len(faults)) {
			posted := true
			for _, mod := range mods {
				posted = posted && len(mod.Channel.Posts()) >= days
			}
			if posted && r.settled() {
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

// settled reports whether the bot has recorded every post. A day must not pass within seconds of one in doubt.
func (r *run) settled() bool {
	db, err := testkit.Connect(r.database)
	r.check(err)
	var pending int
	r.check(db.QueryRow(`SELECT COUNT(*) FROM posts WHERE pending`).Scan(&pending))
	r.check(db.Close())
	return pending == 0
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
