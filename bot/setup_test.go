package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"mazebot/internal/testkit/fakediscord"
)

func TestSetupDailyKeepsWhatIsLeftOut(t *testing.T) {
	inWorld(t, func(w *world) {
		daily := func(asked opts, want ...string) {
			t.Helper()
			w.whispers(w.mod.Slash("setup daily", asked), want...)
		}
		role, channel := w.guild.AddRole(true), w.guild.AddChannel(fakediscord.TextChannel)
		ping := "<@&" + role.ID + ">"
		daily(opts{"time": "8"}, "pick a `channel`")
		daily(opts{"channel": channel, "timezone": "Berlin", "role": role}, "Today's puzzle is up", "pick `clear`")
		daily(opts{"time": "8"}, channel.ID, "08:00", "Berlin", "pings "+ping)
		daily(opts{"time": "7", "timezone": "Atlantis", "clear": "role"}, "I know no time zone called “Atlantis”. ")
		daily(nil, "08:00", "pings "+ping)
		w.passUntil(5, 8)
		if second := w.posts(channel, 2)[1]; !slices.Equal(second.Pings, []string{ping}) {
			t.Errorf("the second puzzle pinged %v", second.Pings)
		}

		daily(opts{"clear": "role"}, channel.ID, "08:00", "Berlin", "pings nobody")
		daily(opts{"clear": "time"}, "09:00", "Berlin")
		daily(opts{"clear": "timezone", "time": "6"}, "06:00 UTC")
	})
}

func TestOnlyResumeEndsAPause(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		w.whispers(w.mod.Slash("setup pause", nil), "paused")
		w.passUntil(6, 12)
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "time": "8"}), "08:00", "paused", "/setup resume")
		w.passUntil(8, 12)
		w.posts(w.channel, 1)
		w.whispers(w.mod.Slash("setup resume", nil), "next puzzle comes")
		w.pass(2 * w.tick)
		w.posts(w.channel, 2)
	})
}

func TestSetupChallengesKeepsWhatIsLeftOut(t *testing.T) {
	inWorld(t, func(w *world) {
		challenges := func(asked opts, want ...string) message {
			t.Helper()
			return w.whispers(w.mod.Slash("setup challenges", asked), want...)
		}
		role, arena := w.guild.AddRole(false), w.guild.AddChannel(fakediscord.TextChannel)
		challenges(opts{"role": role, "per-member": 4, "per-server": 30})
		challenges(opts{"channel": arena}, role.ID, arena.ID, "4 open, and the server 30", "pick `clear`")
		challenges(opts{"enabled": false}, "**off**")
		challenges(opts{"per-member": 5}, "**off**", role.ID, arena.ID, "5 open, and the server 30")
		w.omits(challenges(opts{"enabled": true}, role.ID, arena.ID, "5 open"), "**off**")

		challenges(opts{"clear": "role"}, "Anyone", arena.ID, "5 open, and the server 30")
		challenges(opts{"clear": "channel"}, "wherever they can write", "5 open, and the server 30")
		challenges(opts{"clear": "per-member"}, "3 open, and the server 30")
		w.omits(challenges(opts{"clear": "per-server"}, "3 open, and the server 25"), "`clear`")

		challenges(opts{"enabled": false, "role": role, "channel": arena, "per-member": 4, "per-server": 30})
		challenges(opts{"clear": "all", "per-server": 9}, "**off**", "anyone can post challenges wherever", "3 open, and the server 9")
	})
}

func TestSetupsAtTheSameInstantAllApply(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		for round := range 8 {
			mod, role := w.guild.Join("Mod").With(fakediscord.ManageServer), w.guild.AddRole(true)
			hour, limit := fmt.Sprintf("1%d:00", round), 4+round
			for _, asked := range []*fakediscord.Interaction{
				mod.Slash("setup daily", opts{"time": hour}), mod.Slash("setup daily", opts{"role": role}), mod.Slash("setup pause", nil),
				mod.Slash("setup challenges", opts{"per-member": limit}), mod.Slash("setup challenges", opts{"per-server": 5 * limit}),
			} {
				w.whispers(asked)
			}
			w.whispers(mod.Slash("setup show", nil), hour, role.ID, "paused", fmt.Sprintf("%d open, and the server %d", limit, 5*limit))
			w.whispers(mod.Slash("setup resume", nil))
		}
	})
}
