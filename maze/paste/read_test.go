package paste_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

// Most cases write this maze, in which the short names below stand for its parts.
var (
	sample    = mazetest.Draw(".B.# #... ..#H")
	other     = mazetest.Draw("H... .##. ...B")
	expansion = strings.NewReplacer(
		"$grid", "[[0,0,0,1],[1,0,0,0],[0,0,1,0]]", "$cells", "ball = [0,1], hole = [2,3]",
		"$digits", "0 0 0 1\n1 0 0 0\n0 0 1 0", "$picture", ".B.#\n#...\n..#H",
		"$GRID", "[[0,0,0,0],[0,1,1,0],[0,0,0,0]]", "$CELLS", "ball = [2,3], hole = [0,0]", "$PICTURE", "H...\n.##.\n...B",
		"~~~", "```")
)

func answerTo(m maze.Maze) string { return solver.Solve(m).String() }

func readAll(text string) (mazes []maze.Maze, errs []error) {
	for m, err := range paste.Read(context.Background(), text) {
		if err != nil {
			errs = append(errs, err)
		} else {
			mazes = append(mazes, m.Maze)
		}
	}
	return mazes, errs
}

func checkReads(t *testing.T, text string, want ...maze.Maze) {
	t.Helper()
	if mazes, errs := readAll(expansion.Replace(text)); len(errs) > 0 || !slices.Equal(mazes, want) {
		t.Errorf("Read(%q)\n gave %#v, %v", text, mazes, errs)
	}
}

func TestReadsLiterals(t *testing.T) {
	for _, text := range []string{
		"maze = $grid, $cells",
		"$grid [0,1] [2,3]",
		"let maze = [[0; 0; 0; 1]; [1; 0; 0; 0]; [0; 0; 1; 0]]\nlet ball = (0, 1)\nlet hole = (2, 3)",
		"(find-shortest-way '((0 0 0 1) (1 0 0 0) (0 0 1 0)) '(0 1) '(2 3))",
		"maze = $grid, $cells\nassert maze[0][3] == 1",
		"((0,0,0,1),(1,0,0,0),(0,0,1,0)), (0,1), (2,3)",
		"np.array([[0., 0., 0., 1.],\n [1., 0., 0., 0.],\n [0., 0., 1., 0.]]), np.array([0,1]), np.array([2,3])",
		"[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n[0, 1]\n[2, 3]",
		"int[][] m = new int[][] { new int[] {0,0,0,1}, new int[] {1,0,0,0}, new[] {0,0,1,0} };\nint[] ball = new int[] {0,1};\nint[] hole = new int[2]{2,3};",
		"int maze[3][4] = {{0,0,0,1},{1,0,0,0},{0,0,1,0}}; int ball[2] = {0,1}; int hole[2] = {2,3};",
		"List.of(List.of(0,0,0,1), List.of(1,0,0,0), List.of(0,0,1,0)), new Point(0,1), new Point(2,3)",
		"m := [][]int{[]int{0,0,0,1}, []int{1,0,0,0}, []int{0,0,1,0}}\nball := [2]int{0,1}\nvar hole []int = []int{2,3}",
		"let m = $grid;\nlet ball: [i32; 2] = [0,1];\nlet hole: (usize, usize) = (2,3);",
		"maze: List[List[int]] = $grid\nball_pos: List[int] = [0,1]\nholePos: Tuple[int, int] = (2,3)",
		"$m = array(array(0,0,0,1),array(1,0,0,0),array(0,0,1,0)); $ball = array(0,1); $hole = array(2,3);",
		"[\n [0,0,0,1], // row [0]\n [1,0,0,0], # 1, 1\n /* last */ [0,0,1,0], -- end\n]\n$cells",
		"[[0,0, # left half\n 0,1],[1,0,0,0,],[0,0,1,0]] $cells",
		`[["0","0","0","1"],['1','0','0','0'],["0","0","1","0"]] $cells`,
		`[[".","B",".","#"],["#",".",".","."],[".",".","#","H"]]`,
		`[[' ','S',' ','#'],['#',' ',' ',' '],[' ',' ','#','E']]`,
		"[[.,B,.,#],\n[#,.,.,.],\n[.,.,#,H]]",
		`maze = [".B.#", "#...", "..#H"]`,
		"grid = [\n  \".B.#\",  # top\n  \"#...\",\n  \"..#H\",\n]",
		`{"maze": ".B.#\n#...\n..#H"}`,
		`{"maze": ["0001", "1000", "0010"], "ball": [0, 1], "hole": [2, 3]}`,
		`"{\"maze\":$grid,\n\"ball\":[0,1],\"hole\":[2,3]}"`,
		"{\n \"hole\": [\n  2,\n  3\n ],\n \"maze\": $grid,\n \"ball\": [\n  0,\n  1\n ]\n}",
		"迷宫＝［［０，０，０，１］，［１，０，０，０］，［０，０，１，０］］，球：（０，１），洞：【2、3】。",
		"maze\u00A0=\u00A0[[0,\u200B0,0,1],[1,0,0,0],[0,0,1,0]], “ball”: [0,\u00A01], “hole”: [2,3]",
		`maze = \[\[0,0,0,1\],\[1,0,0,0\],\[0,0,1,0\]\], **ball** = \[0,1\], **hole** = \[2,3\]`,
		"> maze = [[0,0,0,1],\n> [1,0,0,0],\n>\n> [0,0,1,0]]\n> $cells",
	} {
		checkReads(t, text, sample)
	}
}

