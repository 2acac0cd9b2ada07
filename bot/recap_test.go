package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// latest is the newest post in the world's channel.
func (w *world) latest() message {
	posts := w.channel.Posts()
	return posts[len(posts)-1]
}

// solves finishes a posted puzzle at par, after some typed routes that cost a point each.
func (w *world) solves(m member, post message, misses int) message {
	w.t.Helper()
	board, best := w.whispers(m.Press(post, "Play")), string(testkit.Best(post))
	for range misses {
		board = testkit.TypeRoute(m, board, best[:1]).Message
	}
	return testkit.TypeRoute(m, board, best).Message
}

func (w *world) leaderboard(period string) message {
	return w.ada.Slash("leaderboard", opts{"period": period}).Answer().Message
}

func TestAWeekTogether(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, 5*time.Minute, func(w *world) {
		w.omits(w.setUp(), "streak")
		grace := w.guild.Join("Grace")
		for date := 4; date <= 10; date++ {
			w.says(w.solves(w.ada, w.latest(), 0), fmt.Sprint("Your streak: ", date-3, " day"), fmt.Sprint("Server streak: ", date-3, " day"),
				"1 finisher so far today, 1 with 100 points", "The next puzzle comes "+strings.Replace(at(date+1, 9), ":f", ":R", 1))
			w.says(w.solves(grace, w.latest(), 1), "2 finishers so far today, 1 with 100 points")
			if date != 8 {
				w.solves(w.mod, w.latest(), 0)
			}
			w.omits(w.latest(), "week")
			w.passUntil(date+1, 9)
		}
		posts := w.posts(w.channel, 8)
		sunday, post := posts[6], posts[7]
		w.says(post, "Server streak: 7 days", "**Daily #7**: 3 players finished, all at par.", "**99**: Grace\n", "||"+string(testkit.Best(sunday))+"||",
			"**Last week**\n👑 **700 points**: Ada\n", "Finished every day: ")
		_, regulars, _ := strings.Cut(post.Content, "Finished every day")
		if strings.Contains(regulars, "Mod") || !strings.Contains(regulars, "Grace") || post.Pings != nil || !strings.HasSuffix(post.Content, "It stops only at walls.") {
			t.Errorf("pinged %v with:\n%s", post.Pings, post.Content)
		}
		w.says(w.leaderboard("last-week"), "Week of 4 January", "`1st` Ada · 700", "`2nd` Grace · 693", "`3rd` Mod · 600")
		w.says(w.leaderboard("streaks"), "`1st` Ada · 7 days", "`1st` Grace · 7 days", "`3rd` Mod · 2 days")
		w.says(w.ada.Press(w.solves(w.ada, post, 0), "Share").Answer().Message, "🔥 Streak: 8 days")

		w.whispers(grace.Press(post, "Results of Daily #7"), "🔴", string(testkit.Best(sunday)), "**`3rd` Grace · 99 points**")
		w.whispers(grace.Slash("display", opts{"mode": "text"}))
		w.omits(w.whispers(grace.Press(post, "Results of Daily #7"), "Row 0", "`3rd` Grace"), "🔴")
		w.whispers(grace.Slash("leaderboard", opts{"private": true}), "Leaderboard")
		w.whispers(grace.Slash("stats", opts{"private": true}), "Current streak: 7")
	})
}

func TestTheServersStreakOutlastsForgettingAndExcusedDays(t *testing.T) {
	inWorld(t, func(w *world) {
		w.solves(w.ada, w.setUp(), 0)
		w.passUntil(5, 9)
		w.says(w.latest(), "Server streak: 1 day", "Ada")
		w.forget(w.ada)
		w.pass(10 * time.Minute)
		w.says(w.latest(), "Server streak: 1 day")
		w.omits(w.latest(), "Ada")

		w.solves(w.ada, w.latest(), 0)
		w.forget(w.ada) // its only finisher, while it is open
		w.passUntil(6, 9)
		w.says(w.latest(), "Server streak: 2 days")
		w.restart(5 * time.Hour)
		w.passUntil(7, 9)
		w.says(w.latest(), "Server streak: 2 days", "Nobody played")

		w.whispers(w.ada.Press(w.latest(), "Play"))
		w.forget(w.ada)
		w.omits(w.solves(w.ada, w.latest(), 0), "Your streak") // unranked
		w.passUntil(8, 9)
		w.says(w.latest(), "start a server streak")
		w.says(w.leaderboard("streaks"), "Nobody has a streak")
	})
}

func TestTheWeeksFirstPostNeedNotBeMondays(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, 10*time.Minute, func(w *world) {
		pausedUntil := func(date int) {
			w.whispers(w.mod.Slash("setup pause", nil))
			w.says(w.solves(w.ada, w.latest(), 0), "paused")
			w.passUntil(date, 12)
			w.whispers(w.mod.Slash("setup resume", nil))
			w.passUntil(date, 13)
		}
		w.setUp()
		pausedUntil(13)
		w.says(w.latest(), "Daily #2", "**Last week**\n👑 **100 points**: Ada\nFinished every day: Ada")
		pausedUntil(26)
		w.says(w.latest(), "Daily #3", "**Week of 11 January**", "Server streak: 2 days")
		w.passUntil(27, 9)
		w.omits(w.latest(), "Week of", "Last week")
	})
}

func TestEarlierDailies(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, 30*time.Minute, func(w *world) {
		first := w.setUp()
		w.passUntil(15, 9)
		w.says(w.ada.Slash("stats", nil).Answer().Message, "no results")
		for _, typed := range []string{"1", "#1", "Daily #01", "#1 · Mon 4 Jan · Easy · finished"} {
			w.whispers(w.ada.Slash("daily", opts{"number": typed}), "Daily #1 ", "unranked")
		}
		w.omits(w.solves(w.ada, first, 0), "streak")
		for _, typed := range []string{"13", "0", "-1", "1.5", "@everyone", "99999999999999999999"} {
			w.whispers(w.ada.Slash("daily", opts{"number": typed}), "no daily with the number", "latest is Daily #12")
		}
		latest := w.whispers(w.ada.Slash("daily", opts{"number": "12"}), "Closes")
		testkit.Roll(w.ada, latest, testkit.Best(latest)[:1])

		var offered []string
		for _, choice := range w.ada.Type("daily", "number", "1").Answer().Choices {
			offered = append(offered, choice.Name)
		}
		want := "#1 · Mon 4 Jan · Easy · finished\n#12 · Fri 15 Jan · Hard · started\n" +
			"#11 · Thu 14 Jan · Medium · 🆕 not played yet\n#10 · Wed 13 Jan · Medium · 🆕 not played yet"
		if got := strings.Join(offered, "\n"); got != want {
			t.Errorf("offered:\n%s", got)
		}
		if all, none := w.ada.Type("daily", "number", "").Answer().Choices, w.ada.Type("daily", "number", "%").Answer().Choices; len(all) != 12 || len(none) != 0 {
			t.Errorf("offered %v, and %v", all, none)
		}
		stats := w.ada.Slash("stats", nil).Answer().Message
		w.says(stats, "Daily #12 · Fri 15 Jan · still open")
		w.omits(stats, "missed", "#11")
		w.omits(w.leaderboard("all"), "Ada")
	})
}
