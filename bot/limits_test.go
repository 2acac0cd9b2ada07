package bot_test

import (
	"fmt"
	"testing"
	"time"

	"mazebot/internal/testkit"
)

func TestTenChallengesADay(t *testing.T) {
	inWorld(t, func(w *world) {
		doomed := opts{"level": "easy", "title": "Doomed"}
		spare := w.whispers(w.ada.Slash("challenge create", doomed), "Preview")
		again := fmt.Sprintf("<t:%d:R>", time.Now().Add(day).Unix())
		for range 10 {
			w.challenge(w.ada, doomed)
			w.whispers(w.ada.Slash("challenge delete", opts{"title": "Doomed"}))
			w.pass(time.Minute)
		}
		w.whispers(w.ada.Press(spare, "Post"), "10 challenges", again)
		w.forget(w.ada)
		w.whispers(w.ada.Slash("challenge create", doomed), "10 challenges", again)
		w.posts(w.channel, 0)
		w.challenge(w.mod, doomed)
		w.challenge(w.ada.In(w.AddGuild().General), doomed)

		w.pass(day - 10*time.Minute + time.Second)
		w.challenge(w.ada, doomed)
		w.whispers(w.ada.Slash("challenge create", doomed), "10 challenges")
		w.pass(day + 2*time.Hour)
		if n := w.rows("challenge_times"); n != 0 {
			t.Errorf("%d times outlast their day", n)
		}
	})
}

func TestOnlyTheNewestPracticeRoundsAreKept(t *testing.T) {
	inWorld(t, func(w *world) {
		other, first := w.whispers(w.mod.Slash("play", nil)), w.whispers(w.ada.Slash("play", nil))
		second := w.whispers(w.ada.Slash("play", nil))
		for range 199 {
			w.pass(4 * time.Second)
			w.whispers(w.ada.Slash("play", nil), "Practice")
		}
		if puzzles, attempts := w.rows("puzzles"), w.rows("attempts"); puzzles != 201 || attempts != 201 {
			t.Errorf("%d puzzles and %d attempts are stored, want 200 of Ada's and one of Mod's", puzzles, attempts)
		}
		w.whispers(w.ada.Press(first, "Hint"), "gone")
		w.says(w.press(second, "Hint"), "Hint")
		w.says(w.mod.Press(other, "Hint").Answer().Message, "Hint")
	})
}

func TestCommandsThatPostOrStoreAreLimited(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		w.pass(time.Minute)
		for _, c := range []struct {
			limit    int
			commands []string
			asked    opts
		}{
			{20, []string{"stats", "leaderboard"}, nil},
			{20, []string{"setup challenges", "setup pause", "setup daily"}, nil},
			{20, []string{"play", "challenge create"}, opts{"level": "easy"}},
			{100, []string{"display"}, opts{"mode": "emoji"}},
			{100, []string{"daily"}, nil},
		} {
			for i := range c.limit {
				w.omits(w.mod.Slash(c.commands[i%len(c.commands)], c.asked).Answer().Message, "over the limit")
			}
			for _, command := range c.commands {
				w.whispers(w.mod.Slash(command, c.asked), fmt.Sprint("over the limit of ", c.limit))
				w.omits(w.ada.Slash(command, c.asked).Answer().Message, "over the limit")
			}
			w.pass(time.Minute)
		}
	})
}

func TestPastTheLimitNothingIsStoredAndPressesStayFree(t *testing.T) {
	inWorld(t, func(w *world) {
		board := w.whispers(w.ada.Slash("play", nil))
		for range 150 {
			w.whispers(w.ada.Slash("display", opts{"mode": "emoji"}))
		}
		if n := w.rows("claims"); n != 100 {
			t.Errorf("%d claims are stored, want 100", n)
		}
		w.says(testkit.Roll(w.ada, board, testkit.Best(board)), "100 points")
	})
}

func TestOneServersMentionsLeaveRoomForOtherServers(t *testing.T) {
	inWorld(t, func(w *world) {
		// Their channel takes one reply a second, and each member's later mentions wait in a handler for that.
		for range 32 {
			m := w.guild.Join("Pusher")
			for range 20 {
				m.Say(botMention + "B.H")
			}
			w.pass(10 * time.Millisecond)
		}
		w.says(w.AddGuild().Join("Grace").Slash("solve", opts{"maze": "B.H"}).Answer().Message, "`r`")
	})
}
