package bot_test

import (
	"strings"
	"testing"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func TestPartOfATitleNamesWhatItFitsAndChangesNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		w.challenge(w.ada, opts{"level": "easy", "title": "Spring *cup*"})
		w.challenge(w.ada, opts{"level": "easy", "title": "Spring open"})
		for _, command := range []string{"challenge end", "challenge delete"} {
			w.whispers(w.ada.Slash(command, opts{"title": "spring"}), `#1 Spring \*cup\*`, "#2 Spring open")
			w.omits(w.whispers(w.ada.Slash(command, opts{"title": "open"}), "#2 Spring open"), "cup")
			w.whispers(w.guild.Join("Other").Slash(command, opts{"title": "open"}), "Only its author")
			w.whispers(w.ada.Slash(command, opts{"title": "autumn"}), "no challenge called")
		}
		w.posts(w.channel, 2)
		w.whispers(w.ada.Slash("challenge end", opts{"title": "#2"}), "Spring open", "has ended")
	})
}

func TestCompletionsDoNotDependOnWhereTheMemberTypes(t *testing.T) {
	inWorld(t, func(w *world) {
		arena, local := w.guild.AddChannel(fakediscord.TextChannel), w.guild.Join("Local")
		arena.Overwrite(local, fakediscord.ManageMessages, 0)
		w.challenge(local, opts{"level": "easy", "title": "Own"})
		w.challenge(w.ada.In(arena), opts{"level": "easy", "title": "Elsewhere"})
		choices := local.Type("challenge end", "title", "").Answer().Choices
		if len(choices) != 2 || choices[0].Name != "#1 Own" {
			w.t.Fatalf("offered %v, want both, and the member's own first", choices)
		}
		w.whispers(local.Slash("challenge end", opts{"title": choices[1].Value}), "Elsewhere", "has ended")
	})
}

func TestNoTitleShieldsAChallengeFromBeingPicked(t *testing.T) {
	inWorld(t, func(w *world) {
		w.challenge(w.ada, opts{"level": "easy", "title": "Rude"})
		picked := w.mod.Type("challenge delete", "title", "rude").Answer().Choices[0]
		w.challenge(w.ada, opts{"level": "easy", "title": picked.Value})
		w.whispers(w.mod.Slash("challenge delete", opts{"title": picked.Value}), "Rude", "is deleted")
	})
}

func TestDeleteDoesNotGuessBetweenAnOpenAndAClosedChallenge(t *testing.T) {
	inWorld(t, func(w *world) {
		weekly := opts{"title": "Weekly"}
		for range 2 {
			w.challenge(w.ada, opts{"level": "easy", "title": "Weekly"})
			w.whispers(w.ada.Slash("challenge end", weekly), "has ended")
		}
		w.challenge(w.ada, opts{"level": "easy", "title": "Weekly"})
		w.whispers(w.ada.Slash("challenge delete", weekly), "3 challenges are called", "#1 Weekly (closed)")
	})
}

func TestAForgottenAuthorIsNotToldToEndAChallenge(t *testing.T) {
	inWorld(t, func(w *world) {
		easy := opts{"level": "easy"}
		w.whispers(w.mod.Slash("setup challenges", opts{"per-member": 1}))
		w.challenge(w.ada, easy)
		w.whispers(w.ada.Slash("challenge create", easy), "/challenge end")
		w.forget(w.ada)
		w.omits(w.whispers(w.ada.Slash("challenge create", easy), "1 open challenge", "/challenge list"), "/challenge end")
	})
}

func TestClosedChallengesAreNotShownToBystanders(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, title := range []string{"Staff quiz", "Staff final"} {
			w.challenge(w.ada, opts{"level": "easy", "title": title})
			w.whispers(w.ada.Slash("challenge end", opts{"title": title}), "has ended")
		}
		other := w.guild.Join("Other")
		for who, want := range map[*member]int{&w.ada: 2, &w.mod: 2, &other: 0} {
			if choices := who.Type("challenge delete", "title", "").Answer().Choices; len(choices) != want {
				w.t.Errorf("%s is offered %v, want %d", who.Name, choices, want)
			}
		}
		w.omits(w.whispers(other.Slash("challenge delete", opts{"title": "staff"})), "quiz", "final")
	})
}

func TestDeletingOthersResultsAsksFirst(t *testing.T) {
	inWorld(t, func(w *world) {
		cup := opts{"title": "Cup"}
		post := w.challenge(w.ada, opts{"level": "easy", "title": "Cup"})
		for _, m := range []member{w.ada, w.mod, w.guild.Join("Grace")} {
			testkit.Finish(m, post)
		}
		w.whispers(w.ada.Slash("challenge end", cup))
		w.says(w.press(w.whispers(w.ada.Slash("challenge delete", cup), "results of 2 other members"), "Cancel"), "Nothing was deleted")
		demoted := w.mod
		demoted.Permissions = fakediscord.Ordinary
		w.whispers(demoted.Press(w.whispers(w.mod.Slash("challenge delete", cup), "results of 2 other members"), "Delete"), "Only its author")
		w.posts(w.channel, 2)
		question, again := w.whispers(w.ada.Slash("challenge delete", cup)), w.whispers(w.ada.Slash("challenge delete", cup))
		w.says(w.press(question, "Delete"), "is deleted")
		w.says(w.press(again, "Delete"), "gone")
		w.posts(w.channel, 0)
	})
}

func TestEverySuggestionsNameIsTakenAsItsValue(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		for _, typed := range []string{"new york", "mumbai", "utc+2", "gmt", "a"} {
			choice := w.mod.Type("setup daily", "timezone", typed).Answer().Choices[0]
			w.whispers(w.mod.Slash("setup daily", opts{"timezone": choice.Name}), strings.ReplaceAll(choice.Value, "_", " "))
		}
		w.whispers(w.ada.Slash("daily", opts{"number": w.ada.Type("daily", "number", "").Answer().Choices[0].Name}), "Daily #1")
		for _, title := range []string{"Plain", "מבוך 2"} {
			w.challenge(w.ada, opts{"level": "easy", "title": title})
			name := w.ada.Type("challenge end", "title", title).Answer().Choices[0].Name
			w.whispers(w.ada.Slash("challenge end", opts{"title": name}), "has ended")
			w.whispers(w.ada.Slash("challenge delete", opts{"title": name}), "is deleted")
		}
	})
}
