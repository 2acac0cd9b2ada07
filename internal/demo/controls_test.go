package demo

import (
	"strings"
	"testing"

	"mazebot/bot/discord"
)

func TestButtons(t *testing.T) {
	c := newChat(t, offering(discord.Private(discord.Message{Buttons: [][]discord.Button{
		{{ID: "echo:left", Emoji: "⬅️"}, {ID: "echo:up", Emoji: "⬆️", Disabled: true}},
		{{ID: "echo:a:b", Label: "Go on"}},
	}})))
	c.expect("l", "No message that you can see has the button l")
	c.expect("/offer", "private: only Sam", "│ [1 ⬅️] (2 ⬆️)\n│ [3 Go on]\n")
	for _, line := range []string{"l", "LEFT", "1", "⬅️", "[1]"} {
		c.expect(line, "echo[left]")
	}
	c.expect("go  on", "echo[a b]")
	c.expect("u", "(2 ⬆️) is greyed out", "[1 ⬅️] [3 Go on]")
	c.expect("9", "has the button 9", "[3 Go on]")
	c.expect("og on", "went to the bot as a message", "Did you mean Go on?")
	c.expect("as Ada ⏎ l", "No message that you can see")
	c.expect("as sam ⏎ l", "You are Sam, a moderator", "echo[left]")
}

func TestAMessageThatAPressReplacesBecomesTheLatestAndStaysPrivate(t *testing.T) {
	one := func(id, label string) discord.Message {
		return discord.Message{Buttons: [][]discord.Button{{{ID: id, Label: label}}}}
	}
	c := newChat(t, discord.Join(offering(discord.Private(one("turn", "Turn"))), discord.Routes{
		Commands:   []discord.Command{{Name: "later", Route: answering(func(*discord.Request) discord.Response { return discord.Say(one("echo:later", "Later")) })}},
		Components: map[string]discord.Route{"turn": answering(func(*discord.Request) discord.Response { return discord.Update(one("echo:turned", "Turned")) })},
	}))
	c.expect("/offer ⏎ /later ⏎ 1", "echo[later]")
	c.expect("Turn", "private: only Sam", "[1 Turned]")
	c.expect("1", "echo[turned]")
	c.expect("Turn", "went to the bot as a message")
}

func TestMenus(t *testing.T) {
	cells := []discord.MenuOption{{Label: "(0, 1)", Value: "a"}, {Label: "(0, 2)", Value: "b", Picked: true}, {Label: "(1, 2)", Value: "c"}, {Label: "Last one", Value: "d"}}
	c := newChat(t, offering(discord.Say(discord.Message{
		Menus: []discord.Menu{
			{ID: "echo:one", Placeholder: "One", Options: cells},
			{ID: "echo:two", Placeholder: "Two", Options: cells, MaxPicks: 2, Optional: true},
		},
		Buttons: [][]discord.Button{{{ID: "echo", Label: "Done"}}},
	})))
	c.expect("/offer", "│ [1 One ▾]\n│ [2 Two ▾]\n│ [3 Done]\n")
	c.expect("1 ⏎ 3", "✓  2  (0, 2)", "echo[one] map[] picks[c]")
	c.expect("One ⏎ 1,2", "picks[c]")
	c.expect("One ⏎ 5 ⏎ 1 2 ⏎ last one", "numbers from 1 to 4", "the menu takes 1", "picks[d]")
	c.expect("Two ⏎ 1", "picks[a b]")
	c.expect("Two ⏎ 2", "picks[]")
	c.expect("Two ⏎ 1 3 ⏎ (0, 2); Last one", "makes 3 picks", "picks[d]")
	c.expect("Two ⏎ ", "The menu is closed")
}

func TestForms(t *testing.T) {
	c := newChat(t, offering(discord.Ask(discord.Form{ID: "echo:7", Title: "Tell me", Fields: []discord.Field{
		{Name: "a", Label: "Short", Description: "Keep it brief", MaxLength: 3},
		{Name: "b", Label: "Long", Long: true, Value: "kept"},
		{Name: "c", Label: "File", Upload: true, Optional: true},
	}})))
	c.expect("/offer ⏎ abc ⏎  ⏎ ", "Tell me", "Keep it brief", "echo[7 ", `] map[a:"abc" b:"kept" c:""]`)
	c.expect("/offer ⏎  ⏎ abcd ⏎ l ⏎ x ⏎ nowhere.txt ⏎ form.go", "is needed", "the most is 3", "No file is there", `a:"l" b:"x" c:file form.go`)
	c.expect("/offer ⏎ a ⏎ ``` ⏎ B. ⏎  ⏎ .H ⏎ ``` ⏎ ", `\nB.\n\n.H\n`)
	if got := c.typing("/offer", "a", "Cancel"); strings.Contains(got, "┌") || !strings.Contains(got, "The form is closed") {
		t.Errorf("a cancelled form gave:\n%s", got)
	}
}

func TestOnlyTheFirstMemberModeratesAndRolesAreKept(t *testing.T) {
	c := newChat(t, discord.Routes{Commands: []discord.Command{{Name: "who", Route: answering(func(r *discord.Request) discord.Response {
		return discord.Say(saying("%s manages %v, roles %d", r.Member.Name(), r.Channel.MemberMay.Has(discord.ManageServer), len(r.Member.Roles)))
	})}}})
	c.expect("/who", "Sam manages true, roles 0")
	c.expect("as Ada Lovelace @Solvers ⏎ /who", "in @Solvers", "Ada Lovelace manages false, roles 1")
	c.expect("as Sam ⏎ as @ada lovelace @solvers ⏎ /who", "Ada Lovelace manages false, roles 1")
	c.expect("as", "A name has")
}
