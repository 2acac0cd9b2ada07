package paste_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/paste"
)

// These tests stand on each side of the conditions of the rules, stage by stage.

// checkDrawn takes texts, and what each reads as.
func checkDrawn(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, drawn := range cases {
		checkReads(t, text, mazetest.Draw(drawn))
	}
}

func checkSamples(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		checkReads(t, text, sample)
	}
}

func checkNoMaze(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if mazes, errs := readAll(expansion.Replace(text)); len(mazes) > 0 || len(errs) != 1 || !errors.Is(errs[0], paste.ErrNoMaze) {
			t.Errorf("Read(%q) gave %#v, %v", text, mazes, errs)
		}
	}
}

// checkBesideAMaze says whether each text is refused, or passed over, after a sound maze.
func checkBesideAMaze(t *testing.T, refusals int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if mazes, errs := readAll(expansion.Replace("$PICTURE\n\n\n\n\n" + text)); !slices.Equal(mazes, []maze.Maze{other}) || len(errs) != refusals {
			t.Errorf("after a maze, %q gave %#v, %v, want %d refusals", text, mazes, errs, refusals)
		}
	}
}

func TestEdgesOfTidying(t *testing.T) {
	checkSamples(t,
		".\u00A0B\u00A0.\u00A0#\n#\u00A0.\u00A0.\u00A0.\n.\u00A0.\u00A0#\u00A0H",
		"$picture\n\n:x", "$picture\n\U000F0000",
		">>> m = 1\nhello\n... go on\n$picture")
	checkDrawn(t, map[string]string{
		"0.0 0.0 S.. ..F":          "#.# #.# B.. ..H",
		">>> m = 1\n\n... B.# .#H": "... B.# .#H",
	})
}

func TestEdgesOfComments(t *testing.T) {
	checkSamples(t,
		"#\n# 0 0 0 1\n# 1 0 0 0\n# 0 0 1 0\n$cells",
		"# 0 0 0 1\n# 1 0 0 0\n# 0 0 1 0\n#\n$cells",
		"# my test\n# ...#\n# #...\n# ..#.\n# $cells",
		"# my test\n# . . . X\n# X . . .\n# . . X .\n# $cells",
		"# my test\n# 0 0 0 1\n# 1 0 0 0\n# 0 0 1 0\n# $cells",
		"a title\n# my test\n# 0 0 0 1\n# 1 0 0 0\n# 0 0 1 0\n# $cells",
		"---\n# my test\n# 0 0 0 1\n# 1 0 0 0\n# 0 0 1 0\n# $cells",
		"$grid; % was hole = [0,0]\n$cells",
		"[[0,0,0,1],\n[1,0,0,0],\n[0,0,1,0] # 2\n] $cells",
		"$grid\nball = [0,1] -- and hole = [2,3]",
		"$picture\n/*\n$PICTURE\n*/",
		"$grid rule = drop\n// $cells",
		"solve($grid,\n [0,1], // ball\n [2,3]) // hole",
		"solve($grid,\n [0,1], // first\n [2,3]) // second",
		"solve($grid, [0,1], [2,3]) // ball",
		"solve($grid,\n// ball\n[0,1],\n// hole\n[2,3])")
	checkDrawn(t, map[string]string{
		"// . . .\n// . . .\n// ball (0,0) hole (0,1)": "BH. ...",
		"# 0 0 0\n# 0 0 0\n# ball (0,0) hole (0,1)":    "BH. ...",
		"B\n#\nH":                       "B # H",
		"# B\n# H":                      "#B #H",
		"B .\n# H thanks\n":             "B. #H",
		"[\"B\" # # # 1\n]\n\nB.H":      "B.H",
		". B .\n# . H\n# . . thank you": ".B. #.H #..",
	})
	checkRefusals(t, []refusal{
		{"# my test\n# . . #\n# . . .\n# ball = (0,0), hole = (1,1)", "marks of a comment"},
		{"# my test\n# . . .\n# . . .\n# ball = (0,0), hole = (1,1)", "marks of a comment"},
		{"solve($grid,\n// hole\n[2,3],\n// ball\n[0,1])", "hole is named where the ball"},
		{"solve($grid, /* hole */ [2,3], /* ball */ [0,1])", "hole is named where the ball"},
	})
}