func TestReadsCoordinates(t *testing.T) {
	for _, text := range []string{
		"$grid BALL: 0 1 HOLE: 2 3",
		"$grid\nThe ball starts at (0, 1) and the hole is at (2, 3).",
		"$grid\nball at row 0, column 1; hole at col 3, row 2",
		`{"maze": $grid, "ball": {"row": 0, "col": 1}, "hole": {"col": 3, "row": 2}}`,
		"$grid\nballRow = 0; ballCol = 1\nhole_row = 2\nhole_col = 3",
		"$grid b=(0,1) h=(2,3)",
		"maze := $grid\nball, hole := []int{0,1}, []int{2,3}",
		"f($grid, &mut [0,1].to_vec(), [2,3].to_vec())",
		"maze = $grid, $cells\nroll(maze, 0, 0)\nroll(maze, (1,1))",
		"Can it get from (0,1) to (2,3)?\n$grid",
		"$grid $cells\nIt rolls from (0,1) to (0,2) first.",
		"$grid\nball <- c(0, 1)\nhole -> (2, 3)",
		"$grid\nballRow, ballCol = 0, 1\nhole = std::vector<int>{2, 3}",
		`solve(parse("$grid"), Util.parse("[0,1]"), Util.parse("[2,3]"))`,
		"<p><b>Input:</b>&nbsp;maze = $grid, ball = &#91;0,1],<br>hole = [2,3]</p>",
		"In [1]: maze = [[0,0,0,1],\n   ...: [1,0,0,0],[0,0,1,0]]\nIn [2]: $cells",
		"$grid\nball, hole = (0,1), (2,3)",
		"solve(maze=$grid, hole=[2,3], ball=[0,1])",
		"m = $grid\nprint(Solution().findShortestWay(m, [0,1], [2,3]))",
		"ball (0,1)\n~~~\n$digits\n~~~\nhole (2,3), any idea?",
		"$digits\nball =\n0,1\nhole =\n2,3",
		"3 4\n$digits\n0 1\n2 3",
		"(LeetCode #499) maze = $grid\n$cells",
		"$digits\n(0,1)\n(2,3)",
		"$picture\n$cells",
		"...#\n#...\n..#H\nball: 0, 1",
		"0,0,0,1\n1,0,0,0\n0,0,1,0\nball,0,1,\nhole,2,3,",
		"$grid, $cells\nOutput: \"rd\"\nExplanation: the ball stops at (0,2), then rolls to the hole at (2,3).",
		"$digits\n1 = wall, 0 = open\n$cells",
	} {
		checkReads(t, text, sample)
	}
}

