package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/internal/testkit/mazetest"
)

func TestChallengeRefusals(t *testing.T) {
	inWorld(t, func(w *world) {
		for want, asked := range map[string]opts{
			"impossible":            {"maze": "B#H"},
			"under two moves":       {"maze": "B.H"},
			"at most 30×30":         {"maze": drawn(zigzag(32))},
			"10 minutes to 14 days": {"level": "easy", "duration": "15 days"},
			"needs a unit":          {"level": "easy", "duration": "90"},
			"not both":              {"level": "easy", "maze": withDecoy},
			"can't read":            {"maze": "B..\n..."},
		} {
			w.whispers(w.ada.Slash("challenge create", asked), want)
		}
		easy, muted := opts{"level": "easy"}, w.ada
		muted.Permissions = fakediscord.ViewChannel | fakediscord.SendInThreads
		w.whispers(muted.Slash("challenge create", easy), "can't write")
		w.challenge(muted.In(w.guild.AddChannel(fakediscord.ThreadChannel)), easy)
		preview := w.whispers(w.ada.Slash("challenge create", easy), "Preview")
		w.whispers(muted.Press(preview, "Post"), "can't write")
		w.whispers(w.mod.Press(preview, "Post"), "somebody else's")
		w.channel.Allow(fakediscord.Ordinary &^ fakediscord.AttachFiles)
		w.whispers(w.ada.Press(preview, "Post"), "Attach Files")
		w.channel.Allow(fakediscord.Ordinary)
		w.says(w.press(preview, "Cancel"), "Nothing was posted")
		w.whispers(w.ada.Press(preview, "Post"), "gone")

		preview = w.whispers(w.ada.Slash("challenge create", easy), "Preview")
		w.failPosts(func() fault { return fault{Status: http.StatusForbidden} })
		w.says(w.press(preview, "Post"), "no challenge")
		w.posts(w.channel, 0)
	})
}

func TestChallengeThroughTheFormToItsResults(t *testing.T) {
	inWorld(t, func(w *world) {
		const title = "@everyone **win** [x](https://a.example)\n<@1>"
		const shown = `\@everyone \*\*win\*\* \[x\](https\:\/\/a.example) \<\@1\>`
		form := w.mod.Slash("challenge create", opts{"title": title, "duration": "90m"}).Answer().Form
		preview := w.whispers(w.mod.Submit(form, map[string]string{"maze": withDecoy}), shown, "Par 6", "Difficulty: easy", "1 hour 30 minutes", "decoy", "won't be ranked")
		w.pass(30 * time.Minute)
		taps := []*fakediscord.Interaction{w.mod.Press(preview, "Post"), w.mod.Press(preview, "Post")}
		for _, tap := range taps {
			w.says(tap.Answer().Message, "Your challenge is")
		}
		post := w.posts(w.channel, 1)[0]
		w.says(post, shown, "By Mod", "Closes "+at(4, 12), "0 finishers")
		w.whispers(w.ada.Slash("challenge list", nil), "https://discord.com/channels/"+w.guild.ID+"/"+w.channel.ID+"/"+post.ID, `\@everyone`)
		w.says(testkit.Finish(w.mod, post), "unranked")
		testkit.Finish(w.ada, post)
		w.whispers(w.guild.Join("Stumped").Press(post, "Play"))

		w.restart(10 * day)
		w.pass(10 * time.Minute)
		results := w.posts(w.channel, 2)[1]
		w.says(results, shown, "`drdr`", "`1st` Ada · 100 points\n1 of 2 players finished, at par.")
		w.says(post.Now(), "1 finisher", "Closed")
		if post.Pings != nil || results.Pings != nil {
			t.Errorf("pinged %v and %v", post.Pings, results.Pings)
		}
		w.whispers(w.guild.Join("Late").Press(post, "Play"), "unranked")
		w.whispers(w.ada.Slash("challenge list", nil), "No challenge is open")
	})
}