func TestEdgesOfLists(t *testing.T) {
	checkSamples(t,
		`["0 0 0 1", "1 0 0 0", "0 0 1 0"] $cells`, `[".s.#", "#...", "..#e"]`,
		`cases = ["$grid", "[0,1]", "[2,3]"]`,
		"[0, 0, 0, 1],\n[1, 0, 0, 0],\n[0, 0, 1, 0]\n$cells",
		"[0, 0, 0, 1] first\n\n\n\n\n$picture",
		"maze = $grid, 10,0,0,1]\n$cells",
		"c = $grid\nf(c, [0,1], [2,3])",
		"maze = parse ($grid)\n$cells")
	checkDrawn(t, map[string]string{
		`["# # #", "B # H"]`: "#.#.# B.#.H",
		"maze =\n[[0,0,0]]\nthen\nball = [0,0], hole = [0,2]": "B.H",
		"maze_a = [[0,0,0]] then ball = [0,0], hole = [0,2]":  "B.H",
		"maze([[0,0,0]]) then ball = [0,0], hole = [0,2]":     "B.H",
		"start = [[0,0,0],[0,1,0]] [0,0] [1,2]":               "B.. .#H",
	})
	checkRefusals(t, []refusal{
		{`["B. #", "#..H"]`, `" " at cell (0, 2)`},
		{"[[0,0,0],[0,1,0]],[0,0,0]] [0,0] [1,2]", "check its brackets"},
		{"[0,0,0,1]\n[1,0,0,0]\n[0,0,1,0,0\n$cells", "row 2"},
		{"[0,0,0,1],\n[1,0,0,0],\n[0,0,1,0],\n]\n$cells", "check its brackets"},
		{"[[0,0,1],[0,0,0]],\n[1,0,0],\n[0,0,0]\nball (0,0) hole (0,1)", "check its brackets"},
		{"[[0,0,0] oops", "check its brackets"},
		{"maze = [[0,0] oops", "check its brackets"},
		{"[[0,0,2],[1,0,0]]", "holds 2"},
		{"[[0,1.5],[0,0]] [0,0] [1,1]", `"1.5"`},
		{"maze = [\"B.#\",\n\"#.H]\n\"", "check its brackets"},
		{`maze = ["B.#", "#.H`, "check its brackets"},
		{"maze = [[], []]", "empty"},
	})
	checkNoMaze(t,
		"maze = [[0] * 3 for _ in range(3)]", "maze = [[s, e, 0] + rest]", "maze = [[2, 3, 0] + rest]",
		"visited = [[0,0,0] for _ in rows]", "f([[0,1] + rest])",
		"for a in [(0,1,'d'),(1,0,'r')]: pass", "func f(maze: [[Int]])",
		"visited = [\n[0,0,1],\n[1,0,0]\n]", `{"dirs": [[0,1,0],[1,0,0]]}`, "moves_a = [[0,1,0],[1,0,0]]",
		"[[0,1,0],[0,-1,0]]", "[[2,3],[4,5]] (1,1) (2,2)", "start = [[0,0],[0,1]]",
		`["test/*.py", "setup.cfg"]`, `{"v2.0.1", "v2.3.0"}`, "[[0,2],[1,0]]", "[[0,2,0],[0,0,0]]", `["a.b", "c.d"]`, "[['B'],['H']]")
}

