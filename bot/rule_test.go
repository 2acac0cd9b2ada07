package bot_test

import (
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

func TestAnUnsettledRuleGivesBothAnswers(t *testing.T) {
	inWorld(t, func(w *world) {
		const console = "[[0,0,0],[0,1,0]]\n[0,0]\n[0,1]"
		solve := func(options opts) message { return w.ada.Slash("solve", options).Answer().Message }
		w.says(solve(opts{"maze": console}), "`r` · 1 cell", "LeetCode 499", "490 and 505, the answer is `impossible`")

		// The same maze again, so these would find that reply in the cache.
		w.omits(solve(opts{"maze": console, "rule": "drop"}), "499")
		w.omits(solve(opts{"maze": "BH.\n.#."}), "499")

		w.says(solve(opts{"maze": "SE.\n#.."}), "`r` · 1 cell", "the answer is `rdlu`, 5 cells")
		w.omits(solve(opts{"maze": "S.E\n.#."}), "499")
	})
}

func TestWatchFindsALargeMazeWithAnUnsettledRule(t *testing.T) {
	inWorld(t, func(w *world) {
		large := "S.E" + strings.Repeat(".", 27) + strings.Repeat("\n"+strings.Repeat(".", 30), 29)
		reply := w.ada.Slash("solve", opts{"maze": large}).Answer().Message
		if watched := w.ada.Press(reply, "Watch").Answer().Message; len(watched.Files) != 1 {
			t.Errorf("got %+v, want an animation", watched)
		}
	})
}

func TestAnotherProblemsCodeGetsSilence(t *testing.T) {
	inWorldWith(t, fakediscord.Options{MessageContent: true}, time.Minute, func(w *world) {
		const program = "```py\ngrid = [[0,0,0],[0,1,0]]\nstart = (0,0)\ngoal = (1,2)\nprint(astar(grid, start, goal))\n```"
		for text, replies := range map[string]int{program: 0, strings.Replace(program, "astar", "hasPath", 1): 1} {
			channel := w.guild.AddChannel(fakediscord.TextChannel)
			w.ada.In(channel).Say(text)
			w.pass(time.Minute)
			if posts := channel.Posts(); len(posts) != replies {
				t.Errorf("%q got %+v, want %d replies", text, posts, replies)
			}
		}
	})
}
