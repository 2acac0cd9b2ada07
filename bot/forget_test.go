package bot_test

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func (w *world) forget(m member) {
	w.t.Helper()
	w.says(m.Press(w.whispers(m.Slash("forget-me", nil)), "Delete my data").Answer().Message, "is deleted")
}

func TestOpenChallengesCountAgainstAForgottenAuthor(t *testing.T) {
	inWorld(t, func(w *world) {
		easy := opts{"level": "easy", "duration": "1h"}
		for range 3 {
			w.challenge(w.ada, easy)
		}
		w.forget(w.ada)
		w.forget(w.ada)
		w.whispers(w.ada.Slash("challenge create", easy), "3 open challenges")
		w.pass(time.Hour + 2*w.tick)
		w.challenge(w.ada, easy)
	})
}

func TestForgetMeIsNoSecondAttempt(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.setUp()
		w.press(w.whispers(w.ada.Press(post, "Play")), "Hint")
		w.whispers(w.ada.Slash("forget-me", nil), "mark on each open puzzle", "unranked", "last 24 hours")
		for range 2 {
			w.forget(w.ada)
			w.whispers(w.ada.Press(post, "Play"), "unranked", "before you deleted your data")
			finished := testkit.Finish(w.ada, post)
			w.says(finished, "100 points", "unranked")
			w.says(w.ada.Press(finished, "Share").Answer().Message, "unranked")
		}
		testkit.Finish(w.mod, post)
		w.says(w.ada.Slash("stats", nil).Answer().Message, "no results")

		w.passUntil(5, 9)
		posts := w.channel.Posts()
		next := posts[len(posts)-1]
		w.says(next, "Daily #2", "Mod")
		w.omits(next, "Ada")
		w.omits(w.mod.Slash("leaderboard", opts{"period": "all"}).Answer().Message, "Ada")
		if n := w.rows("marks"); n != 0 {
			t.Errorf("%d marks outlast their puzzle", n)
		}
		w.omits(testkit.Finish(w.ada, next), "unranked")
	})
}

func TestAForgottenAuthorIsUnranked(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.challenge(w.ada, opts{"maze": withDecoy})
		w.forget(w.ada)
		w.says(testkit.Finish(w.ada, post), "unranked")
		testkit.Finish(w.mod, post)
		w.pass(day + 2*w.tick)
		results := w.posts(w.channel, 2)[1]
		w.says(results, "Mod")
		w.omits(results, "Ada")
	})
}

// A process that gets its events late must change nothing, whatever the route.
func TestALaggingProcessRepeatsNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		var mu sync.Mutex
		var events [][]byte
		stop := w.Subscribe(func(event string, data []byte) {
			mu.Lock()
			defer mu.Unlock()
			if event == "INTERACTION_CREATE" {
				events = append(events, data)
			}
		})
		post := w.setUp()
		w.whispers(w.mod.Slash("setup pause", nil))
		w.whispers(w.mod.Slash("setup challenges", opts{"per-member": 1}))
		w.whispers(w.mod.Slash("daily", nil))
		testkit.Finish(w.mod, post)
		practice := w.whispers(w.mod.Slash("play", nil))
		practice = testkit.TypeRoute(w.mod, practice, string(testkit.Best(practice))).Message
		w.mod.Press(practice, "Share").Answer()
		w.mod.Press(practice, "New puzzle").Answer()
		w.challenge(w.mod, opts{"level": "easy", "title": "Same"})
		w.whispers(w.mod.Slash("challenge end", opts{"title": "Same"}))
		w.whispers(w.mod.Slash("challenge delete", opts{"title": "Same"}))
		w.whispers(w.mod.Slash("display", opts{"mode": "text"}))
		w.forget(w.ada)
		stop()

		w.forget(w.mod)
		testkit.Finish(w.ada, post)
		w.whispers(w.mod.Slash("setup resume", nil))
		w.whispers(w.mod.Slash("setup challenges", opts{"per-member": 2}))
		w.challenge(w.mod, opts{"level": "easy", "title": "Same"})
		lagging := w.start()
		w.pass(10 * time.Minute)
		before := w.dump()
		for _, data := range events {
			lagging.hear("INTERACTION_CREATE", data)
			w.pass(0)
		}
		if after := w.dump(); after != before {
			t.Errorf("before:\n%s\nafter:\n%s", before, after)
		}
		w.says(w.ada.Slash("leaderboard", nil).Answer().Message, "Ada · 100 points")
	})
}

func TestAClosedChallengeLosesItsAuthorsNameAndTitleToo(t *testing.T) {
	inWorld(t, func(w *world) {
		w.challenge(w.ada, opts{"level": "easy", "title": "Personal", "duration": "10m"})
		w.pass(time.Hour)
		w.forget(w.ada)
		w.pass(10 * time.Minute)
		for _, post := range w.posts(w.channel, 2) {
			w.omits(post, "Ada", "Personal")
		}
	})
}

func TestFiveDeletionsAMinute(t *testing.T) {
	inWorld(t, func(w *world) {
		deleteData := func(m member) *fakediscord.Interaction {
			return m.Press(m.Slash("forget-me", nil).Answer().Message, "Delete my data")
		}
		for range 5 {
			w.says(deleteData(w.ada).Answer().Message, "Your data is deleted")
		}
		w.whispers(deleteData(w.ada), "over the limit of 5 deletions")
		w.says(deleteData(w.mod).Answer().Message, "Your data is deleted")
		w.pass(time.Minute)
		w.says(deleteData(w.ada).Answer().Message, "Your data is deleted")
	})
}

func TestForgetMeAnswersAtOnceBesideABackup(t *testing.T) {
	inWorld(t, func(w *world) {
		lovelace := w.guild.Join("Lovelace")
		testkit.Finish(lovelace, w.setUp())
		db := must(testkit.Connect(w.database))
		backup := must(db.Begin())
		must(0, backup.QueryRow(`SELECT name FROM members`).Scan(new(string)))
		done := lovelace.Press(w.whispers(lovelace.Slash("forget-me", nil)), "Delete my data").Answer()
		if w.says(done.Message, "is deleted", "last traces"); done.Deferred {
			w.t.Error("the member had to wait")
		}
		must(0, errors.Join(backup.Rollback(), db.Close()))
		w.pass(2 * w.tick)
		for _, path := range []string{w.database, w.database + "-wal"} {
			if bytes.Contains(must(os.ReadFile(path)), []byte("Lovelace")) {
				w.t.Errorf("%s still holds the name", path)
			}
		}
	})
}

func TestAForgottenAuthorsPostIsEditedAtOnce(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Second, func(w *world) {
		post := w.challenge(w.ada, opts{"level": "easy", "title": "Mine"})
		testkit.Finish(w.mod, post)
		w.pass(2 * time.Second)
		w.says(post.Now(), "1 finisher", "Ada", "Mine")
		w.forget(w.ada)
		w.pass(2 * time.Second)
		w.omits(post.Now(), "Ada", "Mine")
	})
}
