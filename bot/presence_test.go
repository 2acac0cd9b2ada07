package bot_test

import (
	"net/http"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// Ada finishes Monday's daily and misses Tuesday's, which is open from 9:00 to 9:00. Each case begins at 10:00.
func TestAMissedDayIsExcusedWhenTheBotWasAway(t *testing.T) {
	disconnect := func(w *world, d time.Duration) {
		w.disconnected.Store(true)
		w.pass(d)
		w.disconnected.Store(false)
	}
	kick := func(w *world, d time.Duration) {
		w.guild.Kick()
		w.pass(d)
		w.guild.Return()
	}
	outage := func(w *world, d time.Duration) {
		w.guild.Outage()
		w.pass(d)
		w.guild.Return()
	}
	failRequests := func(w *world, d time.Duration) {
		w.Inject(func(call) fault { return fault{Status: http.StatusServiceUnavailable} })
		w.pass(d)
		w.Inject(nil)
	}
	for name, c := range map[string]struct {
		tuesday func(w *world)
		streak  string
	}{
		"never away":                  {func(*world) {}, "0"},
		"killed for 3 hours":          {func(w *world) { w.restart(3 * time.Hour) }, "0"},
		"killed until just before":    {func(w *world) { w.restart(22*time.Hour + 45*time.Minute) }, "1"},
		"disconnected for 5 hours":    {func(w *world) { disconnect(w, 5*time.Hour) }, "1"},
		"out of the server for 3":     {func(w *world) { kick(w, 3*time.Hour) }, "0"},
		"out of the server for 5":     {func(w *world) { kick(w, 5*time.Hour) }, "1"},
		"the clock wrong for 5 hours": {func(w *world) { w.clockAhead(day); w.pass(5 * time.Hour); w.clockAhead(0) }, "1"},
		"the database down for 5 hours": {func(w *world) {
			w.execute(`ALTER TABLE puzzles RENAME TO lost`)
			w.pass(5 * time.Hour)
			w.execute(`ALTER TABLE lost RENAME TO puzzles`)
		}, "1"},
		"the address banned for 5 hours": {func(w *world) {
			w.Inject(fakediscord.Once(fakediscord.Ban(5 * time.Hour)))
			w.ada.Slash("daily", nil)
			w.pass(5 * time.Hour)
		}, "1"},
		"Discord failing for 3 hours": {func(w *world) { failRequests(w, 3*time.Hour) }, "0"},
		"Discord failing for 5 hours": {func(w *world) { failRequests(w, 5*time.Hour) }, "1"},
		"Discord failing at closing": {func(w *world) {
			w.passUntil(6, 8)
			failRequests(w, time.Hour)
		}, "1"},
		"the server unavailable for 3": {func(w *world) { outage(w, 3*time.Hour) }, "0"},
		"the server unavailable for 5": {func(w *world) { outage(w, 5*time.Hour) }, "1"},
		"the server unavailable at closing": {func(w *world) {
			w.passUntil(6, 8)
			outage(w, time.Hour)
		}, "1"},
		"a little of each": {func(w *world) {
			w.restart(90 * time.Minute)
			disconnect(w, 90*time.Minute)
			kick(w, 90*time.Minute)
		}, "1"},
		"a second process fills the gap": {func(w *world) {
			second := w.start()
			w.restart(8 * time.Hour)
			second.kill()
		}, "0"},
	} {
		t.Run(name, func(t *testing.T) {
			inWorldWith(t, fakediscord.Options{}, 5*time.Minute, func(w *world) {
				testkit.Finish(w.ada, w.setUp())
				w.passUntil(5, 10)
				c.tuesday(w)
				w.passUntil(6, 9)
				w.says(w.ada.Slash("stats", nil).Answer().Message, "Current streak: "+c.streak)
			})
		})
	}
}

func TestStepCountsTheBotAsPresentHoweverFarTheClockJumps(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		w.bot.stopScheduler()
		for range 3 {
			time.Sleep(day)
			if err := w.bot.scheduler.Step(w.t.Context()); err != nil {
				w.t.Fatal(err)
			}
		}
		w.posts(w.channel, 4)
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Current streak: 0", "missed")
	})
}