func TestReadsPictures(t *testing.T) {
	for _, text := range []string{
		"$picture",
		"<@123> solve this $picture thanks!",
		"<@!123> so .B.# #... ..#H ok?",
		"maze:.B.#\n#...\n..#H",
		"Example 1: $picture",
		"maze = $picture", "m = $picture",
		"~~~maze\n$picture\n~~~", "~~~go\n$picture~~~", "~~~maze .B.# #... ..#H~~~", "~~~c++\n$picture\n~~~",
		"`.B.#`\n`#...`\n`..#H`",
		"> .B.#\n> #...\n> ..#H", ">>> $picture",
		".B.#\r#...\r..#H",
		"so...\n$picture",
		"Test\n$picture\nHow come?",
		"#### Maze\n$picture\n#### Notes",
		"Maze\n====\n$picture\n---",
		"My maze\n-------\n$picture\n🙏",
		"$picture\nB = ball, H = hole, # = wall",
		strings.NewReplacer("0", "0.000000000000000000e+00", "1", "1.000000000000000000e+00").Replace("0 0 0 1\n1 0 0 0\n0 0 1 0") + "\n$cells",
		"$digits\n\"ball\",\"0\",\"1\"\n\"hole\",\"2\",\"3\"",
		".s.x\nx...\n..xe",
		"_@_#\n#___\n__#T",
		"-S-*\n*---\n--*G",
		"OSOX\nXOOO\nOOXE",
		".B.#\n#…\n..#H",
		"．Ｂ．＃\n＃．．．\n．．＃Ｈ",
		"·B·█\n█···\n··█H",
		"4 3\n$picture", "3 4\n\n$picture",
		"0;B;0;1\n1;0;0;0\n0;0;1;H",
		"\"0\",\"B\",\"0\",\"1\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"0\",\"1\",\"H\"",
		"Sheet 1,,,,\n,0,B,0,1,\n,1,0,0,0,\n,0,0,1,H,\n,,,,,",
		"0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0\n$cells",
		"| . | B | . | # |\n|---|---|---|---|\n| # | . | . | . |\n| . | . | # | H |",
		"0,B,0,1 1,0,0,0 0,0,1,H",
		"0 0 0 1 / 1 0 0 0 / 0 0 1 0 $cells",
		"0001 1000 0010 $cells",
		"0001\n1000\n0010 $cells",
		"⬜ 🔴 ⬜ 🧱\n🧱 ⬜ ⬜ ⬜\n⬜ ⬜ 🧱 🏁",
		"⬛🟡⬛🧱 🧱⬛⬛⬛ ⬛⬛🧱🎯",
		"⬜🔴➡️🟫\n🟫⬜⬇️⬜\n⬜⬜🟫⛳     rd, 2 cells, 2 moves",
		"0️⃣0️⃣0️⃣1️⃣\n1️⃣0️⃣0️⃣0️⃣\n0️⃣0️⃣1️⃣0️⃣\n$cells",
		"def test():\n    assert solve(\"\"\"\n        .B.#\n        #...\n        ..#H\n    \"\"\") == 'rd'",
	} {
		checkReads(t, text, sample)
	}
	checkReads(t, "#####\n#S  #\n# # E\n#####", mazetest.Draw("##### #B..# #.#.H #####"))
	checkReads(t, "<@1> B.H..", mazetest.Draw("B.H.."))
	checkReads(t, "B . .\n. # H\n# = wall", mazetest.Draw("B.. .#H"))
	checkReads(t, "0 0 0\n0 1 0\nball 0 0\nhole 1 2", mazetest.Draw("B.. .#H"))
	checkReads(t, "S*F\n---", mazetest.Draw("B#H ..."))
	checkReads(t, "B/./H", mazetest.Draw("B . H"))
}

const solution = `
class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        dirs = [[0,1],[1,0],[0,-1],[-1,0]]
        names = {'d': (1, 0), 'r': (0, 1)}
        heap = [(0, "", ball[0], ball[1])]
        for dx, dy, name in [(1, 0, 'd'), (0, -1, 'l'), (0, 1, 'r'), (-1, 0, 'u')]:
            x, y = ball
            while 0 <= x + dx < m and maze[x + dx][y + dy] == 0:
                if [x, y] == hole:
                    return (0, 1)
        # TODO: test the best
        queue = deque([(0, 0, 0)])
        dfs(pos[0], pos[1], (ball[0], ball[1]))
        ...
`

