package bot_test

import (
	"strings"
	"testing"
)

func TestTheChallengeFormOpensOnABoardAndThenOnWhatWasTyped(t *testing.T) {
	inWorld(t, func(w *world) {
		form := w.ada.Slash("challenge create", nil).Answer().Form
		sample := form.Field("maze").Input.Value
		w.whispers(w.ada.Submit(form, nil), "Preview", "Par 6")
		for _, c := range []struct{ maze, duration, want string }{
			{"B..#\n.#H\n....", "2h", "can't read"},
			{withDecoy, "90", "needs a unit"},
			{"B.#H\n..##", "2h", "🔴🔹🟫⛳\n🔹🔹🟫🟫"},
			{withDecoy, "2h", "Preview"},
		} {
			typed := map[string]string{"maze": c.maze, "title": "Mine", "duration": c.duration}
			reply := w.whispers(w.ada.Submit(form, typed), c.want)
			form = w.ada.Press(reply, "Edit").Answer().Form
			for name, want := range typed {
				if got := form.Field(name).Input.Value; got != want {
					t.Errorf("after %q, the %s is %q, want %q", c.want, name, got, want)
				}
			}
		}
		opensOnSample := func(m member) {
			t.Helper()
			if got := m.Slash("challenge create", nil).Answer().Form.Field("maze").Input.Value; got != sample {
				t.Errorf("%s's form opens on %q", m.Name, got)
			}
		}
		opensOnSample(w.mod)
		w.press(w.whispers(w.ada.Submit(form, nil)), "Post")
		opensOnSample(w.ada)
		w.whispers(w.ada.Slash("challenge create", opts{"maze": strings.Repeat("too long for a form ", 250)}))
		opensOnSample(w.ada)
	})
}

func TestTheChallengeFormTakesAFile(t *testing.T) {
	inWorld(t, func(w *world) {
		form := w.ada.Slash("challenge create", nil).Answer().Form
		w.whispers(w.ada.Submit(form, nil, textFile("maze.txt", withDecoy)), "Preview", "🔴⬜⬜⬜⬜")
	})
}

func TestChallengesAreMadeInTheAuthorsDisplay(t *testing.T) {
	inWorld(t, func(w *world) {
		w.whispers(w.ada.Slash("display", opts{"mode": "text"}))
		w.whispers(w.ada.Slash("challenge create", opts{"maze": withDecoy}), "Preview", "Row 3: 1.")
		w.whispers(w.ada.Slash("challenge create", opts{"maze": "B.#H\n..##"}), "impossible", "where the ball can stop")
	})
}
