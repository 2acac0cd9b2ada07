package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

// recoveryTime is how long the bot gets to catch up once the faults are over. It leaves five minutes between edits of a post.
const recoveryTime = 7 * time.Minute

// promise is something that the bot has said it would do, or has done.
type promise struct {
	kind string
	// channel is where it shows.
	channel *fakediscord.Channel
	kept    func() bool
}

// faults has members play, post, end, delete and be forgotten, and dailies come due, while everything that can break does.
func faults(r *run) {
	if r.Postgres != "" && r.Restart == "" {
		r.fatal("on PostgreSQL this scenario needs --restart")
	}
	r.switchToTLS()
	r.start()
	mods, players := r.gather(20, 100)
	ctx, stop := context.WithCancel(context.Background())
	var crowd sync.WaitGroup
	var acknowledged, lost atomic.Int64
	for _, p := range players {
		crowd.Go(func() {
			for last := false; !last; time.Sleep(time.Second / 2) {
				last = ctx.Err() != nil // one more move once all is calm shows that the one before was kept
				if acknowledged.Add(1); !r.move(p) {
					lost.Add(1)
				}
			}
		})
	}
	toAuthors := make([][]promise, 10)
	for i := range toAuthors {
		guild := r.AddGuild()
		crowd.Go(func() { toAuthors[i] = r.postChallenges(ctx, guild) })
	}

	days, counts := r.breakThings(mods)
	calm := time.Now()
	stop()
	crowd.Wait()
	r.note("seed %d gave %v", r.Seed, counts)
	r.target(r.Gateway().Live == 2, "every member was answered %v after the last fault", time.Since(calm).Round(100*time.Millisecond))
	r.target(lost.Load() == 0, "%d acknowledged moves, %d lost", acknowledged.Load(), lost.Load())

	promises := slices.Concat(toAuthors...)
	for _, mod := range mods {
		promises = append(promises, dailyPromises(mod.Channel, days)...)
	}
	for len(broken(promises)) > 0 && time.Since(calm) < recoveryTime {
		time.Sleep(time.Second)
	}
	r.note("the wait for posts, edits and deletes ended %v after the last fault", time.Since(calm).Round(time.Second))
	time.Sleep(30 * time.Second) // for a late double to show
	r.reportPromises(promises)
	r.silenceConnections()
	r.outageAcrossAClosing()
}

// dailyPromises are that a channel has each day's post once and in order, and that all but the last were edited at closing.
func dailyPromises(channel *fakediscord.Channel, days int) (promises []promise) {
	says := func(day int, text string) func() bool {
		return func() bool {
			posts := channel.Posts()
			return len(posts) == days && strings.Contains(posts[day-1].Content, text)
		}
	}
	for day := 1; day <= days; day++ {
		promises = append(promises, promise{"dailies posted once", channel, says(day, fmt.Sprintf("Daily #%d · ", day))})
		if day < days {
			promises = append(promises, promise{"dailies edited at closing", channel, says(day, "Closed <t:")})
		}
	}
	return promises
}

func broken(promises []promise) []promise {
	return slices.DeleteFunc(slices.Clone(promises), func(p promise) bool { return p.kept() })
}

func (r *run) reportPromises(promises []promise) {
	byKind := map[string][]promise{}
	for _, p := range promises {
		byKind[p.kind] = append(byKind[p.kind], p)
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		unkept := broken(byKind[kind])
		r.target(len(unkept) == 0, "%s: %d of %d", kind, len(byKind[kind])-len(unkept), len(byKind[kind]))
		if len(unkept) > 0 {
			for _, post := range unkept[0].channel.Posts() {
				r.note("%.200q", post.Content)
			}
		}
	}
}
