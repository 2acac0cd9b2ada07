package bot_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

func (w *world) threadOn(post message, want string) {
	w.t.Helper()
	got := ""
	if thread := post.Thread(); thread != nil {
		got = thread.Name
	}
	if got != want {
		w.t.Errorf("the thread is %q, want %q", got, want)
	}
}

func TestEachDailyGetsAThreadWhileThatIsOn(t *testing.T) {
	inWorld(t, func(w *world) {
		w.channel.Allow(fakediscord.Ordinary | fakediscord.CreatePublicThreads)
		w.omits(w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "thread": true}), "thread for spoilers"), "⚠")
		challenge := w.challenge(w.mod, opts{"level": "easy", "duration": "7 days"})
		w.whispers(w.mod.Slash("setup daily", opts{"time": "9"}), "thread for spoilers")
		w.pass(time.Second)
		w.threadOn(w.posts(w.channel, 2)[0], "Daily #1: spoilers go here")
		w.threadOn(challenge, "")

		w.Inject(func(c call) fault {
			if strings.HasSuffix(c.Path, "/threads") {
				return fault{Status: http.StatusServiceUnavailable}
			}
			return fault{}
		})
		w.passUntil(5, 9)
		second := w.posts(w.channel, 3)[2]
		w.whispers(w.mod.Slash("setup show", nil), "couldn't open the latest thread")
		w.Inject(nil)
		w.restart(10 * time.Minute)
		w.threadOn(second, "Daily #2: spoilers go here")
		w.omits(w.whispers(w.mod.Slash("setup show", nil)), "⚠")

		w.omits(w.whispers(w.mod.Slash("setup daily", opts{"thread": false})), "thread")
		w.passUntil(6, 9)
		w.threadOn(w.posts(w.channel, 4)[3], "")
	})
}

func TestAThreadThatIsRefusedHoldsUpNoPost(t *testing.T) {
	inWorld(t, func(w *world) {
		w.channel.Allow(fakediscord.Ordinary | fakediscord.CreatePublicThreads)
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "thread": true}))
		w.pass(time.Second)
		w.channel.Allow(fakediscord.Ordinary &^ fakediscord.CreatePublicThreads)
		w.passUntil(5, 9)
		w.threadOn(w.posts(w.channel, 2)[1], "")
		w.whispers(w.mod.Slash("setup show", nil), "Create Public Threads")

		other := w.guild.AddChannel(fakediscord.TextChannel)
		other.Allow(fakediscord.Ordinary | fakediscord.CreatePublicThreads)
		w.omits(w.whispers(w.mod.Slash("setup daily", opts{"channel": other})), "⚠")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel}), "Create Public Threads")
	})
}