func TestEdgesOfPictures(t *testing.T) {
	checkSamples(t,
		"$picture\nhmm ....................", "$picture\n====", "$picture\n----", "Title\n-----\n0B01\n1000\n001H",
		".B.# #... ..#H -> rd", "$picture\n1001 cells", "$picture\n⬜⬜⬜⬜ is floor", "$picture\n. . . . is floor",
		"$picture\n## is wall", "$picture\n^^ see", "**Level ...#**\n$picture",
		"0 B 0 1\n1 0 0 0\n0 0 1 H\n1000 cells", "0 B 0 1\n1 0 0 0\n0 0 1 H\nit took 1 roll",
		".  B  .  #\n#  .  .  .\n.  .  #  H", "solve ...# #... ..#. $cells", "solve .s.# #... ..#e",
		"pls . B . # / # . . . / . . # H ok", "m = . B . #\n# . . .\n. . # H",
		"$picture thanks\nok.?", "ok.?\nsee $picture",
		"maze 1 = #\n\n$picture",
		"$picture\n\n|---|---|\n------", "$picture\n\n\n\n\n....", "$picture\n\n0000", "$picture\n"+strings.Repeat("words and ", 13)+"....",
		"ok.\n.B.# #... ..#H", ".B.# /\n#... /\n..#H", "$picture\n\n|---|---|\n..", "$digits\nhole (2,3) ball (0,1)", "$picture\nX X X X and more", "0,0,0,1\n1,0,0,0\n0,0,1,0\nhole := []int{2,3}\nball := []int{0,1}", ". B . #\n# . . .\n. . # H\nsee.\n", "$grid ball = ball(0,1), hole = (2,3)", "0 B 0 1\n1 0 0 0\n0 0 1 H\n1111 cells", "0 B 0 1\n1 0 0 0\n0 0 1 H\nSoft", "$picture\n...... is floor",
		"ok.\n$picture", "$picture\n.. is floor", "$picture\nhello..?", " $picture",
		"see a . B . #\n# . . .\n. . # H",
		"so .B.# #... ..#H", "fix\n$picture", "$picture\nbees.", "$picture\nso....")
	checkDrawn(t, map[string]string{
		"B.#\n.#H\nhmm ...":                    "B.# .#H",
		"B.#\n.#H\nit is >>> ok":               "B.# .#H",
		"solve B.# .#H ...":                    "B.# .#H ...",
		"solve: #######\n#S   E#\n#######":     "####### #B...H# #######",
		"B.#\n  .#H":                           "B.# .#H",
		"solve: B#\n#H":                        "B# #H",
		"B#\n  #H\n  ##":                       "B# #H ##",
		"🔴🟫\n🟫⛳":                               "B# #H",
		"===\nB#H\n###":                        "B#H ###",
		"B..\n..H\n---":                        "B.. ..H",
		"B.H\n12":                              "B.H",
		"sxx x.e":                              "B## #.H",
		"see s.. ..e ok":                       "B.. ..H",
		"s.. ..e":                              "B.. ..H",
		"B>\n.H":                               "B. .H",
		"B→#\n#→H":                             "B.# #.H",
		"SOO\nXOE":                             "B.. #.H",
		"soo\nxox\nooe":                        "B.. #.# ..H",
		"oo\nSX\nXE":                           ".. B# #H",
		"se\n..":                               "BH ..",
		"SWW\n..E":                             "B## ..H",
		"Maze 1\n0 0\n0 1\nball 0 0\nhole 0 1": "BH .#",
		"0 0\n0 1\nball 0 0 hole 0 1\n\n0 0 then": "BH .#",
		"solve 00 01 ball (0,0) hole (0,1)":       "BH .#",
		"solve 🔴⬜ ⬜⛳":                             "B. .H",
		"solve S.. ..E":                           "B.. ..H",
		"0010\nball (0,0) hole (0,1)":             "BH#.",
		"B**-\n--**\n-**H and so on":              "B##. ..## .##H",
		"S-** --** -*-F":                          "B.## ..## .#.H",
		"vv=v\nB..H":                              ".... B..H",
		"the answer\nBH\nis r":                    "BH",
	})
	checkRefusals(t, []refusal{
		{"B.H.\n....\nok\n.#..", "split"},
		{"solve B.H. .... ..", "row 2"},
		{"B.H. .... . ...", "a gap"},
		{"B . H\n. . .\n.", "row 2"},
		{"B .\n. H\n..", "gap"},
		{"B.# #.H\n... ...", "gap"},
		{"#B# ###\n### #H#", "gap"},
		{"B.#\n. H", "on line 2, a gap"},
		{"  B#\n#H\n  ##\n  ##", "on line 2, a gap"},
		{" B #\n# H", "on line 1, a gap"},
		{"B,,.\n.,,H", "on line 1, a gap"},
		{"B.H.\n....\nand >>> is\n.#..", "split"},
		{"B . . / . . H / q . . ok then", `"q" at cell (2, 0)`},
		{"see . .\n. B . #\n. . # H", "row 0"},
		{"B0#\n..H", `"0" at cell (0, 1) could be`},
		{"B.?H", `"?" at cell (0, 2)`},
		{"see\n\ns.#\n.e", "row 1"},
		{"B .", "one line"},
		{"0 0 2\n0 1 2\n0 0 2\nball (0,0) hole (0,1)", "cell (0, 2) holds 2"},
		{"B.H\n...\n##", "row 2"},
		{"B.H\n...\n#q#", `"q"`},
		{"B.H\n...\n.qz", `"q"`},
		{"B 0 H\n0 1 0\n0 no 0", `"no"`},
		{"00=\n010\nball (0,0) hole (0,1)", `"=" at cell (0, 2)`},
		{"B.H\n-.-", `"-" at cell (1, 0) could be`},
		{"B.#\n0.H", `"0" at cell (1, 0) could be`},
		{"B#0\n..H", `"0" at cell (0, 2) could be`},
		{"..H\n...", "has no ball"},
		{"see\n\n..H\n...", "has no ball"},
		{"see\n\n..H\n..", "row 1"},
		{"see\n\n...\n...", "no ball and no hole"},
		{"see\n\n..#\n..", "row 1"},
		{"see ..# #.. ok", "no ball and no hole"},
		{"see B.# .H ok", "row 1"},
		{"s.#\n.e", "row 1"},
		{"B.B\nH.H.", "row 1"},
		{"B.B.H", "two balls"},
		{"see\n\nB.B\n.H", "row 1"},
		{"2 3\nB.H", "size line"},
		{strings.Repeat("...\n", 2001), "limit is 2,000"},
		{"B" + strings.Repeat(".", 2000), "limit is 2,000"},
		{strings.Repeat("...\n", 5000), "5000×3"},
	})
	checkNoMaze(t,
		".-.\n-.-\n..", "#1#\n1#1", "see ..# #. ok", "see ... ... ok", "see\n\n...\n..", "see\n\nB.B\nH.H.", "see\n\nB.q\n.?H",
		"see B.H ok", "see\n\nB.B.H", "see\n\nB.H.H", "see\n\nB?H", "B?H", "....", "see\n\nB.q\n.?H\n..q",
		"it is 1000 ball (0,0) hole (0,1)", "see 0 0 1 0 ok",
		"see\n\n==\n>>", "see\n\nGS\nT", "see GS T ok", "see s.. .e ok", "see GS TP ball (0,0) hole (0,1)", "it is 0 1 1 ball (0,0) hole (0,1)")
	checkAnyText(t, "B.H\n"+strings.Repeat("===\n", 5000))
	checkBesideAMaze(t, 1, "see 001 10 ball (0,0) hole (0,1)", "see ..# #. ball (0,0) hole (0,1)", "..#\n#..", ".*.\n*..", "000\n000", "B.#\n.H", "see ..#\n#..", "0 0 1 0 ball (0,0) hole (0,1)", "..#\n#..\n...thanks")
	checkBesideAMaze(t, 0, "see B.. ... ok", `["..."]`, "see ..H ... ok", "...\n...", "see ..# #.. ok", "see B.# .H ok", "0 0 1\n0 1,0", "B..#")
}

