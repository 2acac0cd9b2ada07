package bot_test

import (
	"strings"
	"testing"
	"time"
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

func TestADraftGoesWithForgetMeAndIsResumedForAnHour(t *testing.T) {
	inWorld(t, func(w *world) {
		const typed = "not yet a maze"
		opensOnDraft := func(m member) bool {
			return m.Slash("challenge create", nil).Answer().Form.Field("maze").Input.Value == typed
		}
		w.whispers(w.ada.Slash("challenge create", opts{"maze": typed}))
		w.whispers(w.mod.Slash("challenge create", opts{"maze": typed}))
		w.forget(w.ada)
		if opensOnDraft(w.ada) || !opensOnDraft(w.mod) {
			w.t.Error("/forget-me should drop the member's draft, and no other")
		}
		w.pass(time.Hour)
		if opensOnDraft(w.mod) {
			w.t.Error("the command should resume a draft for an hour")
		}
	})
}

func TestEditOpensItsOwnMazeWhateverCameSince(t *testing.T) {
	inWorld(t, func(w *world) {
		const stopping = "B....\n...#.\n#....\n.#..H\nrule = stop"
		form := w.ada.Slash("challenge create", nil).Answer().Form
		asked := []struct {
			reply       message
			maze, title string
		}{
			{w.whispers(w.ada.Slash("challenge create", opts{"maze": withDecoy, "title": "First"}), "Preview"), withDecoy, "First"},
			{w.whispers(w.ada.Slash("challenge create", opts{"maze": "B.#\n.H", "title": "Ragged"}), "can't read"), "B.#\n.H", "Ragged"},
			{w.whispers(w.ada.Submit(form, map[string]string{"title": "File"}, textFile("maze.txt", stopping)), "Preview"), stopping, "File"},
			{w.whispers(w.ada.Slash("challenge create", opts{"maze": withDecoy + strings.Repeat(" ", 4000)}), "Preview"), withDecoy, ""},
		}
		w.challenge(w.ada, opts{"maze": "B.# #.H"})
		w.restart(6 * day)
		for _, c := range asked {
			form := w.ada.Press(c.reply, "Edit").Answer().Form
			if maze, title := form.Field("maze").Input.Value, form.Field("title").Input.Value; maze != c.maze || title != c.title {
				w.t.Errorf("Edit opened %q called %q, want %q called %q", maze, title, c.maze, c.title)
			}
		}
		w.pass(day + 2*time.Hour)
		w.whispers(w.ada.Press(asked[0].reply, "Edit"), "no longer have what you typed")
	})
}

func TestAFormThatCannotBeStoredIsGivenBack(t *testing.T) {
	for _, table := range []string{"claims", "drafts"} {
		t.Run(table, func(t *testing.T) {
			inWorld(t, func(w *world) {
				form := w.ada.Slash("challenge create", nil).Answer().Form
				w.execute(`DROP TABLE ` + table)
				apology := w.whispers(w.ada.Submit(form, map[string]string{"maze": withDecoy, "title": "Mine"}), "went wrong", "is attached")
				if got := string(file(apology, "typed.txt")); got != withDecoy {
					w.t.Errorf("got back %q", got)
				}
			})
		})
	}
}