func TestReadsAMazeBesideItsSolution(t *testing.T) {
	checkReads(t, solution+"maze = $grid\n$cells", sample)
	checkReads(t, "maze = $grid\n"+solution+"$cells", sample)
	checkReads(t, "$cells\n"+solution+"maze = $grid\nvisited = [[0,0,0,0],[0,0,0,0]]", sample)
	checkReads(t, "int main() {\n vector<int> ball{0,1};\n vector<int> hole{2,3};\n int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n"+
		" int dx[] = {0,0,1,-1};\n vector<vector<int>> maze{{0,0,0,1},{1,0,0,0},{0,0,1,0}};\n}", sample)
}

func TestReadsAMazeInAComment(t *testing.T) {
	for _, style := range []struct{ open, line, close string }{
		{"", "// ", ""}, {"", "/// ", ""}, {"", "# ", ""}, {"", "-- ", ""}, {"", "% ", ""}, {"", ";; ", ""}, {"/*\n", "", "\n*/"},
		{"/**\n", " * ", "\n */"}, {"<!--\n", "", "\n-->"}, {"(* \n", "", "\n*)"}, {"{- \n", "", "\n-}"}, {`"""`, "", `"""`}, {"/*\n", " * ", ""},
	} {
		for _, body := range []string{"Example:\n\n$digits\n\n$cells", "maze = [[0,0,0,1],\n[1,0,0,0],\n[0,0,1,0]]\n$cells", "Example\n$picture"} {
			lines := style.line + strings.ReplaceAll(expansion.Replace(body), "\n", "\n"+style.line)
			checkReads(t, style.open+lines+style.close+"\n"+solution, sample)
		}
	}
}

func TestLiveTextWinsOverComments(t *testing.T) {
	for _, text := range []string{
		"// maze = $GRID, $CELLS\nmaze = $grid, $cells",
		"maze = $grid\n#maze = $GRID\n$cells",
		"maze = $grid /* was $GRID */\n$cells // or hole = [0,0]",
		"maze = [[0,0,0,1],\n#[1,1,1,1],\n# [1,1,1,1],\n[1,0,0,0],[0,0,1,0]]\n$cells",
		"# Level 1\n$picture\n# H is the hole",
	} {
		checkReads(t, text, sample)
	}
	checkReads(t, "# Level 1\n# . B\nH . .\n# . . thanks", mazetest.Draw("#.B H.. #.."))
	checkReads(t, "maze = [[0,0,0,1], // top\n[1,0,0,0],[0,0,1,0]]\n// $cells", sample)
}

func TestReadsSeveralCallsOnOneGrid(t *testing.T) {
	back, err := sample.WithPieces(sample.Hole(), sample.Ball())
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"m = $grid\nf(m, [0,1], [2,3])\nf(m, [2,3], [0,1])\nf(m, [0,1], [2,3])\nf(other, [1,1], [0,0])",
		"maze = $grid\n$cells\nrun()\nhole = [0,1]; ball = [2,3]",
		"$grid [0,1] [2,3]\n[2,3] [0,1]",
	} {
		checkReads(t, text, sample, back)
	}
	checkReads(t, "m = $grid\n\n\nf(m, [0,1], [2,3])\nm = $GRID\n\n\nf(m, [2,3], [0,0])", sample, other)
}

