package paste_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// check runs a property from a fixed seed, unless -rapid.seed gives another.
func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "499"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func mazesFrom(leastSide int) *rapid.Generator[maze.Maze] {
	return rapid.Custom(func(t *rapid.T) maze.Maze {
		side := rapid.IntRange(leastSide, pick(t, 6, 14, 100))
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		return mazetest.Random(rng, side.Draw(t, "rows"), side.Draw(t, "cols"), pick(t, 0, 0.2, 0.5, 1))
	})
}

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

// write spells each tile from TileFloor on with one of symbols. Floor stands in for those left out.
func write(m maze.Maze, symbols []string, betweenCells, betweenRows string) string {
	rows := make([]string, m.Rows())
	cells := make([]string, m.Cols())
	for row := range rows {
		for col := range cells {
			cells[col] = symbols[maze.TileFloor]
			if tile := m.Tile(maze.Cell{Row: row, Col: col}); int(tile) < len(symbols) {
				cells[col] = symbols[tile]
			}
		}
		rows[row] = strings.Join(cells, betweenCells)
	}
	return strings.Join(rows, betweenRows)
}

var bits = []string{"0", "1"}

func literalOf(m maze.Maze) string {
	return fmt.Sprintf("maze = [[%s]], ball = %v, hole = %v", write(m, bits, ",", "],["), m.Ball(), m.Hole())
}

func asLiteral(t *rapid.T, m maze.Maze) string {
	brackets := pick(t, [2]string{"[", "]"}, [2]string{"{", "}"}, [2]string{"(", ")"}, [2]string{"vec![", "]"},
		[2]string{"listOf(", ")"}, [2]string{"new int[]{", "}"}, [2]string{"［", "］"})
	open, shut, comma := brackets[0], brackets[1], pick(t, ",", ", ", " ", "，")
	grid := open + open + write(m, bits, comma, shut+comma+pick(t, "", "\n  ", " // row\n")+open) + shut + shut
	ball := fmt.Sprint(open, m.Ball().Row, comma, m.Ball().Col, shut)
	hole := fmt.Sprint(open, m.Hole().Row, comma, m.Hole().Col, shut)
	return fmt.Sprintf(pick(t, "%s\n%s\n%s", "maze = %s, ball = %s, hole = %s", "Goal: %[3]s\nStart: %[2]s\nGrid: %[1]s", "solve(%s, %s, %s)"), grid, ball, hole)
}

func asPicture(t *rapid.T, m maze.Maze) string {
	between := pick(t, "", " ", ",", "\t", "; ")
	if m.Ball() == m.Hole() || pick(t, true, false, false) {
		return fmt.Sprintf("%s\nball %v hole %v", write(m, bits, between, "\n"), m.Ball(), m.Hole())
	}
	return write(m, strings.Fields(pick(t, ". # B H", "0 1 S E", ". X S G", "⬜️ 🧱 ⚽ 🕳️")), between, pick(t, "\n", " \n"))
}

func inChat(t *rapid.T, text string) string {
	text = fmt.Sprintf(pick(t, "%s", "```\n%s\n```", "<@42> why is try 2 wrong?\n```py\n%s```thanks", "\uFEFFMy maze\n%s\n\n"), text)
	if pick(t, false, true) {
		text = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	return strings.ReplaceAll(text, "\n", pick(t, "\n", "\r\n", "\r"))
}

// roundTrip writes a few mazes one after another, and reads them back.
func roundTrip(t *testing.T, mazes *rapid.Generator[maze.Maze], between string, spell func(*rapid.T, maze.Maze) string) {
	check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(mazes, 1, 3).Draw(t, "mazes")
		var texts []string
		for _, m := range want {
			texts = append(texts, spell(t, m))
		}
		text := inChat(t, strings.Join(texts, between))
		if got, errs := readAll(text); len(errs) > 0 || !slices.Equal(got, want) {
			t.Fatalf("Read(%q) gave %v, %v", text, got, errs)
		}
	})
}

func TestLiteralsReadBack(t *testing.T) { roundTrip(t, mazesFrom(1), "\n\n", asLiteral) }

func TestPicturesReadBack(t *testing.T) { roundTrip(t, mazesFrom(2), "\n\n", asPicture) }

var mazesUnderAnyRule = rapid.Custom(func(t *rapid.T) maze.Maze {
	return mazesFrom(1).Draw(t, "maze").WithRule(pick(t, maze.Drop, maze.Stop))
})