func TestChallengesDoNotCountTowardTheDaily(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		testkit.Finish(w.ada, w.challenge(w.mod, opts{"level": "medium"}))
		w.says(w.ada.Slash("stats", nil).Answer().Message, "no results")
		w.says(w.ada.Slash("leaderboard", opts{"period": "all"}).Answer().Message, "Nobody has finished")
	})
}

func TestLongResultsHaveAFullRanking(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.challenge(w.mod, opts{"maze": withDecoy})
		for i := range 11 {
			testkit.Finish(w.guild.Join(fmt.Sprint("Player ", i)), post)
		}
		testkit.Roll(w.ada, w.whispers(w.ada.Press(post, "Play")), "rdl")
		w.pass(day + 2*time.Minute)
		results := w.posts(w.channel, 2)[1]
		w.says(results, "and 2 more")
		first := w.whispers(w.ada.Press(results, "Full ranking"), "Page 1 of 2", "**`12th` Ada · 52 points**")
		w.says(w.press(first, "Next"), "`1st` Player 10")
	})
}

func TestEndAndDelete(t *testing.T) {
	inWorld(t, func(w *world) {
		other := w.guild.Join("Other")
		for _, title := range []string{"Own end", "Mod's end", "Doomed"} {
			testkit.Finish(w.ada, w.challenge(w.ada, opts{"level": "easy", "title": title}))
		}
		for _, command := range []string{"challenge end", "challenge delete"} {
			w.whispers(other.Slash(command, opts{"title": "doomed"}), "Only its author")
			w.whispers(w.ada.Slash(command, opts{"title": "end"}), "no challenge called")
			w.whispers(w.AddGuild().Join("Mod").With(fakediscord.Administrator).Slash(command, opts{"title": "Doomed"}), "no challenge called")
		}
		w.pass(time.Minute)
		choice := w.ada.Type("challenge end", "title", "OWN").Answer().Choices[0]
		w.whispers(w.ada.Slash("challenge end", opts{"title": choice.Value}), "has ended")
		w.omits(w.posts(w.channel, 4)[3], "Ada")
		w.whispers(w.ada.Slash("challenge end", opts{"title": choice.Value}), "already closed")
		w.whispers(w.mod.Slash("challenge end", opts{"title": "mod's END"}), "has ended")
		w.pass(time.Second)
		posts := w.posts(w.channel, 5)
		w.says(posts[4], "`1st` Ada")

		w.whispers(w.mod.Slash("challenge delete", opts{"title": "Doomed"}), "deleted")
		w.whispers(w.ada.Slash("challenge delete", opts{"title": "Own end"}), "deleted")
		w.whispers(other.Press(posts[2], "Play"), "gone")
		w.pass(2 * day)
		w.posts(w.channel, 2)
	})
}

func TestChallengeLimits(t *testing.T) {
	inWorld(t, func(w *world) {
		easy := opts{"level": "easy", "title": strings.Repeat("_", 80)}
		spare := w.whispers(w.ada.Slash("challenge create", easy), "Preview")
		for range 3 {
			w.challenge(w.ada, easy)
		}
		w.whispers(w.ada.Slash("challenge create", easy), "3 open challenges")
		w.whispers(w.ada.Press(spare, "Post"), "3 open challenges")
		for i := range 22 {
			w.challenge(w.guild.Join(fmt.Sprint(i)), easy)
		}
		w.whispers(w.mod.Slash("challenge create", easy), "25 open challenges")
		w.says(w.press(w.whispers(w.ada.Slash("challenge list", nil), "Challenge #25"), "Next", "Next"), "Challenge #1]", "Page 3 of 3")
		w.whispers(w.mod.Slash("challenge end", opts{"title": easy["title"]}), "25 challenges are called")

		role, arena := w.guild.AddRole(false), w.guild.AddChannel(fakediscord.TextChannel)
		w.whispers(w.mod.Slash("setup challenges", opts{"role": role, "channel": arena, "per-member": 4, "per-server": 30}), role.ID, arena.ID)
		w.whispers(w.ada.In(arena).Slash("challenge create", easy), "only members with the role")
		w.ada.Roles = []string{role.ID}
		w.whispers(w.ada.Slash("challenge create", easy), "challenges go in <#"+arena.ID)
		w.challenge(w.ada.In(arena), easy)
		w.whispers(w.mod.Slash("setup challenges", opts{"enabled": false}), "off")
		w.whispers(w.mod.Slash("challenge create", nil), "turned off")
	})
}