func TestEdgesOfCells(t *testing.T) {
	checkSamples(t,
		"$grid ball 0, 1. Hole 2, 3.", "$grid **ball: 0, 1** (see) hole: 2, 3",
		"$grid $cells\nif ball == (1,1): pass", "$grid $cells, and the ball is fine. (1,1)",
		"$grid $cells\nrule\ns (1,1)\nbs = (1,1)\nrow = (1,1)\nball_speed = (1,1)",
		"$grid $cells\nstart_grid_size = (1,1)\nstart_dir = (1,1)\nstart_foo_pos = (1,1)",
		"$grid ball (row, col) =\n(0,1)\nhole (2,3)", "$grid $cells\nball (a)\n1 1",
		"$grid from (1,1) or (0,0), from here to (0,0), from (1,1) to here, from (0,1) to (2,3)",
		"$picture\nother[0][0] = 1", "$digits\nsolve(maze, (0,1), (2,3))", "m = $grid $cells\nmaze[0][0] = 1",
		"$grid maze_start = (0,1), maze_hole = (2,3)", "$grid $cells\nball = [0,1]", "$grid $cells ball = [0,1] $cells",
		"$picture\nrows count from 1", "$picture\nrows count from 1\nrule = drop",
		"def f(hole, ball): pass\n$grid $cells")
	checkDrawn(t, map[string]string{"S.0\n0.F\n\nwhere 0 is a wall": "B.# #.H"})
	checkRefusals(t, []refusal{
		{"$grid ball, hole = (1,1)", "has no ball:"},
		{" to (2,3) $grid from here", "no ball and no hole"},
		{"$grid $cells ball = [1,1] ball = [0,0] hole = [2,3]", "two balls"},
		{"$grid ballRow = 0, holeCol = 1, hole = (2,3)", "has no ball:"},
		{"$grid ball 0-1, hole (2,3)", "no ball"},
		{"$grid ball: 0,1e3 hole (2,3)", "is not a cell"},
		{"$grid ball = [99999999999999999999,0], hole = [2,3]", "is not a cell"},
		{"$grid ball (x) 1 2 3 hole (2,3)", "is not a cell"},
		{"$picture\n$cells\nball = [1,1], hole = [0,0]", "two balls"},
		{"$grid $cells hole = [2,3] hole = [1,1] hole = [0,0]", "two holes"},
		{"$grid ball = [0,0], ball = [0,1], hole = [2,3]", "two balls"},
	})
	checkNoMaze(t, "0010\nthen ball (0,0) hole (0,1)")
}

