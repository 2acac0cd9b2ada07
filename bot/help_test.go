package bot_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func TestHelpStartsWithPlay(t *testing.T) {
	inWorld(t, func(w *world) {
		help := w.whispers(w.ada.Slash("help", nil), "**Play**\nRoll the ball", "/daily", "mention me")
		if !slices.Contains(help.Links(), "display") {
			t.Errorf("the links are %q", help.Links())
		}
		w.whispers(w.ada.Press(help, "Play"), "Practice · Easy")
		example := regexp.MustCompile("`(/solve maze:.*)`").FindStringSubmatch(help.Content)[1]
		w.says(w.ada.SlashLine(example).Answer().Message, "`lul`")
	})
}

func TestAskingForHelpInWords(t *testing.T) {
	inWorld(t, func(w *world) {
		w.ada.Say("<@" + fakediscord.BotID + "> Help!")
		help := w.channel.AwaitPosts(1)[0]
		w.whispers(w.mod.Press(help, "Play"), "Practice")
		direct := w.ada.InDirectMessages()
		direct.Say("/help")
		w.says(direct.Channel.AwaitPosts(1)[0], "Roll the ball", "add me to one")
	})
}

func TestPracticeGoesWhereTheMemberGoes(t *testing.T) {
	inWorldWith(t, fakediscord.Options{AccountInstall: true}, time.Minute, func(w *world) {
		ada := w.ada.InGroupConversation()
		help := w.whispers(ada.Slash("help", nil), "/play", "/solve", "add me to one")
		w.omits(help, "/daily", "/setup", "/challenge", "mention")
		board := w.whispers(ada.Press(help, "Play"))
		board = testkit.Roll(ada, board, testkit.Best(board))
		w.says(ada.Press(board, "Share").Answer().Message, "finished Practice", "100 points")
		w.whispers(ada.Slash("display", opts{"mode": "text"}), "screen readers", "The ball is at")
		w.whispers(ada.Slash("play", nil), "Walls")
	})
}
