package bot_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"mazebot/bot/posting"
	"mazebot/internal/testkit"
)

// clockAhead sets the clock that the bot goes by, and has the bot hear Discord's.
func (w *world) clockAhead(ahead time.Duration) {
	w.ahead.Store(int64(ahead))
	w.SetHostAhead(ahead)
	for range 2 { // one answer's date is not believed
		w.ada.Slash("help", nil).Answer()
	}
	w.pass(0)
}

func TestAWrongClockPostsClosesAndSweepsNothing(t *testing.T) {
	for want, ahead := range map[string]time.Duration{"ahead of": 365 * day, "behind": -2 * time.Hour} {
		t.Run(want, func(t *testing.T) {
			inWorld(t, func(w *world) {
				daily := w.setUp()
				w.challenge(w.mod, opts{"level": "easy", "title": "Open", "duration": "3 days"})
				preview := w.whispers(w.mod.Slash("challenge create", opts{"level": "easy"}))
				w.whispers(w.ada.Slash("play", nil))
				stored := w.rows("puzzles")

				w.clockAhead(ahead)
				w.restart(0)
				w.pass(5 * time.Minute)
				if err := w.bot.scheduler.Health(w.t.Context()); !errors.Is(err, posting.ErrWrongClock) || !strings.Contains(err.Error(), want) {
					w.t.Errorf("health says %v", err)
				}
				w.whispers(w.mod.Slash("setup daily", opts{"time": "9"}), "clock")
				w.whispers(w.mod.Slash("setup resume", nil), "clock")
				w.whispers(w.mod.Slash("challenge end", opts{"title": "Open"}), "clock")
				w.whispers(w.mod.Press(preview, "Post"), "clock")
				w.whispers(w.ada.Press(daily, "Play"), "clock")
				w.whispers(w.ada.Slash("solve", opts{"maze": testkit.Example, "private": true}), "lul")
				w.posts(w.channel, 2)
				if got, closed := w.rows("puzzles"), w.rows("puzzles WHERE state = 'closed'"); got != stored || closed != 0 {
					w.t.Errorf("%d puzzles of %d are left, and %d closed", got, stored, closed)
				}

				w.clockAhead(0)
				w.says(testkit.Finish(w.ada, daily), "100 points")
				w.passUntil(5, 9)
				w.says(w.posts(w.channel, 3)[2], "Daily #2", "Ada")
				if err := w.bot.scheduler.Health(w.t.Context()); err != nil {
					w.t.Errorf("health still says %v", err)
				}
			})
		})
	}
}

func TestAPostInDoubtIsFoundByAClockThatIsUnderAnHourOut(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		w.clockAhead(50 * time.Minute)
		w.failPosts(func() fault { return fault{After: w.bot.kill} })
		w.pass(time.Until(monday.Add(22*time.Hour + 15*time.Minute)))
		w.Inject(nil)
		for range 300 {
			w.mod.Say("chatter")
		}
		w.restart(10 * time.Minute)
		w.pass(10 * time.Minute)
		w.posts(w.channel, 2)
	})
}

func TestHealthTellsOfAFailingScheduler(t *testing.T) {
	inWorld(t, func(w *world) {
		w.execute(`ALTER TABLE posts RENAME TO lost`)
		w.pass(2 * time.Minute)
		if err := w.bot.scheduler.Health(w.t.Context()); err == nil || !strings.Contains(err.Error(), "posting is failing") {
			w.t.Errorf("health says %v", err)
		}
		w.execute(`ALTER TABLE lost RENAME TO posts`)
		w.pass(2 * time.Minute)
		if err := w.bot.scheduler.Health(w.t.Context()); err != nil {
			w.t.Errorf("health still says %v", err)
		}
	})
}
