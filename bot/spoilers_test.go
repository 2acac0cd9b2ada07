package bot_test

import (
	"testing"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/mazetest"
)

func TestAChallengeIsGuardedWhereverTheBallIs(t *testing.T) {
	inWorld(t, func(w *world) {
		w.challenge(w.mod, opts{"maze": guarded})
		rolled := drawn(mazetest.Draw(guarded).After("d"))
		w.whispers(w.ada.Slash("solve", opts{"maze": rolled}), "No spoilers")
		w.whispers(w.ada.Slash("challenge create", opts{"maze": rolled}), "would spoil")
	})
}

// refusesWithoutPlay checks that someone who cannot play an open daily learns neither its route nor its server.
func (w *world) refusesWithoutPlay(got message) {
	w.t.Helper()
	w.says(got, "No spoilers")
	w.omits(got, w.guild.ID, w.channel.ID, "why not play")
	if len(got.Buttons) > 0 {
		w.t.Errorf("the refusal offers %v", got.Buttons)
	}
}

func TestADailyIsGuardedFromStrangersEverywhere(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.setUp()
		m, stranger := testkit.Board(post), w.AddGuild().Join("Stranger")
		direct := stranger.InDirectMessages()
		direct.Say(drawn(m))
		w.refusesWithoutPlay(direct.Channel.AwaitPosts(1)[0])
		w.refusesWithoutPlay(w.whispers(stranger.Slash("solve", opts{"maze": drawn(m.After(testkit.Best(post)[:1]))})))
		w.refusesWithoutPlay(w.whispers(stranger.Slash("check", opts{"maze": drawn(m), "answer": "l", "rule": "stop"})))
		w.whispers(stranger.Slash("challenge create", opts{"maze": drawn(m)}), "would spoil")
		w.omits(stranger.Slash("solve", opts{"maze": altered(m, 1)}).Answer().Message, "No spoilers")

		w.passUntil(5, 9)
		w.says(stranger.Slash("solve", opts{"maze": drawn(m)}).Answer().Message, string(testkit.Best(post)))
	})
}

func TestADailyThatIsOpenAcrossTheUpgradeIsGuardedEverywhere(t *testing.T) {
	inReleasedWorld(t, func(w *world, _ member) {
		m := testkit.Board(w.whispers(w.mod.Slash("daily", nil), "Daily #2"))
		w.refusesWithoutPlay(w.whispers(w.AddGuild().Join("Stranger").Slash("solve", opts{"maze": drawn(m)})))
	})
}
