package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/internal/testkit/mazetest"
	"mazebot/internal/when"
	"mazebot/render"
)

func (r *run) pressTarget(t *tally) {
	r.target(percentile(t.waits, 99) < 50*time.Millisecond && percentile(t.waits, 100) < 3*time.Second && t.unserved() == 0, "presses: %v", t)
}

func presses(r *run) {
	const members, rate = 1000, 500
	r.start()
	_, players := r.gather(20, members)
	var pressed, solved tally
	var done atomic.Bool
	var solver sync.WaitGroup
	files, guild := largeMazes(), r.AddGuild()
	solver.Go(func() {
		for i := 0; !done.Load(); i++ {
			solveFile(&solved, guild, files[i%len(files)])
		}
	})
	drive(players, rate, rate*int(r.Duration.Seconds()), func(p *player) { p.press(&pressed) })
	done.Store(true)
	solver.Wait()
	r.pressTarget(&pressed)
	r.target(solved.unserved() == 0, "1000×1000 mazes, one after another: %v", &solved)
}

func memory(r *run) {
	const members, rate, total, samples = 1000, 500, 200_000, 10
	r.start()
	_, players := r.gather(20, members)
	var all tally
	var resident []int
	for range samples {
		drive(players, rate, total/samples, func(p *player) {
			switch p.rng.IntN(20) {
			case 0, 1:
				m := mazetest.Random(p.rng, 5+p.rng.IntN(10), 5+p.rng.IntN(10), 0.2)
				all.await(func() *fakediscord.Interaction {
					return p.Slash("solve", fakediscord.Opts{"maze": render.Text(render.Scene{Maze: m}), "private": true})
				})
			case 2:
				all.await(func() *fakediscord.Interaction { return p.Slash([]string{"stats", "leaderboard"}[p.rng.IntN(2)], nil) })
			default:
				p.press(&all)
			}
		})
		resident = append(resident, r.mebibytes("VmRSS"))
	}
	r.target(all.unserved() == 0, "interactions: %v", &all)
	r.target(slices.Max(resident[samples/2:]) <= slices.Max(resident[:samples/2])*11/10, "MiB resident after each tenth: %v", resident)
	r.target(r.mebibytes("VmHWM") < 150, "peak: %d MiB", r.mebibytes("VmHWM"))
}

func (r *run) idOf(guild *fakediscord.Guild) game.GuildID {
	id, err := strconv.ParseInt(guild.ID, 10, 64)
	r.check(err)
	return game.GuildID(id)
}

func leaderboard(r *run) {
	var medians []time.Duration
	for _, players := range []int{500, 5000} {
		r.newDatabase()
		guild := r.AddGuild()
		s, err := store.Open(context.Background(), r.database)
		r.check(err)
		db, err := testkit.Connect(r.database)
		r.check(err)
		_, err = testkit.SeedYear(context.Background(), s, db, r.idOf(guild), players, time.Now().AddDate(0, 0, 1))
		r.check(err)
		r.check(db.Close())
		r.check(s.Close())
		r.start()
		var asked tally
		asker, rng := guild.Join("Asker"), rand.New(rand.NewPCG(r.Seed, 0))
		for i := range 400 {
			asker.ID = strconv.Itoa(1 + rng.IntN(players))
			period := []string{"today", "week", "month", "all"}[i%4]
			answer, _ := asked.await(func() *fakediscord.Interaction { return asker.Slash("leaderboard", fakediscord.Opts{"period": period}) })
			if !strings.Contains(answer.Text(), "Player "+asker.ID+" ·") {
				r.fatal("player %s is not in view:\n%s", asker.ID, answer.Text())
			}
		}
		r.target(percentile(asked.waits, 100) < 100*time.Millisecond, "%d players, %d results: %v", players, players*365, &asked)
		medians = append(medians, percentile(asked.waits, 50))
		r.running().Terminate()
	}
	r.target(medians[1] <= 10*medians[0], "ten times the data takes %.1f times as long", float64(medians[1])/float64(medians[0]))
}

func overload(r *run) {
	const members = 4000
	r.start()
	_, players := r.gather(20, members)
	files, guild := largeMazes(), r.AddGuild()
	phase := func(name string, rate, seconds int, beside func()) {
		var pressed tally
		var others sync.WaitGroup
		others.Go(beside)
		drive(players, rate, rate*seconds, func(p *player) { p.press(&pressed) })
		others.Wait()
		r.target(pressed.silent+pressed.errors == 0 && percentile(pressed.busyWaits, 100) < 3*time.Second, "%s: %v", name, &pressed)
	}
	var solved tally
	phase("1,500 presses a second", 1500, 10, func() {
		var solvers sync.WaitGroup
		for i := range 200 {
			solvers.Go(func() { solveFile(&solved, guild, files[i%len(files)]) })
		}
		solvers.Wait()
	})
	r.target(solved.silent+solved.errors == 0, "and beside them 200 large mazes at once: %v", &solved)
	phase("500 a second with the database stalled", 500, 5, func() { r.stallDatabase(5 * time.Second) })
	phase("500 a second straight afterwards", 500, 2, func() {})
}

func dailies(r *run) {
	const servers, rate = 5000, 100
	r.start()
	_, players := r.gather(1, 200)
	s, err := store.Open(context.Background(), r.database)
	r.check(err)
	zone, err := when.ParseZone(testkit.ZoneAtNoon())
	r.check(err)
	var channels []*fakediscord.Channel
	due := time.Now().Add(30 * time.Second)
	for range servers {
		guild := r.AddGuild()
		channel, err := strconv.ParseInt(guild.General.ID, 10, 64)
		r.check(err)
		r.check(s.SaveSchedule(context.Background(), game.Schedule{
			Guild: r.idOf(guild), Channel: game.ChannelID(channel), Time: game.DefaultTime, Zone: zone, CheckAt: due,
		}))
		channels = append(channels, guild.General)
	}
	r.check(s.Close())
	time.Sleep(time.Until(due))
	var pressed tally
	for waiting := slices.Clone(channels); len(waiting) > 0 && time.Since(due) < 10*time.Minute; {
		drive(players, rate, len(players), func(p *player) { p.press(&pressed) })
		waiting = slices.DeleteFunc(waiting, func(c *fakediscord.Channel) bool { return len(c.Posts()) > 0 })
	}
	once := slices.DeleteFunc(channels, func(c *fakediscord.Channel) bool { return len(c.Posts()) != 1 })
	r.target(len(once) == servers, "%d of %d servers got exactly one post, within %v", len(once), servers, time.Since(due).Round(time.Second))
	r.target(r.PeakRate() <= 50, "at most %d requests in any second", r.PeakRate())
	r.pressTarget(&pressed)
}
