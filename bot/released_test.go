package bot_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// The files testdata/format1.* hold one database, as the first release wrote it on each engine. It has a daily that
// Ada and Grace finished, a second that Grace finished and Ada is halfway through, an open challenge, a preview,
// a practice round and settings. These are its ids.
const (
	releasedGuild     = "1589584173465600000"
	releasedAda       = "1589584173465600002"
	releasedMod       = "1589584173465600003"
	releasedGrace     = "1589584173650149377"
	releasedDaily1    = "1886447783163082248"
	releasedDaily2    = "1886534605255851740"
	releasedChallenge = "1589931965153280012"
	releasedPreview   = "1589931965153280016"
	releasedPractice  = "1589931965153280020"
)

// releasedDatabase gives the address of a copy of a database in testdata.
func releasedDatabase(t *testing.T, format, engine string) string {
	address := testkit.Database(t, engine)
	var err error
	if engine == "sqlite" {
		err = os.WriteFile(address, must(os.ReadFile("testdata/"+format+".sqlite")), 0o600)
	} else {
		db := must(testkit.Connect(address))
		_, err = db.Exec(string(must(os.ReadFile("testdata/" + format + ".postgres.sql"))))
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return address
}

// inReleasedWorld upgrades the bot on that database, at the moment when it was last written.
func inReleasedWorld(t *testing.T, test func(w *world, grace member)) {
	inWorldOf(t, "format1", time.Date(2027, 1, 5, 9, 12, 0, 0, time.UTC), test)
}

func inWorldOf(t *testing.T, format string, written time.Time, test func(w *world, grace member)) {
	for _, engine := range testkit.Engines {
		t.Run(engine, func(t *testing.T) {
			address := releasedDatabase(t, format, engine)
			inWorld(t, func(w *world) {
				if w.guild.ID != releasedGuild {
					w.t.Fatalf("the fake's first server is %s, and the stored one %s", w.guild.ID, releasedGuild)
				}
				grace := w.guild.Join("Grace")
				w.ada.ID, w.mod.ID, grace.ID = releasedAda, releasedMod, releasedGrace
				w.database = address
				w.restart(time.Until(written))
				test(w, grace)
			})
		})
	}
}

// pressID presses a button that has been on the member's screen since that release.
func (w *world) pressID(m member, id ...string) fakediscord.Answer {
	old := m.Slash("forget-me", nil).Answer().Message // any message with a button will carry it
	old.Buttons = []fakediscord.Button{{Label: "old", ID: strings.Join(id, ":")}}
	return m.Press(old, "old").Answer()
}

func TestReleasedDataOpensWhole(t *testing.T) {
	inReleasedWorld(t, func(w *world, grace member) {
		w.whispers(w.mod.Slash("setup show", nil), "10:00", "Berlin", "can have 2 open, and the server 7")
		w.says(w.ada.Slash("leaderboard", nil).Answer().Message, "Grace · 200 points", "Ada · 100 points")
		w.says(grace.Slash("stats", nil).Answer().Message, "Current streak: 2")
		w.whispers(w.ada.Slash("challenge list", nil), "Decoy")
		w.whispers(grace.Slash("daily", nil), "Daily #2", "100 points", "row")
		w.says(testkit.Roll(w.ada, w.whispers(w.ada.Slash("daily", nil), "Rolled 8 cells"), "lur"), "85 points")
		w.passUntil(6, 9)
		posts := w.channel.Posts()
		w.says(posts[len(posts)-1], "Daily #3", "Grace", "Ada")
	})
}

func TestReleasedButtonsStillWork(t *testing.T) {
	inReleasedWorld(t, func(w *world, grace member) {
		w.says(w.pressID(w.ada, "play", releasedDaily1, "opening").Message, "Daily #1", "100 points")
		w.says(w.pressID(w.ada, "share", releasedDaily1, releasedAda).Message, "Daily #1", "100 points")
		w.says(w.pressID(w.ada, "press", releasedDaily2, releasedAda, "3", "undo").Message, "Daily #2", "1 roll taken back")
		form := w.pressID(w.ada, "type", releasedDaily2, releasedAda, "4").Form
		w.says(w.ada.Submit(form, map[string]string{"route": "lulur"}).Answer().Message, "84 points")
		w.says(w.pressID(w.ada, "press", releasedPractice, releasedAda, "0", "hint").Message, "Practice", "1 hint")
		w.says(w.pressID(w.ada, "new", "easy", releasedAda).Message, "Practice · Easy")
		w.says(testkit.Roll(w.ada, w.pressID(w.ada, "play", releasedChallenge, "opening").Message, "drdr"), "Decoy", "100 points")
		w.says(w.pressID(w.ada, "ranking", releasedChallenge).Message, "Ada")
		w.says(w.pressID(w.ada, "leaderboard", "week", releasedAda, "0").Message, "Grace")
		w.says(w.pressID(w.ada, "list", "0").Message, "Decoy")
		w.says(w.pressID(w.mod, "publish", releasedPreview).Message, "is up")
		if watched := w.pressID(w.ada, "watch", "BQUEAwABAGACKQA").Message; file(watched, "route.gif") == nil {
			w.t.Errorf("Watch gave %q", watched.Text())
		}
		w.says(w.pressID(grace, "keep").Message, "Nothing was deleted")
		w.says(w.pressID(grace, "forget", releasedGrace).Message, "is deleted")
	})
}

func TestReleasedDatabasesCanBeCopiedAndRestored(t *testing.T) {
	for format, attempts := range map[string]int{"format1": 5, "format6": 10} {
		for _, from := range testkit.Engines {
			for _, to := range testkit.Engines {
				t.Run(format+" from "+from+" to "+to, func(t *testing.T) {
					copied, restored := testkit.Database(t, to), testkit.Database(t, "sqlite")
					must(store.Copy(t.Context(), releasedDatabase(t, format, from), copied, func(int, int) {}))
					must(store.Restore(t.Context(), copied, restored, func(int, int) {}))
					if got := (&world{t: t, database: restored}).rows("attempts"); got != attempts {
						t.Errorf("got %d attempts", got)
					}
				})
			}
		}
	}
}

// The files testdata/format6.* hold the same database a day later, as the second release wrote it. It has a row in
// every table, from a thread, an absence, an exclusion, a building contest, an ended challenge and a forgotten member.
func TestFormat6OpensWhole(t *testing.T) {
	inWorldOf(t, "format6", time.Date(2027, 1, 6, 9, 5, 0, 0, time.UTC), func(w *world, _ member) {
		for table, want := range map[string]int{
			"absences": 1, "attempts": 10, "challenge_rules": 1, "exclusions": 1, "guilds": 1, "marks": 2,
			"members": 4, "posts": 9, "preferences": 1, "puzzles": 12, "schedules": 1, "streaks": 3, "totals": 9,
		} {
			if got := w.rows(table); got != want {
				w.t.Errorf("%s has %d rows, want %d", table, got, want)
			}
		}
		if got := w.rows("challenge_times"); got < 3 { // the fourth has expired, and may have been swept
			w.t.Errorf("challenge_times has %d rows", got)
		}
		w.whispers(w.mod.Slash("setup show", nil), "10:00", "Berlin", "gets a thread", "Excluded from rankings: Alan")
		w.says(w.ada.Slash("leaderboard", nil).Answer().Message, "Ada · 285 points", "Grace · 200 points", "2 players")
		w.whispers(w.ada.Slash("challenge list", nil), "Challenge #4", "Walls · Building", "Decoy")
		if w.pressID(w.ada, "challenge").Form.ID == "" {
			w.t.Error("Edit opened no form")
		}
		w.says(w.pressID(w.ada, "publish", "1590294357758443529").Message, "is up")
		w.passUntil(7, 9)
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Current streak: 3", "Points: 285")
	})
}
