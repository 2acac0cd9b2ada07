package bot_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
	"mazebot/solver"
)

// setUp starts the daily in the world's channel, and gives the first post.
func (w *world) setUp() message {
	w.t.Helper()
	w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel}), "Today's puzzle is up")
	return w.posts(w.channel, 1)[0]
}

func at(day, hour int) string {
	return fmt.Sprintf("<t:%d:f>", time.Date(2027, 1, day, hour, 0, 0, 0, time.UTC).Unix())
}

func TestSetupRefusals(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, name := range []string{"show", "pause", "resume", "challenges"} {
			w.whispers(w.ada.Slash("setup "+name, nil), "Manage Server")
		}
		w.whispers(w.ada.Slash("setup daily", opts{"channel": w.channel}), "Manage Server")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "time": "25:00"}), "25", "00 to 23")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "timezone": "Atlantis"}), "Atlantis", "no time zone")
		// The server allows posting, and this one channel does not.
		locked := w.guild.AddChannel(fakediscord.AnnouncementChannel)
		for permission, name := range map[uint64]string{
			fakediscord.ViewChannel: "View Channel", fakediscord.SendMessages: "Send Messages",
			fakediscord.AttachFiles: "Attach Files", fakediscord.ReadMessageHistory: "Read Message History",
		} {
			locked.Allow(fakediscord.Ordinary &^ permission)
			w.whispers(w.mod.Slash("setup daily", opts{"channel": locked}), "I lack **"+name+"** there")
		}
		for _, name := range []string{"setup show", "setup pause", "daily", "stats", "leaderboard"} {
			w.whispers(w.mod.Slash(name, nil), "/setup daily")
		}
	})
}

func TestSetupPostsAtOnceAndPingsOnlyTheRole(t *testing.T) {
	inWorld(t, func(w *world) {
		if got := w.mod.Type("setup daily", "timezone", "new y").Answer().Choices; got[0].Value != "America/New_York" {
			t.Errorf("suggested %v", got)
		}
		role := w.guild.AddRole(true)
		asked := opts{"channel": w.channel, "time": "9:30 pm", "timezone": "america/new_york", "role": role}
		closes := fmt.Sprintf("<t:%d:f>", time.Date(2027, 1, 6, 2, 30, 0, 0, time.UTC).Unix())
		reply := w.whispers(w.mod.Slash("setup daily", asked), "21:30 America/New York", "next puzzle comes "+closes)
		post := w.posts(w.channel, 1)[0]
		w.says(post, "Daily #1 · Easy", fmt.Sprint("Par ", solver.Solve(testkit.Board(post)).Distance), "Closes "+closes, "0 finishers")
		if !slices.Equal(post.Pings, []string{"<@&" + role.ID + ">"}) || reply.Pings != nil {
			t.Errorf("pinged %v and %v", post.Pings, reply.Pings)
		}
		w.omits(reply, "can't ping")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "role": w.guild.AddRole(false)}), "can't ping that role", "21:30 America/New York")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "role": fakediscord.Role{ID: w.guild.ID}}), "can't ping", "pings nobody")
		w.posts(w.channel, 1)
	})
}

// decoyOf is a route of the fewest moves.
func decoyOf(m maze.Maze) maze.Path {
	for queue := []maze.Path{""}; ; queue = queue[1:] {
		for _, d := range maze.Directions {
			path := queue[0].Then(d)
			if run := m.Replay(path); run.Finished {
				return path
			} else if run.Moves == len(path) && !slices.ContainsFunc(queue, func(p maze.Path) bool { return m.Replay(p).End == run.End }) {
				queue = append(queue, path)
			}
		}
	}
}

