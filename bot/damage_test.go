package bot_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// execute changes the database behind the bot's back.
func (w *world) execute(statement string) {
	w.t.Helper()
	db := must(testkit.Connect(w.database))
	_, err := db.Exec(statement)
	if err := errors.Join(err, db.Close()); err != nil {
		w.t.Fatal(err)
	}
}

// neighbour is the moderator of another server, which has had its first daily.
func (w *world) neighbour() member {
	mod := w.AddGuild().Join("Neighbour").With(fakediscord.ManageServer)
	w.whispers(mod.Slash("setup daily", opts{"channel": mod.Channel}))
	return mod
}

func TestAZoneThatCannotBeLoadedAffectsOnlyItsServer(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		neighbour := w.neighbour()
		w.execute(`UPDATE schedules SET zone = 'Mars/Olympus' WHERE guild_id = ` + w.guild.ID)
		w.passUntil(5, 9)
		w.posts(neighbour.Channel, 2)
		w.posts(w.channel, 1)
		w.whispers(w.mod.Slash("setup show", nil), "can't load the time zone", "Olympus")
		w.whispers(w.mod.Slash("setup resume", nil), "can't load the time zone", "Olympus")
		w.whispers(w.mod.Slash("setup daily", opts{"time": "8"}), "can't load the time zone", "Olympus")
		w.omits(w.whispers(w.mod.Slash("setup daily", opts{"timezone": "London"}), "Today's puzzle is up"), "⚠")
	})
}

func TestADailyThatCouldNotBeStoredIsTriedAgainSoonAndThenSeldom(t *testing.T) {
	const refuse = `CREATE TRIGGER refuse BEFORE INSERT ON puzzles BEGIN SELECT RAISE(ABORT, 'refused'); END`
	inWorld(t, func(w *world) {
		w.setUp()
		w.passUntil(5, 8)
		w.execute(refuse)
		for w.rows("schedules WHERE failure = 'internal'") == 0 {
			w.pass(30 * time.Second)
		}
		w.execute(`DROP TRIGGER refuse`)
		w.pass(2 * time.Minute)
		w.posts(w.channel, 2)

		w.execute(refuse)
		w.passUntil(6, 10)
		w.log.Lock()
		defer w.log.Unlock()
		if failures := strings.Count(w.log.String(), "could not be made"); failures > 7 {
			w.t.Errorf("%d tries failed, with the database refusing for an hour", failures)
		}
	})
}

func TestACorruptMazeAffectsOnlyItsPuzzle(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		neighbour := w.neighbour()
		w.passUntil(5, 9)
		w.challenge(w.mod, opts{"level": "easy", "duration": "1h"})
		w.execute(`UPDATE puzzles SET grid = X'00' WHERE state = 'open' AND guild_id = ` + w.guild.ID)
		w.whispers(w.mod.Slash("setup show", nil), "Daily #2", "Challenge #1", "damaged")
		w.whispers(w.ada.Slash("daily", opts{"number": "1"}), "Daily #1")
		w.says(w.ada.Slash("solve", opts{"maze": testkit.Example, "private": true}).Answer().Message, "lul")
		w.challenge(w.mod, opts{"level": "easy", "duration": "3 days"})

		w.passUntil(6, 9)
		w.posts(neighbour.Channel, 3)
		w.says(w.posts(w.channel, 5)[4], "Daily #3", "Server streak: 1 day")
		w.omits(w.latest(), "Best route")
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Current streak: 1", "excused")
		if left := w.rows("posts WHERE pending OR updating"); left != 0 {
			w.t.Errorf("%d posts are still being tried", left)
		}
	})
}