func TestEdgesOfPairing(t *testing.T) {
	stop, otherStop := sample.WithRule(maze.Stop), other.WithRule(maze.Stop)
	checkReads(t, "$cells $grid rule = stop $CELLS $GRID", stop, other)
	checkReads(t, "rule = drop $cells $grid rule = stop $CELLS $GRID", sample, otherStop)
	checkReads(t, "hole = [2,3] $grid ball = [0,1] hole = [0,0] $GRID ball = [2,3]", sample, other)
	checkReads(t, "$grid $cells ball = [0,1] $GRID $CELLS", sample, other)
	checkReads(t, "$grid $cells ball = [0,1] ball = [1,1] hole = [2,3]", sample, mazetest.Draw("...# #B.. ..#H"))
	checkReads(t, "$cells\nball = [1,1] hole = [2,3]\n$grid", sample, mazetest.Draw("...# #B.. ..#H"))
	checkReads(t, "rule = drop\n$grid $cells ball = [1,1] hole = [2,3]", sample, mazetest.Draw("...# #B.. ..#H"))
	checkReads(t, "def findShortestWay(m): pass\n// unlike hasPath($grid, [0,1], [2,3])", sample)
	checkReads(t, "// hasPath($grid, [0,1], [2,3])", stop)
	checkReads(t, "$digits\n$cells\n0 0 0 0\n0 1 1 0\n0 0 0 0\n$CELLS", sample, other)
	checkReads(t, "hasPath(m)\nhasPath($grid, [0,1], [2,3])", stop)
	if got := readOne(t, "$PICTURE"); !got.Settled() {
		t.Error("an H before the ball does not settle the rule")
	}
	// After a grid that lacks its cells, these are plainly the next grid's own.
	for _, text := range []string{
		"$GRID\n$grid [0,1] [2,3]", "$GRID\n$picture\n$cells", "$GRID\n\n\n$grid\n$cells",
		"[[0,0,0] oops\nm = $grid $cells",
	} {
		if mazes, errs := readAll(expansion.Replace(text)); !slices.Equal(mazes, []maze.Maze{sample}) || len(errs) != 1 {
			t.Errorf("Read(%q) gave %v, %v", text, mazes, errs)
		}
	}
	checkRefusals(t, []refusal{{"$GRID\n\n\n$grid\n$cells\nball = [1,1] hole = [0,0]", "no ball and no hole"}})
	if _, errs := readAll("B..#\n\n\n\n\nB.#"); len(errs) != 1 {
		t.Errorf("two leftovers gave %v, want one refusal", errs)
	}
}