func TestADayIsPlayedAndRecapped(t *testing.T) {
	inWorld(t, func(w *world) {
		w.passUntil(8, 10)
		post := w.setUp()
		w.says(post, "Hard")
		twin, grace := w.guild.Join("Ada"), w.guild.Join("_Grace_")
		testkit.Finish(w.ada, post)
		w.pass(time.Minute)
		w.says(post.Now(), "1 finisher")
		testkit.Finish(twin, post)
		w.says(testkit.Roll(grace, w.whispers(grace.Slash("daily", nil)), decoyOf(testkit.Board(post))), "over par")
		late := testkit.Roll(w.mod, w.whispers(w.mod.Press(post, "Play")), testkit.Best(post)[:1])
		w.pass(3 * time.Minute)
		w.says(post.Now(), "1 finisher")
		w.pass(3 * time.Minute)
		if w.says(post.Now(), "3 finishers"); post.Now().Edits != 2 {
			t.Errorf("%d edits", post.Now().Edits)
		}

		w.passUntil(9, 9)
		next := w.posts(w.channel, 2)[1]
		w.says(next, "Daily #2", "||"+string(testkit.Best(post))+"||",
			"👑 **100 points**: Ada, Ada\n", "**: \\_Grace\\_", "**Daily #1**: 3 of 4 players finished, 2 at par. 1 tried a route that has fewer moves")
		w.says(post.Now(), "Closed")
		w.says(testkit.Roll(w.mod, late, testkit.Best(late)), "closed", "unranked", "100 points")
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Played: 1", "Reached par: 1", "Current streak: 1", "still open")
		w.says(w.ada.Slash("stats", opts{"member": w.mod}).Answer().Message, "Mod", "Played: 1", "Current streak: 0", "not finished")
		w.omits(w.ada.Slash("leaderboard", opts{"period": "all"}).Answer().Message, "Mod")
	})
}

func TestLeaderboardPeriodsAndPages(t *testing.T) {
	inWorld(t, func(w *world) {
		w.restart(27 * day) // to a Sunday, and the end of a month
		post := w.setUp()
		for i := range 24 {
			player := w.guild.Join(fmt.Sprint(strings.Repeat("*", 30), i))
			testkit.TypeRoute(player, w.whispers(player.Press(post, "Play")), string(testkit.Best(post)))
		}
		board := w.press(w.whispers(w.ada.Press(post, "Play")), testkit.Arrow(testkit.Best(post).Move(0)), "Undo")
		testkit.TypeRoute(w.ada, board, string(testkit.Best(post)))

		w.passUntil(32, 8)
		first := w.ada.Slash("leaderboard", nil).Answer().Message
		w.says(first, "Week of 25 January", "Page 1 of 3", "**`25th` Ada · 99 points**")
		if last := w.press(first, "Next", "Next"); enabled(last) != "Previous" || strings.Count(last.Text(), "Ada") != 1 {
			t.Errorf("the last page has %q and:\n%s", enabled(last), last.Text())
		}
		w.whispers(w.mod.Press(first, "Next"), "Page 2 of 3", "You are not in this ranking")

		w.passUntil(32, 9)
		posts := w.channel.Posts()
		testkit.Finish(w.ada, posts[len(posts)-1])
		for period, want := range map[string]string{
			"today": "Daily #2**\n**`1st` Ada · 100", "week": "1 February**\n**`1st` Ada · 100", "month": "February 2027**\n**`1st` Ada · 100", "all": "`1st` Ada · 199",
		} {
			w.says(w.ada.Slash("leaderboard", opts{"period": period}).Answer().Message, want)
		}
	})
}

