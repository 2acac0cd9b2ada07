package bot_test

import (
	"testing"
	"time"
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
