package paste_test

import (
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// What is certain claims its text first: fences, lists, cells, and then pictures.

func TestNothingOfAPictureCrossesAFence(t *testing.T) {
	checkSamples(t,
		"see 1001 ~~~\n0001\n1000\n0010\n~~~ 1001 ms\n$cells", "~~~\n$picture\n~~~\n....", "....\n~~~\n$picture~~~", "~~~\n$picture\n~~~\n????",
		"~~~\n$picture\n~~~\n\nand .#.. too")
	checkDrawn(t, map[string]string{"~~~\n# . B\n# H .~~~ # Title": "#.B #H."})
}

func TestNumbersInACellAreNoRows(t *testing.T) {
	grid := write(mazetest.Draw(strings.Repeat("B.H......... ", 12)), bits, " ", "\n")
	want, err := mazetest.Draw(strings.Repeat("B.H......... ", 12)).WithPieces(maze.Cell{Row: 10, Col: 11}, maze.Cell{Row: 11, Col: 10})
	if err != nil {
		t.Fatal(err)
	}
	for _, cells := range []string{
		"ball = [10, 11]\nhole = [11, 10]", "(10, 11) (11, 10)", "10 11\n11 10", "ball 10 11 hole 11 10", "ball\n10 11\nhole\n11 10",
		"ball:\n10\n11\nhole:\n11\n10", "ball: 10,\n11\nhole: 11,\n10", "ball = [\n10,\n11\n]\nhole = [\n11,\n10\n]",
		"ball = [10, // " + strings.Repeat("the row, ", 30) + "\n11], hole = [11, 10]", "ball: 10, 11\nhole: 11, 10 - thanks", "ball 10,11 hole 11,10 100 ms",
	} {
		checkReads(t, grid+"\n"+cells, want)
	}
	checkDrawn(t, map[string]string{
		"find the exit: 0 1\n0 0\nball (1,0) hole (0,0)":  "H# B.",
		"find the exit: 0 0 H\nB 0 1":                     "..H B.#",
		"ball 0 0 hole 1 1\n0 1\n0 0":                     "B# .H",
		"find the exit:\n10010\n00000\nball 1 0 hole 0 1": "#H.#. B....",
		"ball 0,0 hole 1,0 0010\n0000":                    "B.#. H...",
	})
	checkSamples(t, "$picture\n2 of 3", "$picture\nat (1, 1) it stops", "$grid\n(rowStart, colStart) = (0,1)\n(rowHole, colHole)= (2,3)")
	checkRefusals(t, []refusal{
		{"$grid\n(colStart, rowStart) = (1,0)\n(colHole, rowHole) = (3,2)", "column first"},
		{"$grid ball: 0, 1 hole: 2, 3 + k", "is not a cell"},
		{"$grid ball: 0 1 hole: 2 3 1 thanks", "is not a cell"},
		{"$grid (0,1) (2,)", `"(2,)" is not a cell`},
		{"$grid (0,1) then", "no label"},
	})
}

func TestARowThatSharesItsLineIsTakenOrRefused(t *testing.T) {
	checkSamples(t,
		"try this :) $picture", "$picture? help", "$picture, thanks", "这个迷宫$picture", "# a title: $picture", "solve .B.# #... ..#H?",
		"# try [0,0,0,1]\n[1,0,0,0]\n[0,0,1,0]\n$cells", "* see maze = [[0,0,0,1],\n[1,0,0,0],[0,0,1,0]]\n$cells",
		"test 10\n0001\n1000\n0010\n$cells", "hmm ...\n$picture", "$picture\n^^^^", "$picture\n1st of many")
	checkDrawn(t, map[string]string{
		"solve 1001\n0000\nball (1,0) hole (0,1)":         "#H.# B...",
		"my maze: ...\nB#H":                               "... B#H",
		"see 1111\n1SE1\n1111 thanks":                     "#### #BH# ####",
		"#####\n#S E#\n##### thanks":                      "##### #B.H# #####",
		"ball (1,1) hole (1,2) # # # #\n# . . #\n# # # #": "#### #BH# ####",
		"# a title\n# # # #\n# B H #\n# # # #":            "#### #BH# ####",
		"B . .\n. H # thanks":                             "B.. .H#",
	})
	checkRefusals(t, []refusal{
		{"problem 1001\n0000\nball (1,0) hole (1,1)", `"1001" may or may not be a row`},
		{"n is 10000\n00000\nball (1,0) hole (1,1)", `"10000" may or may not be a row`},
		{"test 101 000 010 ball (1,0) hole (1,1)", `"101" may or may not be a row`},
		{"B#H\n...\n... anyway", `"..." may or may not be a row`},
		{"$picture\n#### Notes", `"####" may or may not be a row`},
		{"// was 0100\n0000\n0010\nball (0,0) hole (0,1)", "may or may not be a row"},
		{"ball (0,0) hole (1,1)...\n..#\n...", "may or may not be a row"},
		{"test0010\n0000\nball (0,0) hole (0,1)", "4 cells where 8"},
		{"...\n('1st', '3rd')", `"1st" may or may not be a row`},
		{"$picture\nXXXX", `"X" at cell (3, 0)`},
		{"walk on 1s\nS10\n01E", "row 0"},
	})
}

func TestReadsRowsThatEmptyLinesPart(t *testing.T) {
	checkSamples(t, ".B.#\n\n#...\n\n..#H", "see .B.#\n\n#...\n\n..#H", "0 0 0 1\r\n\r\n1 0 0 0\r\n\r\n0 0 1 0\r\n\r\n$cells")
	checkRefusals(t, []refusal{{"0001\n\n1000\n\n001\nball (0,0) hole (0,1)", "row 2"}, {".B.#\n\n#...\n..#H", "split"}})
}

func TestReadsTheNamesThatACallPasses(t *testing.T) {
	checkSamples(t,
		"a = [0,1]\nb = [2,3]\nm = $grid\nsolve(m, a, b)", "m = $grid\na, b = (0,1), (2,3)\nsolve(m, a, b)", "p = (0,1); q = (2,3)\nsolve($grid, p, q)",
		"vector<vector<int>> m = $grid;\nvector<int> a{0,1}, z{2,3};\nsolve(m, a, z);", "m = $grid\np = [0,1]\nsolve(m, &p, [2,3])",
		"p = (0,1); q = (2,3)\nm = $grid\nsolve(maze=m, hole=q, ball=p)", "m = $grid\n$cells\nsolve(m, hole, ball)",
		"m = $grid\n$cells\np = (1,1); d = (0,1)\nroll(m, p, d, 0)", "m = $grid\n$cells\ndef roll():\n    ball[0] += 1")
	checkReads(t, "m = $grid\nball = [0,1]\nhole = [2,3]\nf(m, ball, hole)\nhole = [0,0]\nf(m, ball, hole)", sample, mazetest.Draw("HB.# #... ..#."))
	checkReads(t, "m1 = $grid\np1 = [0,1]\nq1 = [2,3]\nf(m1, p1, q1)\nm2 = $GRID\np2 = [2,3]\nq2 = [0,0]\nf(m2, p2, q2)", sample, other)
	checkReads(t, "maze = $grid, $cells\nmaze = $GRID\ndef f(maze, ball, hole): pass\n$CELLS", sample, other)
	checkReads(t, "int m[3][4] = $grid; $cells;\nint m[3][4] = $GRID; $CELLS;", sample, other)
	checkRefusals(t, []refusal{
		{"m = $grid\n$cells\nhasPath(m, hole, ball)", "hole is named where the ball"},
		{"m = $grid\np = [0,1]\nq = [2,3]\nq[1] = 1\nsolve(m, p, q)", `code changes "q"`},
		{"m = $grid\np = [0,1]\nq = [2,3]\nq = far()\nsolve(m, p, q)", "no ball and no hole"},
		{"maze = $grid\n$cells\nhole[0] -= 1", `code changes "hole[0]"`},
		{"maze = $grid\n$cells\nmaze[0] = row", "code changes a cell of the grid"},
	})
}

func TestMendsALabelThatACommentWraps(t *testing.T) {
	checkSamples(t, "//maze = $grid, b\n//all = [0,1], hole = [2,3]", "# maze = $grid, ball = [0,1], hol\n# e = [2,3]")
}

func TestALegendIsNeverIgnored(t *testing.T) {
	for _, legend := range []string{
		"0: wall, 1: free", "zeros are walls", "wall=0 open=1", "0 wall 1 open", "0 wall", "walls (0)", "1 = path", "0表示墙壁", "0 -> wall", "0 - wall",
		"walls are marked with 0.", "(0's are walls)", "1 is an empty space", "`0` = **wall**", "in my maze 0 is a wall", "// WALL = 0",
		"#define WALL 0", "1 = can move", "1 = land, 0 = water", "1 表示可以走", "0 is actually the wall", "| 0 | wall |",
	} {
		checkRefusals(t, []refusal{{legend + "\n$grid $cells", "0 is said to be a wall"}, {"$digits\n$cells\n" + legend, "0 is said to be a wall"}})
	}
	checkRefusals(t, []refusal{
		{"# is floor\n$picture", `the legend "# is floor" swaps`},
		{"$picture\n\ndots are walls", `on line 5, the legend "dots are wal…" swaps`},
		{"E.#\n#.S\nE = entrance", "E is said to be the start"},
		{"E.#\n#.S\nS: salida", "E is said to be the start"},
		{"%%%%\n%P.%\n%.G%", `"%" at cell (0, 0) could be a wall`},
		{"$grid $cells column first", "column first"},
		{"$grid $cells\n(col, row)", "column first"},
		{"positions are [col,row]\n$grid $cells", "column first"},
		{"top left is (1,1)\n$grid $cells", "count from 1"},
		{"下标从1开始\n$grid $cells", "count from 1"},
		{"black is floor\n🔴⬛⬜\n⬜⬛⛳", "swaps walls and floor"},
	})
	for _, harmless := range []string{
		"0 open 1 wall", "wall = 1 open = 0", "1 = wall, 0 = open", "Example 1: open = 0", "it has 0 walls", "there is 1 empty cell", "the path is 1",
		"if cell == 1: free += 1", "cell 1,0 is a wall", "10 is a wall", "0 is not a wall", "# is floor", "an empty space (0) or a wall (1)",
		"Part 1: Path finding", "Test 1 - empty maze", "maze[1][0] is a wall", "row 1 is open", "(0-indexed, not 1-indexed)", "E = entrance",
	} {
		checkSamples(t, harmless+"\n$grid $cells")
	}
	checkSamples(t, "it hit the wall. Then\n$picture", "a wall: $picture", "# empty\nx = f()\n$picture")
}

func TestAWorkingCopyIsNoMaze(t *testing.T) {
	checkSamples(t,
		"maze = $grid, $cells\nmaze = $grid", "maze = $grid\nmaze = $grid, $cells",
		"maze = $grid, $cells\nmatrix = [[2,0,2,1],[1,2,2,2],[0,0,1,2]]", "matrix = [[2,0,2,1],[1,2,2,2],[0,0,1,2]]\nmaze = $grid\n$cells",
		"WA on 10/11\n$cells\n$digits")
	checkRefusals(t, []refusal{{"maze = [[0,2,0],[0,0,0]]\nmaze = [[3,0,0],[0,0,0]]", "holds 2"}, {"maze = $grid\nmaze = $grid", "no ball and no hole"}})
	if mazes, errs := readAll(expansion.Replace("maze = $grid, $cells\nmaze = $GRID")); !slices.Equal(mazes, []maze.Maze{sample}) || len(errs) != 1 {
		t.Errorf("a sound grid that differs gave %v, %v, want a refusal beside the maze", mazes, errs)
	}
	checkReads(t, ".B.#\n#...\n..#.\nhole (2,3)\n....\n.##.\n...B\nhole (0,0)", sample, other)
}

func TestATablesRuleIsNoRow(t *testing.T) {
	const table = "| . | B | . | # |\n|---|:-:|---|---|\n| # | . | . | . |\n| . | . | # | H |"
	checkSamples(t, "/solve "+table, "C#\n\n"+table, table+" thanks")
	wide := strings.Repeat(" . |", 40)
	checkDrawn(t, map[string]string{
		"hi | # |" + wide + "\n|" + strings.Repeat("---|", 41) + "\n| B |" + wide + "\n| H |" + wide: strings.NewReplacer("-", strings.Repeat(".", 40)).Replace("#- B- H-"),
	})
	checkRefusals(t, []refusal{{table + "\n\nrule = roll", "on line 6"}})
}

func TestTheLastWordOfChatHidesNoGrid(t *testing.T) {
	checkSamples(t,
		"find the shortest path:\n$grid\n$cells", "what is the distance? $grid $cells", "$cells is this dp? $grid",
		"$grid $cells\nthe visited cells, or path: [[0,1],[1,1]]", "1)\n$digits\n$cells", "#1\n$picture",
		`".B.#\n" +`+"\n"+`"#...\n"`+"\n"+`"..#H"`)
	checkDrawn(t, map[string]string{"Go!\n001\n100\nball (0,0) hole (1,2)": "B.# #.H", "-# B- -H": ".# B. .H"})
}

func TestACallOnAnEarlierGridIsReported(t *testing.T) {
	mazes, errs := readAll(expansion.Replace("m1 = $grid\nf(m1, [0,1], [2,3])\nm2 = $GRID\nf(m2, [2,3], [0,0])\nf(m1, [0,0], [2,3])"))
	if !slices.Equal(mazes, []maze.Maze{sample, other}) || len(errs) != 1 || !strings.Contains(errs[0].Error(), `on line 5, a call passes "m1"`) {
		t.Errorf("got %v, %v, want two mazes and a refusal of the last call", mazes, errs)
	}
}