func TestJSONLinesReadBack(t *testing.T) {
	roundTrip(t, mazesUnderAnyRule, "\n", func(t *rapid.T, m maze.Maze) string {
		line := fmt.Sprintf(`{"maze":[[%s]],"ball":[%d,%d],"hole":[%d,%d],"rule":"%v","path":"dr","distance":-1,"moves":2,"level":"easy","seed":7}`,
			write(m, bits, ",", "],["), m.Ball().Row, m.Ball().Col, m.Hole().Row, m.Hole().Col, m.Rule())
		var fields map[string]any
		if err := json.Unmarshal([]byte(line), &fields); err != nil {
			t.Fatal(err)
		}
		sorted, _ := json.Marshal(fields)
		return pick(t, line, string(sorted))
	})
}

var toShortcodes = strings.NewReplacer("\uFE0F", "", "⬜", ":white_large_square:", "🟫", ":brown_square:", "🔴", ":red_circle:",
	"⛳", ":golf:", "🏆", ":trophy:", "⬇", ":arrow_down:", "⬅", ":arrow_left:", "➡", ":arrow_right:", "⬆", ":arrow_up:",
	"↔", ":left_right_arrow:", "↕", ":arrow_up_down:", "🔀", ":twisted_rightwards_arrows:", "🔹", ":small_blue_diamond:")

func TestDrawnBoardsReadBack(t *testing.T) {
	roundTrip(t, mazesUnderAnyRule, "\n\n", func(t *rapid.T, m maze.Maze) string {
		best := solver.Solve(m)
		scene := render.Scene{Maze: m, Path: best.Path}
		if !best.Possible() {
			scene.Reach = solver.Reach(m)
		}
		board := pick(t, render.Text(scene), render.Emoji(scene), toShortcodes.Replace(render.Emoji(scene)), render.Text(render.Scene{Maze: m}))
		if m.Ball() == m.Hole() {
			board = render.Emoji(scene) // among words, a lone ! is punctuation
		}
		text := pick(t,
			fmt.Sprintf("**Daily #10**\n%s\n-# %d cells · par 11", board, best.Distance),
			fmt.Sprintf("%v\n%s\n%d cells, %d moves", best, board, best.Distance, len(best.Path)),
			fmt.Sprintf("easy, seed 7, par %d\n%s", best.Distance, board),
			fmt.Sprintf("`%v` · %d cells · %d moves\n%s", best, best.Distance, len(best.Path), board))
		if m.Rule() == maze.Stop {
			text += "\nRule: stop (the ball must come to rest on the goal)"
		}
		return text
	})
}

func TestBareBoardsWithAnyRouteReadBack(t *testing.T) {
	check(t, func(t *rapid.T) {
		m := mazesFrom(1).Draw(t, "maze")
		scene := render.Scene{Maze: m}
		for _, d := range rapid.SliceOf(rapid.SampledFrom(maze.Directions[:])).Draw(t, "moves") {
			if longer := scene.Path.Then(d); m.Replay(longer).Moves == len(longer) {
				scene.Path = longer
			}
		}
		text := pick(t, render.Text(scene), render.Emoji(scene))
		if got, errs := readAll(text); len(errs) > 0 || !slices.Equal(got, []maze.Maze{m}) {
			t.Fatalf("Read(%q) gave %v, %v", text, got, errs)
		}
	})
}

// One slip of the finger must never turn a maze into another of a different size.
func TestASlipIsNeverMisread(t *testing.T) {
	check(t, func(t *rapid.T) {
		m := mazesFrom(3).Filter(func(m maze.Maze) bool { return m.Ball() != m.Hole() }).Draw(t, "maze")
		marks := strings.Fields(pick(t, ". # B H", "0 1 S E"))
		text := pick(t, write(m, marks, "", "\n"), write(m, marks, " ", "\n"), write(m, marks, "", " "), "[["+write(m, marks, ",", "],\n[")+"]]")
		at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
		if pick(t, false, true) {
			text = pick(t, write(m, bits, "", "\n"), write(m, bits, ",", "\n"), "maze = [["+write(m, bits, ",", "],[")+"]]")
			at %= len(text)
			text += fmt.Sprintf("\nball = %v, hole = %v", m.Ball(), m.Hole())
		}
		text = text[:at] + pick(t, "", "q", "?", "7") + text[at+pick(t, 0, 1):]
		got, _ := readAll(text)
		if len(got) > 0 && !slices.Equal(got, []maze.Maze{m}) {
			t.Fatalf("Read(%q) gave %v", text, got)
		}
	})
}
