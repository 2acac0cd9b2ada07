package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// dump gives every row of every table, a line each.
func (w *world) dump() string {
	db := must(testkit.Connect(w.database))
	defer func() { _ = db.Close() }()
	each := func(query string) (lines []string) {
		rows := must(db.Query(query))
		defer rows.Close()
		for rows.Next() {
			var line string
			must(0, rows.Scan(&line))
			lines = append(lines, line)
		}
		return must(lines, rows.Err())
	}
	var all []string
	for _, table := range each(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		columns := each(`SELECT 'quote(' || name || ')' FROM pragma_table_info('` + table + `')`)
		all = append(all, each(fmt.Sprintf(`SELECT '%s ' || %s FROM %[1]s`, table, strings.Join(columns, ` || ' ' || `)))...)
	}
	return strings.Join(all, "\n")
}

// inEachPlaceWithoutTheBot runs a test with Ada in each kind of place where only the application's commands are.
func inEachPlaceWithoutTheBot(t *testing.T, test func(w *world, visitor member)) {
	for name, visit := range map[string]func(*world) (visitor member, guild string){
		"another server": func(w *world) (member, string) {
			guild := w.AddOtherGuild()
			return w.ada.In(guild.General).With(fakediscord.UseExternalApps), guild.ID
		},
		"a server without the bot user": func(w *world) (member, string) {
			guild := w.AddGuildWithoutBotUser()
			return w.ada.In(guild.General), guild.ID
		},
		"a group": func(w *world) (member, string) { return w.ada.InGroupConversation(), "no server" },
	} {
		t.Run(name, func(t *testing.T) {
			inWorldWith(t, fakediscord.Options{AccountInstall: true}, time.Minute, func(w *world) {
				visitor, guild := visit(w)
				test(w, visitor)
				w.pass(time.Hour)
				if stored := w.dump(); strings.Contains(stored, guild) || strings.Contains(stored, visitor.Channel.ID) {
					w.t.Errorf("the server %s or the channel %s is stored:\n%s", guild, visitor.Channel.ID, stored)
				}
			})
		})
	}
}

func TestSolvingWorksWithoutTheBot(t *testing.T) {
	inEachPlaceWithoutTheBot(t, func(w *world, visitor member) {
		solved := visitor.Slash("solve", opts{"maze": testkit.Example}).Answer().Message
		if w.says(solved, "`lul`"); solved.Private {
			w.t.Error("the answer is private")
		}
		w.says(visitor.UseOn("Solve maze", solved).Answer().Message, "`lul`")
		w.says(visitor.Submit(visitor.Slash("solve", nil).Answer().Form, map[string]string{"maze": testkit.Example}).Answer().Message, "`lul`")
		checked := visitor.Slash("check", opts{"maze": testkit.Example, "answer": "lul"}).Answer().Message
		w.says(checked, "Correct")
		for _, reply := range []message{solved, checked} {
			if file(w.whispers(visitor.Press(reply, "Watch")), "route.gif") == nil {
				w.t.Error("Watch gave no animation")
			}
		}
	})
}

func TestPracticeWorksWithoutTheBot(t *testing.T) {
	inEachPlaceWithoutTheBot(t, func(w *world, visitor member) {
		help := w.whispers(visitor.Slash("help", nil), "daily puzzle", "scope=bot")
		board := w.whispers(visitor.Press(help, "Play"), "Practice")
		board = testkit.Roll(visitor, board, testkit.Best(board))
		shared := visitor.Press(board, "Share").Answer().Message
		if w.says(shared, "Ada", "100 points"); shared.Private {
			w.t.Error("the result was not shared")
		}
		board = visitor.Press(board, "New puzzle").Answer().Message
		w.says(testkit.TypeRoute(visitor, board, string(testkit.Best(board))).Message, "100 points")
		w.whispers(visitor.Slash("display", opts{"mode": "text"}))
		w.whispers(visitor.Slash("play", nil), "Practice", "row")
		w.forget(visitor)
		if n := w.rows("attempts") + w.rows("preferences"); n != 0 {
			w.t.Errorf("%d rows are left", n)
		}
	})
}

func TestTheGuardHoldsWithoutTheBot(t *testing.T) {
	inEachPlaceWithoutTheBot(t, func(w *world, visitor member) {
		post := w.setUp()
		asked := opts{"maze": drawn(testkit.Board(post))}
		w.refusesWithoutPlay(w.whispers(visitor.Slash("solve", asked)))

		// Someone who plays in its server can go on with it here, and share it without a button that would fail others.
		w.whispers(w.ada.Press(post, "Play"))
		board := testkit.Finish(visitor, w.whispers(visitor.Slash("solve", asked), "No spoilers"))
		if shared := visitor.Press(board, "Share").Answer().Message; len(shared.Buttons) > 0 || shared.Private {
			w.t.Errorf("shared as %+v", shared)
		}
	})
}

func TestDailiesAndChallengesNeedTheBot(t *testing.T) {
	inWorld(t, func(w *world) {
		guild := w.AddGuildWithoutBotUser()
		admin := guild.Join("Admin").With(fakediscord.Administrator)
		for name, asked := range map[string]opts{
			"daily": nil, "stats": nil, "leaderboard": nil, "challenge list": nil, "challenge create": {"level": "easy"},
			"setup daily": {"channel": guild.General}, "setup challenges": {"per-member": 1},
		} {
			w.whispers(admin.Slash(name, asked), "scope=bot")
		}
		if stored := w.dump(); strings.Contains(stored, guild.ID) {
			t.Errorf("the server is stored:\n%s", stored)
		}
	})
}