func TestFiveThousandPlayersGiveValidPages(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		db := must(testkit.Connect(w.database))
		must(db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
			INSERT INTO members SELECT id, i, '` + strings.Repeat("_🎉", 16) + `' FROM n, guilds;
			INSERT INTO totals SELECT guild_id, 'all', user_id, 100 + user_id FROM members WHERE user_id <= 5000`))
		must(0, db.Close())
		first := w.ada.Slash("leaderboard", opts{"period": "all"}).Answer().Message
		w.says(w.press(first, "Next"), "`11th` ", "Page 2 of 501", "**`5,001st` Ada · 100 points**")
	})
}

func TestPauseAndChangesKeepThePrintedClosingTime(t *testing.T) {
	inWorld(t, func(w *world) {
		first := w.setUp()
		w.says(first, at(5, 9))
		moved := w.guild.AddChannel(fakediscord.TextChannel)
		w.whispers(w.mod.Slash("setup daily", opts{"channel": moved, "time": "6"}), "stays open until "+at(5, 9), "next puzzle comes "+at(5, 9))
		w.passUntil(5, 8)
		w.posts(moved, 0)
		testkit.Finish(w.ada, first)
		w.passUntil(5, 9)
		second := w.posts(moved, 1)[0]
		w.says(second, "Daily #2", at(6, 6), "Ada")

		w.whispers(w.mod.Slash("setup pause", nil), "paused")
		testkit.Finish(w.ada, second)
		w.passUntil(9, 12)
		w.says(w.posts(moved, 1)[0], "Closed "+at(6, 6))
		w.whispers(w.mod.Slash("setup resume", nil), "next puzzle comes")
		w.pass(2 * time.Minute)
		testkit.Finish(w.ada, w.posts(moved, 2)[1])

		// It is still the 9th in Honolulu when that one closes, and the 9th has had its puzzle.
		w.whispers(w.mod.Slash("setup daily", opts{"channel": moved, "timezone": "Honolulu"}), "next puzzle comes "+at(10, 16))
		w.passUntil(10, 15)
		w.posts(moved, 2)
		w.passUntil(10, 16)
		w.says(w.posts(moved, 3)[2], "Daily #4 · Expert")
		w.posts(w.channel, 1)
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Current streak: 3")
	})
}

// altered gives the maze turned a quarter, with some cells changed.
func altered(m maze.Maze, changes int) string {
	turn := func(c maze.Cell) maze.Cell { return maze.Cell{Row: c.Col, Col: m.Rows() - 1 - c.Row} }
	return drawn(must(maze.New(m.Cols(), m.Rows(), func(c maze.Cell) bool {
		tile := m.Tile(maze.Cell{Row: m.Rows() - 1 - c.Col, Col: c.Row})
		if tile == maze.TileFloor && changes > 0 {
			changes--
			return true
		}
		return tile == maze.TileWall
	}, turn(m.Ball()), turn(m.Hole()))))
}

func TestNoSpoilers(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.setUp()
		m, elsewhere := testkit.Board(post), w.AddGuild()
		stranger := elsewhere.Join("Stranger")
		guarded := func(asked *fakediscord.Interaction) message {
			t.Helper()
			got := w.whispers(asked, "No spoilers", at(5, 9))
			if strings.Contains(got.Content, "🔴") || len(got.Files) > 0 {
				t.Errorf("more than words: %+v", got)
			}
			return got
		}
		revealed := stranger.Slash("solve", opts{"maze": altered(m, 0)}).Answer().Message // turned, so not the very maze
		guarded(w.ada.UseOn("Solve maze", post))
		guarded(w.ada.Slash("solve", opts{"maze": drawn(m), "rule": "stop", "private": true}))
		guarded(w.ada.Slash("solve", opts{"file": textFile("a.txt", altered(m, 3))}))
		offer := guarded(w.ada.Slash("check", opts{"maze": drawn(m), "answer": "l"}))
		w.omits(w.ada.Slash("solve", opts{"maze": altered(m, 4)}).Answer().Message, "No spoilers")
		w.whispers(w.ada.Slash("challenge create", opts{"maze": drawn(m)}), "would spoil")

		board := testkit.Roll(w.ada, w.whispers(w.ada.Press(offer, "Play"), "Daily #1"), testkit.Best(post)[:2])
		abroad, direct := w.ada.In(elsewhere.General), w.ada.InDirectMessages()
		guarded(abroad.Press(revealed, "Watch"))
		guarded(abroad.Slash("solve", opts{"maze": board.Content}))
		direct.Say(drawn(m))
		reply := direct.Channel.AwaitPosts(1)[0]
		w.says(reply, "No spoilers")
		w.whispers(direct.Press(reply, "Play"), board.Text())
		w.whispers(stranger.Press(offer, "Play"), "another server")

		w.passUntil(5, 9)
		w.says(w.ada.Slash("solve", opts{"maze": drawn(m)}).Answer().Message, string(testkit.Best(post)))
	})
}

func (w *world) rows(table string) (n int) {
	db := must(testkit.Connect(w.database))
	defer func() { _ = db.Close() }()
	if err := db.QueryRow("SELECT COUNT(*) FROM " + table).Scan(&n); err != nil {
		w.t.Fatal(err)
	}
	return n
}

func TestForgetMe(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.setUp()
		board := testkit.Finish(w.ada, post)
		testkit.Finish(w.mod, post)
		own := w.challenge(w.ada, opts{"maze": withDecoy, "title": "By Ada"})
		w.whispers(w.ada.Slash("play", nil))
		w.whispers(w.ada.Slash("display", opts{"mode": "text"}))
		confirm := w.whispers(w.ada.Slash("forget-me", nil), "can't be undone")
		w.says(w.press(confirm, "Cancel"), "Nothing was deleted")
		w.says(w.ada.Slash("stats", nil).Answer().Message, "Played: 1")
		w.says(w.press(confirm, "Delete my data"), "deleted")
		for _, table := range []string{"attempts WHERE user_id", "totals WHERE user_id", "members WHERE user_id", "preferences WHERE user_id", "puzzles WHERE author_id"} {
			if n := w.rows(table + " = " + w.ada.ID); n != 0 {
				t.Errorf("%d rows are left in %s", n, table)
			}
		}
		w.whispers(w.ada.Press(board, "Share"), "gone")
		w.pass(10 * time.Minute)
		w.omits(own.Now(), "Ada")
		w.says(w.mod.Slash("leaderboard", nil).Answer().Message, "Mod", "1 player")
	})
}

func TestServersDataGoesThirtyDaysAfterRemoval(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Hour, func(w *world) {
		guilds := map[string]*fakediscord.Guild{}
		for _, fate := range []string{"kicked", "kicked unseen", "outage", "back", "back unseen"} {
			guilds[fate] = w.AddGuild()
			mod := guilds[fate].Join("Mod").With(fakediscord.ManageServer)
			w.whispers(mod.Slash("setup daily", opts{"channel": mod.Channel}))
			testkit.Finish(mod, mod.Channel.Posts()[0])
		}
		kept := func(fates ...string) {
			t.Helper()
			for fate, guild := range guilds {
				rows := w.rows("members WHERE guild_id = "+guild.ID) + w.rows("puzzles WHERE guild_id = "+guild.ID) + w.rows("totals WHERE guild_id = "+guild.ID)
				if (rows > 0) != slices.Contains(fates, fate) {
					t.Errorf("%s has %d rows", fate, rows)
				}
			}
		}
		for _, fate := range []string{"kicked", "back", "back unseen"} {
			guilds[fate].Kick()
		}
		guilds["outage"].Outage()
		w.pass(2 * time.Hour)
		w.bot.kill()
		guilds["kicked unseen"].Kick()
		w.restart(0)
		w.pass(29 * day)
		kept(slices.Collect(maps.Keys(guilds))...)
		guilds["back"].Return()
		w.pass(2 * time.Hour)
		w.bot.kill()
		guilds["back unseen"].Return()
		w.restart(5 * day)
		w.pass(2 * time.Hour)
		kept("outage", "back", "back unseen")
	})
}

func TestDailySaysWhenItIsPaused(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		w.omits(w.whispers(w.ada.Slash("daily", nil)), "paused")
		w.whispers(w.mod.Slash("setup pause", nil))
		w.pass(3 * day)
		w.whispers(w.ada.Slash("daily", nil), "Daily #1", "The daily is paused", "unranked")
	})
}
