package bot_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func TestAnExcludedMemberPlaysButIsNotCounted(t *testing.T) {
	inWorld(t, func(w *world) {
		w.passUntil(9, 10)
		cheat := w.guild.Join("Mallory")
		first := w.setUp()
		challenge := w.challenge(w.mod, opts{"level": "easy", "duration": "1h"})
		for _, post := range []message{first, challenge} {
			w.solves(cheat, post, 0)
			w.solves(w.ada, post, 1)
		}
		w.passUntil(9, 12)
		results := w.latest()
		w.passUntil(10, 9)
		sundays := w.latest()
		w.solves(w.ada, sundays, 1)
		w.solves(cheat, sundays, 0)
		w.passUntil(11, 9)
		mondays := w.latest()
		everywhere := func() []message {
			w.pass(10 * time.Minute)
			all := []message{results.Now(), sundays.Now(), mondays.Now(), w.ada.Press(mondays, "Results of Daily #2").Answer().Message}
			for _, period := range []string{"last-week", "month", "all", "streaks"} {
				all = append(all, w.leaderboard(period))
			}
			return all
		}

		w.whispers(w.ada.Slash("setup exclude", opts{"member": cheat}), "Manage Server")
		w.whispers(w.mod.Slash("setup include", opts{"member": cheat}), "not excluded")
		w.whispers(w.mod.Slash("setup exclude", opts{"member": cheat}), "Mallory", "left out")
		w.whispers(w.mod.Slash("setup exclude", opts{"member": cheat}), "already")
		w.whispers(w.mod.Slash("setup show", nil), "Excluded from rankings: Mallory")
		for _, got := range everywhere() {
			w.omits(got, "Mallory", "2nd", "2 players")
			w.says(got, "Ada")
		}
		w.says(first.Now(), "1 finisher")
		w.says(mondays.Now(), "👑 **99 points**: Ada", "👑 **198 points**: Ada")
		board := w.solves(cheat, mondays, 0)
		w.says(board, "leaves you out", "100 points", "Your streak: 3 days", "Server streak: 2 days", "No ranked member has finished")
		w.says(cheat.Press(board, "Share").Answer().Message, "unranked")
		w.says(cheat.Slash("stats", nil).Answer().Message, "Points: 300")
		w.omits(w.leaderboard("today"), "Mallory")

		w.whispers(w.mod.Slash("setup include", opts{"member": cheat}), "is back")
		for _, got := range everywhere() {
			w.says(got, "Mallory")
		}
		w.says(w.leaderboard("all"), "`1st` Mallory · 300")
		w.omits(w.whispers(w.mod.Slash("setup show", nil)), "Excluded")
	})
}

func TestForgettingLiftsNoExclusion(t *testing.T) {
	inWorld(t, func(w *world) {
		w.solves(w.ada, w.setUp(), 0)
		w.whispers(w.mod.Slash("setup exclude", opts{"member": w.ada}))
		w.forget(w.ada)
		w.omits(w.whispers(w.mod.Slash("setup show", nil), "<@"+w.ada.ID+">"), "Ada")
		w.passUntil(5, 9)
		w.says(w.solves(w.ada, w.latest(), 0), "leaves you out")
		w.passUntil(6, 9)
		w.omits(w.latest(), "Ada", "Server streak")
	})
}

func TestSetupShowsAsManyExcludedMembersAsFit(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Hour, func(w *world) {
		post := w.setUp()
		for i := range 30 {
			m := w.guild.Join(fmt.Sprint(i, strings.Repeat("*", 30)))
			w.whispers(m.Press(post, "Play"))
			w.whispers(w.mod.Slash("setup exclude", opts{"member": m}))
			w.pass(10 * time.Second)
		}
		w.whispers(w.mod.Slash("setup show", nil), "Excluded from rankings: 0", " more")
	})
}

func TestExcludingEditsTheNewestPostsFirst(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		for day := 5; day < 9; day++ {
			w.passUntil(day, 9)
			testkit.Finish(w.ada, w.latest())
		}
		w.pass(2 * w.tick) // the open daily's post has just been edited, for that finish
		var edited []string
		w.Inject(func(c call) fault {
			if c.Method == http.MethodPatch {
				edited = append(edited, path.Base(c.Path))
			}
			return fault{}
		})
		w.whispers(w.mod.Slash("setup exclude", opts{"member": w.ada}))
		w.pass(w.tick)
		if len(edited) < 4 || edited[0] != w.latest().ID || !slices.IsSortedFunc(edited, func(a, b string) int { return strings.Compare(b, a) }) {
			w.t.Errorf("edited %v, where the open daily is %s", edited, w.latest().ID)
		}
	})
}

func TestAFinishThatIsForgottenWhileExcludedStaysUncounted(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		w.whispers(w.mod.Slash("setup exclude", opts{"member": w.ada}))
		w.forget(w.ada)
		w.whispers(w.mod.Slash("setup include", opts{"member": w.ada}), "results that they still have")
		w.passUntil(5, 9)
		w.says(w.latest(), "to start a server streak")
	})
}
