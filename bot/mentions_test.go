package bot_test

import (
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

const botMention = "<@" + fakediscord.BotID + "> "

func TestMentionsPastTheLimitGetOneNoticeAMinute(t *testing.T) {
	inWorld(t, func(w *world) {
		for minute := 1; minute <= 2; minute++ {
			for range 50 {
				w.ada.Say(botMention + "B.H")
				w.pass(time.Second)
			}
			w.pass(time.Minute)
			notices := 0
			for _, post := range w.posts(w.channel, 21*minute) {
				if strings.Contains(post.Text(), "over the limit") {
					notices++
				}
			}
			if notices != minute {
				t.Errorf("%d notices after %d minutes", notices, minute)
			}
		}
	})
}

func TestWithheldTextIsExplained(t *testing.T) {
	inWorld(t, func(w *world) {
		w.ada.Say("<@&" + w.guild.BotRole.ID + "> " + testkit.Example)
		w.says(w.channel.AwaitPosts(1)[0], "my role", botMention, "/solve")
		w.ada.ReplyTo(w.mod.Say(testkit.Example), botMention+"solve this")
		w.says(w.channel.AwaitPosts(2)[1], "replied to", "Apps → Solve maze")
	})
}

func TestAMentionOfTheRoleIsAnsweredWithTheIntent(t *testing.T) {
	inWorldWith(t, fakediscord.Options{MessageContent: true}, time.Minute, func(w *world) {
		w.ada.Say("<@&" + w.guild.BotRole.ID + "> " + testkit.Example)
		w.says(w.channel.AwaitPosts(1)[0], "`lul`")
	})
}

func TestWithoutAttachFilesTheAnswerStillComes(t *testing.T) {
	inWorld(t, func(w *world) {
		w.channel.Allow(fakediscord.Ordinary &^ fakediscord.AttachFiles)
		w.ada.Say(botMention + drawn(zigzag(48)))
		w.says(w.channel.AwaitPosts(1)[0], "`rdldrdld", "99 cells", "Attach Files", "maze.png", "direct message")
	})
}