func TestAChallengeIsGuardedFromItsServerAndItsPlayers(t *testing.T) {
	inWorld(t, func(w *world) {
		solve := func(m member, text string) message { return m.Slash("solve", opts{"maze": text}).Answer().Message }
		w.whispers(w.ada.Press(w.challenge(w.mod, opts{"maze": guarded}), "Play"))
		w.challenge(w.mod, opts{"maze": testkit.Example})
		w.challenge(w.mod, opts{"maze": "B.# #.H"})
		near := altered(mazetest.Draw(guarded), 1)
		w.says(solve(w.guild.Join("Newcomer"), near), "No spoilers")
		w.says(solve(w.ada.InDirectMessages(), near), "No spoilers", "why not play")
		w.omits(solve(w.ada, altered(mazetest.Draw(guarded), 4)), "No spoilers")
		w.says(solve(w.AddGuild().Join("Stranger"), guarded), "`drdr`")
		w.says(solve(w.ada, testkit.Example), "`lul`")
		w.says(solve(w.ada, "B.# #.H"), "`rdr`")
		w.whispers(w.ada.Slash("challenge create", opts{"maze": guarded}), "would spoil")
	})
}

func TestAPrivateThreadNeedsAMention(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.ada.In(w.channel.AddPrivateThread())
		refused := ada.Press(w.whispers(ada.Slash("challenge create", opts{"maze": withDecoy})), "Post").Answer().Message
		w.says(refused, "Mention me in this thread")
		ada.Say("<@" + fakediscord.BotID + "> help")
		preview := w.whispers(ada.Submit(ada.Press(refused, "Edit").Answer().Form, nil), "Par 6")
		w.says(ada.Press(preview, "Post").Answer().Message, "is up")
	})
}

func TestADeletedRoleIsNamed(t *testing.T) {
	inWorld(t, func(w *world) {
		makers, players := w.guild.AddRole(true), w.guild.AddRole(true)
		preview := w.whispers(w.ada.Slash("challenge create", opts{"level": "easy"}))
		w.whispers(w.mod.Slash("setup challenges", opts{"role": makers}))
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "role": players}))
		w.whispers(w.ada.Slash("challenge create", nil), "only members with the role")
		w.omits(w.whispers(w.mod.Slash("setup show", nil)), "deleted")
		w.guild.DeleteRole(makers)
		w.guild.DeleteRole(players)
		for _, asked := range []*fakediscord.Interaction{w.ada.Slash("challenge create", nil), w.ada.Slash("challenge build", nil), w.ada.Press(preview, "Post")} {
			w.whispers(asked, "role that may post challenges here has been deleted")
		}
		w.whispers(w.mod.Slash("setup show", nil), "That role has been deleted, so nobody is pinged", "role that may post challenges here has been deleted")
	})
}

func TestLargeBoardsAndDeadEnds(t *testing.T) {
	inWorld(t, func(w *world) {
		rows := strings.Fields(strings.Repeat(strings.Repeat(".", 30)+" ", 30))
		rows[10], rows[20] = rows[10][:10]+"B"+rows[10][11:], rows[20][:5]+"H"+rows[20][6:]
		rows[21] = rows[21][:10] + "#" + rows[21][11:]
		board := w.press(w.board(strings.Join(rows, "\n")), "➡️", "⬆️")
		if w.says(board, "can no longer be reached"); file(board, "maze.png") == nil || strings.Contains(enabled(board), "Hint") {
			t.Errorf("%d files, and the buttons %q", len(board.Files), enabled(board))
		}
		w.says(w.press(board, "Reset", "⬇️", "⬅️"), "98 points")
		w.pass(day + 2*time.Minute)
		if results := w.posts(w.channel, 2)[1]; file(results, "maze.png") == nil {
			t.Errorf("the results have no picture:\n%s", results.Text())
		}
	})
}