func TestReadsSeveralMazes(t *testing.T) {
	for _, text := range []string{
		"$picture\n\n$PICTURE",
		"~~~\n$picture\n~~~\n~~~\n$PICTURE\n~~~",
		"first: .B.# #... ..#H and second: H... .##. ...B",
		"$grid $cells $GRID $CELLS",
		"$cells $grid $CELLS $GRID",
		"ball = [0,1]\n$grid\nhole = [2,3]\nball = [2,3]\n$GRID\nhole = [0,0]",
		"$picture\n\n$CELLS\n$GRID",
		"$grid\n\n$cells\n\n$GRID\n\n$CELLS",
		"A ball in a maze of empty spaces (represented as 0) and walls (represented as 1), where ball = [ballrow, ballcol].\n\n" +
			"Example 1:\nInput: maze = $grid, $cells\nOutput: \"rd\"\nExplanation: right -> down.\n\n" +
			"Example 2:\nInput: maze = $GRID, $CELLS\nOutput: \"lu\"\n\n" +
			"Constraints:\nm == maze.length\n1 <= m, n <= 100\nmaze[i][j] is 0 or 1.\nball.length == 2\n0 <= ballrow, holerow <= m",
	} {
		checkReads(t, text, sample, other)
	}
}

func TestReadsTheRule(t *testing.T) {
	stop, otherStop := sample.WithRule(maze.Stop), other.WithRule(maze.Stop)
	checkReads(t, "$grid start = [0,1], destination = [2,3]", stop)
	checkReads(t, "$digits\nInput 2: start coordinate (rowStart, colStart) = (0, 1)\nInput 3: destination coordinate (rowDest, colDest) = (2, 3)", stop)
	checkReads(t, "rule = drop, $grid start = [0,1], destination = [2,3]", sample)
	checkReads(t, "$picture\nRule: stop (the ball must come to rest on the goal)\n\n$PICTURE", stop, other)
	checkReads(t, "$picture\n\nRule: STOP\n$PICTURE", sample, otherStop)
	checkReads(t, `[{"maze":$grid,"ball":[0,1],"hole":[2,3]},{"rule":"stop","maze":$GRID,"ball":[2,3],"hole":[0,0]}]`, sample, otherStop)
	checkReads(t, "Rule: the ball rolls until it meets a wall\n$picture", sample)
}

func TestGoesOnAfterABrokenMaze(t *testing.T) {
	for _, broken := range []string{"B.#\n.H", "[[0,2],[0,0]] [0,0] [1,1]", "maze = $grid", "[[0,0,0],[0,0,0,[0,0,0]], $cells"} {
		var sound []bool
		for _, err := range paste.Read(context.Background(), expansion.Replace("$picture\n\n"+broken+"\n\n$PICTURE")) {
			sound = append(sound, err == nil)
		}
		if !slices.Equal(sound, []bool{true, false, true}) {
			t.Errorf("around %q, the mazes that read are %v", broken, sound)
		}
	}
}

func TestStopsWhenTheConsumerDoes(t *testing.T) {
	count := 0
	for _, err := range paste.Read(context.Background(), strings.Repeat("B.H\n\n", 100)) {
		if count++; err != nil || count == 6 {
			break
		}
	}
	if count != 6 {
		t.Errorf("read %d mazes, want 6", count)
	}
}

func TestFindsNoMazeInProseAndCode(t *testing.T) {
	checkNoMaze(t,
		"", " \n", "hello...", "B. F. Skinner", "BE", "SEX", "we\nso", "S=1\nE=0", "b = 0\nh = 1",
		"max(s.x, e.x)", "f(__b, __e)", "#define GS 10", "a\nFS.\nb", "if (maze[start[0]][start[1]] == 1)",
		`printf("%s: %v", "--", "1.0")`, "0x00, 0x01,\n0x10, 0x11,", "## 1. Idea\n#### Go", `m, pq = len(maze[0]), [(0, "", ball[0])]`,
		"[[s, e]]", "[(s, 0), (e, 1)]", "print(max(0, 1))", "hostname r1\n!\ninterface e0\n!", "#!\nls", "wait\n...!\nwhat",
		"a\n// STW.\n# TODO:\nand\n## ES modules\nand\n-- p.go --\nand\n# H - Hours\n# D - Days", "codes = [\n'B',\n'H',\n]",
		"edges = [[1,2],[2,3],[3,4]]", "start = (0, 0)\nend = (1, 1)", "########\n########", "1\n2\n3", solution,
		"+----+-----+\n| id | age |\n+----+-----+",
	)
}

func TestTheExampleInErrNoMazeReads(t *testing.T) {
	checkReads(t, paste.ErrNoMaze.Error(), mazetest.Draw("B.. .#H"))
}
