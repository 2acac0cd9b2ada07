package paste_test

import (
	"errors"
	"strings"
	"testing"

	"mazebot/maze/paste"
)

type refusal struct{ text, names string }

func checkRefusals(t *testing.T, cases []refusal) {
	t.Helper()
	for _, c := range cases {
		mazes, errs := readAll(expansion.Replace(c.text))
		if len(mazes) > 0 || !strings.Contains(errs[0].Error(), c.names) {
			t.Errorf("Read(%.80q)\n gave %#v, %v, want a refusal that names %q", c.text, mazes, errs, c.names)
		}
	}
}

func TestRefusesByName(t *testing.T) {
	checkRefusals(t, []refusal{
		{"..#\nB..H\n....", "row 0 (counting from 0) has 3 cells where 4"},
		{"B..H\n....\n...", "row 2"},
		{"00:01\n1000\n0010\n$cells", "row 0"},
		{"0 0 0 1\n1 0 0 0\n0 0=1 0\nball (0,0) hole (0,1)", "row 2"},
		{"B,0,0,H\n1,0,0,0\n0[0,1,0", "row 2"},
		{"maze = $grid\nmaze[1][2] = 1\n$cells", "on line 2, code changes a cell"},
		{"grid = np.array($grid), $cells\ngrid[1, 2] = 1", "on line 2, code changes a cell"},
		{"solve: ..#\nB..H\n....", "row 0"},
		{"B..H\n....\n..# thanks", "row 2"},
		{"0001\n1000\n001 $cells", "row 2"},
		{"..?#\nB..H\n....", `"?" at cell (0, 2)`},
		{"B..H\n....\n.q.#", `"q" at cell (2, 1)`},
		{"????\nB..H\n....", `"?" at cell (0, 0)`},
		{"BOOH\nOOOO\nXXQX", `"Q" at cell (2, 2)`},
		{"🔴⬜⛳\n⬜⬜⬜\n🍎🍎🍎", `"🍎" at cell (2, 0)`},
		{":red_circle::white_large_square::golf:\n:apple::apple::apple:", "at cell (1, 0)"},
		{"0 0 2\n0 1 2\nball (0,0) hole (0,1)", "cell (0, 2) holds 2"},
		{"0 0 0\n0 -1 0\nball (0,0) hole (0,1)", "cell (1, 1) holds -1"},
		{"B.H.\n....\n\n.#..\n....", "on line 4, the rows of a picture are split"},
		{"B.H.\n....\n\n.#..", "split"},
		{"....\n.#..\n\nB.H.\n....", "split"},
		{"B.H.\n....\nand then\n.#..", "split"},
		{"0 0\n0 1\n\n0 0\n0 0\nball (0,0) hole (1,0)", "split"},
		{"B.H.\n....\nand finally .#..", "split"},
		{"B.H. .... abcd .#..", "split"},
		{".#..\nand B.H.\n....", "split"},
		{`["B.H.", "....",`, "ends early"},
		{"<:wall:1><:wall:1><a:wall:1>\n🔴⬜⛳", "at cell (0, 0)"},
		{"$grid $cells where 0 is a wall", "0 is said to be a wall"},
		{"NaN,0,0\n0,1,0\n0,0,0\nball,0,0\nhole,0,2", `"NaN" at cell (0, 0)`},
		{"B 0 H\n0 1 0\n0 none 0", `"none" at cell (2, 1)`},
		{".]..\n....\nB..H", `"]" at cell (0, 1)`},
		{"....\nB..H]\n....", "row 1"},
		{"B.#H\n.0..", `"0" at cell (1, 1) could be a wall or floor`},
		{"B.#H\n.X..", `"X" at cell (1, 1) could be`},
		{"🔴⬛⛳\n⬛⬛⬛", "could be a wall or floor"},
		{"maze = [[true,false],[false,false]], ball = [0,1], hole = [1,1]", `"true" at cell (0, 0)`},
		{"$grid $cells (0 = wall)", "0 is said to be a wall"},
		{"1 means open\n$grid $cells", "0 is said to be a wall"},
		{"B  #\n#  H\n    ", "gap"},
		{" B#\n#H ", "gap"},
		{"B,,1\n1,,H", "gap"},
		{"B . | .\n. . | H", "gap"},
		{"S . . X . X . G . . . .", "one line"},
		{"0 0 0 1 1 0 0 0 ball (0,0) hole (0,2)", "one line"},
		{"any idea ...\nB.H\n...", `"..." may or may not be a row`},
		{"Moves: ➡️➡️⬇️\n🔴⬜⬜\n⬜🟫⛳", "may or may not be a row"},
		{"pls B . H / . . . / q . .", `"q" at cell (2, 0)`},
		{"maze.append([0,0,0,1])\nmaze.append([1,0,0,0])\nball = (0,1), hole = (0,2)", "split"},
		{"4 4\n$picture", `size line "4 4"`},
		{"┌──┬──┐\n│S    │\n│  │ E│\n└──┴──┘", "whole cells"},
		{"$grid ball (x, y) = (1,0), hole (x, y) = (3,2)", "x and y"},
		{`{"maze":$grid,"ball":{"x":1,"y":0},"hole":{"x":1,"y":1}}`, "x and y"},
		{"coordinates are (x, y)\n$grid $cells", "x and y"},
		{"$grid $cells (x,y)", "x and y"},
		{"$grid ball (col, row) = (1,0), hole = (2,3)", "column first"},
		{"$grid $cells (1-indexed)", "count from 1"},
		{"$grid ball = [-1,0], hole = [2,3]", "ball at (-1, 0) is outside"},
		{"$grid ball = [0,1.5], hole = [2,3]", `"[0,1.5]" is not a cell`},
		{"$grid ball = [0,1,2], hole = [2,3]", "is not a cell"},
		{"$grid ball = [0,99999999999999999999], hole = [2,3]", "is not a cell"},
		{"$grid [0,1], hole = [2,3]", "no label"},
		{"$grid [0,1] [2,3] [1,1]", "no label"},
		{"maze, hole, ball = $grid, [2,3], [0,1]", "hole is named where the ball"},
		{"solve($grid,\n [2,3], // hole\n [0,1]) // ball", "hole is named where the ball"},
		{".B.#\n\n\n#...\n\n..#H", "split"},
		{".B.#  <- start\n#...  // row 1\n..#H  # the hole", "split"},
		{"$grid $cells ball = [1,1]", "two balls, at (0, 1) and (1, 1)"},
		{"$picture\nhole = [1,1]", "two holes, at (2, 3) and (1, 1)"},
		{"$grid\nstart = randint(0, 1)\nend = randint(2, 3)", "no ball and no hole"},
		{"$grid hole = [2,3]", "has no ball: mark its cell B"},
		{"B..#", "has no hole"},
		{"....\n.#..", "no ball and no hole"},
		{"a = $grid\nc = $GRID\n$CELLS", "no ball and no hole"},
		{"$grid $cells rule = slide", `not "slide"`},
		{"$grid $cells rule = stop, rule = drop", "both drop and stop"},
		{"maze = [[0,0,0,1,[1,0,0,0],[0,0,1,0]], ball = [0,1], hole = [1,3]", "check its brackets"},
		{"maze = [[0,0,0,1],1,0,0,0],[0,0,1,0]], $cells", "check its brackets"},
		{"maze = [0,0,0,1],[1,0,0,0],[0,0,1,0] $cells", "split"},
		{"[array([0,0,0,1]), array([1,0,0,0]), array([0,0,1,0])] $cells", "split"},
		{`[list(".B.#"), list("#..."), list("..#H")]`, "split"},
		{"maze:\n  - [0,0,0,1]\n  - [1,0,0,0]\n  - [0,0,1,0]\n$cells", "split"},
		{"maze = [0 0 0 1; 1 0 0 0; 0 0 1 0]; $cells", "the rows are unclear"},
		{"$picture\n➡️⬇️➡️⬇️", "may or may not be a row"},
		{"maze = [[0,0,0,1],[1,0,0,0]],[0,0,1,0]], ball = [0,1], hole = [1,3]", "check its brackets"},
		{"maze = [[0,0,0,1],[1,0,0,0], ball = [0,1], hole = [1,3]", "check its brackets"},
		{"maze = [[0,0,,1],[1,0,,0]], ball = [0,1], hole = [1,1]", "check its brackets"},
		{"[[0 0 0]\n ...\n [0 0 0]] [0,0] [1,1]", "check its brackets"},
		{"~~~\n[[B,0,H],[0,0,0]\n~~~", "on line 2, the grid ends early"},
		{"maze = [[]], $cells", "empty"},
		{"// 1-indexed\n$grid $cells", "on line 1, coordinates are said to count from 1"},
		{"$grid\nball = [0,1] # hole\nhole = [2,3]", "hole is named where the ball"},
		{"maze1 = $grid\nmaze2 = $GRID\n\n$cells\n$CELLS", "no ball and no hole"},
		{"$CELLS\n$grid\n$cells", "may belong to this grid or to another"},
	})
}

func TestRefusesPastTheLimits(t *testing.T) {
	checkRefusals(t, []refusal{
		{"$grid\n" + strings.Repeat("$cells\n", 5001), "limit of 10,000"},
		{strings.Repeat("[", 33), "limit of 32"},
		{"B.H\n" + strings.Repeat("...\n", 2000), "2001×3, and the limit is 2,000"},
		{"[[" + strings.Repeat("0,", 2001) + "]] $cells", "1×2001, and the limit is 2,000"},
		{strings.Repeat(" ", paste.MaxText+1), "10 MiB"},
	})
	for range paste.Unasked(t.Context(), "```\nB.H\n```"+strings.Repeat(" ", paste.MaxText)) {
		t.Error("a message past the limit was read unasked")
	}
}

func TestRefusalsCarryFacts(t *testing.T) {
	_, errs := readAll("title\r\n\r\n```\r\n[[0,0],\r\n[0,1")
	if got, ok := errors.AsType[*paste.TextError](errs[0]); !ok || got.Fault != paste.CutOff || got.Line != 5 {
		t.Errorf("got %#v, want CutOff on line 5", errs[0])
	}
}
