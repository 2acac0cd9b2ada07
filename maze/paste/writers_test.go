package paste_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// author makes the choices of someone who writes a maze down.
type author struct{ *rand.Rand }

func (a author) either(choices ...string) string { return choices[a.IntN(len(choices))] }

// maze is of up to LeetCode's size, with a wall, some floor, and its ball and hole apart.
func (a author) maze() maze.Maze {
	for {
		side := []int{6, 14, 30, 100}[a.IntN(4)]
		m := mazetest.Random(a.Rand, 3+a.IntN(side-2), 3+a.IntN(side-2), 0.1+0.3*a.Float64())
		if drawn := render.Text(render.Scene{Maze: m}); m.Ball() != m.Hole() && strings.Contains(drawn, "#") && strings.Contains(drawn, ".") {
			return m
		}
	}
}

// bracketed writes a maze's ball and hole in brackets, spaced or broken over lines in one way.
func (a author) bracketed(m maze.Maze, open, shut string) (ball, hole string) {
	format := open + a.either("%d,%d", "%d, %d", "%d , %d", " %d, %d ", "%d %d", "%d,\t%d", "%d,\n%d", "\n  %d,\n  %d\n") + shut
	return fmt.Sprintf(format, m.Ball().Row, m.Ball().Col), fmt.Sprintf(format, m.Hole().Row, m.Hole().Col)
}

// labelled writes a maze's ball and hole after labels.
func (a author) labelled(m maze.Maze) string {
	ball, hole := a.bracketed(m, "(", ")")
	if a.IntN(2) == 0 {
		format := a.either("%d %d", "%d,%d", "%d, %d", "%d\t%d", "%d,\n%d", "row %d, column %d", "[%d, %d]")
		ball, hole = fmt.Sprintf(format, m.Ball().Row, m.Ball().Col), fmt.Sprintf(format, m.Hole().Row, m.Hole().Col)
	}
	return fmt.Sprintf(a.either("ball %s hole %s", "ball = %s\nhole = %s", "Start: %s\nGoal: %s", "hole = %[2]s; ball = %[1]s",
		"The ball is at %s and the hole is at %s", "ball =\n%s\nhole =\n%s"), ball, hole)
}

func (a author) list(m maze.Maze, open, shut string) string {
	comma := a.either(",", ", ")
	return open + open + write(m, bits, comma, shut+","+a.either("", " ", "\n  ")+open) + shut + shut
}

func (a author) marked(m maze.Maze, betweenCells, betweenRows string) string {
	symbols := a.either(". # B H", "0 1 S E", ". X S G", "_ # @ T", "O X S E", "⬜ 🟫 🔴 ⛳", "⬜️ ⬛️ ⚽ 🕳️", "· █ B H")
	return write(m, strings.Fields(symbols), betweenCells, betweenRows)
}

// writers are the ways in which a maze is written.
var writers = []func(author, maze.Maze) string{
	func(a author, m maze.Maze) string { // LeetCode's statement, its console, a call, and JSON
		ball, hole := a.bracketed(m, "[", "]")
		return fmt.Sprintf(a.either("Input: maze = %s, ball = %s, hole = %s", "%s\n%s\n%s", "print(findShortestWay(%s, %s, %s))",
			`{"ball": %[2]s, "hole": %[3]s, "maze": %[1]s}`), a.list(m, "[", "]"), ball, hole)
	},
	func(a author, m maze.Maze) string { // Java and C++
		ball, hole := a.bracketed(m, "{", "}")
		return fmt.Sprintf(a.either("int[][] maze = %s;\nint[] ball = %s;\nint[] hole = new int[]%s;",
			"vector<vector<int>> maze%s;\nvector<int> ball%s, hole%s;"), a.list(m, "{", "}"), ball, hole)
	},
	func(a author, m maze.Maze) string { // variables that only a call explains
		ball, hole := a.bracketed(m, "(", ")")
		return fmt.Sprintf(a.either("g = %s\np = %s\nq = %s\nsolve(g, p, q)", "a = %[2]s\nb = %[3]s\nm = %[1]s\nfindShortestWay(m, a, b)"),
			a.list(m, "[", "]"), ball, hole)
	},
	func(a author, m maze.Maze) string {
		return a.list(m, "[", "]") + a.either(" ", "\n", "\n\n") + a.labelled(m)
	},
	func(a author, m maze.Maze) string {
		return a.labelled(m) + a.either(" maze = ", "\n") + a.list(m, "[", "]")
	},
	func(a author, m maze.Maze) string {
		return `grid = ["` + a.marked(m, "", a.either(`", "`, "\",\n  \"")) + `"]`
	},
	func(a author, m maze.Maze) string { return "[" + write(m, bits, ", ", "]\n[") + "]\n" + a.labelled(m) },
	func(a author, m maze.Maze) string {
		return write(m, bits, a.either("", " ", ",", "\t"), "\n") + a.either("\n", "\n\n") + a.labelled(m)
	},
	func(a author, m maze.Maze) string {
		return a.labelled(m) + a.either("\n", "\n\n") + write(m, strings.Fields(a.either("0 1", ". #")), a.either("", " "), "\n")
	},
	func(a author, m maze.Maze) string { // LeetCode's older statement
		return fmt.Sprintf("Input 1: a maze\n\n%s\n\nInput 2: ball coordinate (rowBall, colBall) = %v\nInput 3: hole coordinate (rowHole, colHole) = %v",
			write(m, bits, " ", a.either("\n", "\n\n")), m.Ball(), m.Hole())
	},
	func(_ author, m maze.Maze) string { // LintCode's
		return fmt.Sprintf("(rowBall, colBall) = %v\n(rowHole, colHole)= %v\n%s", m.Ball(), m.Hole(), write(m, bits, " ", "\n"))
	},
	func(a author, m maze.Maze) string { return a.marked(m, "", "\n") },
	func(a author, m maze.Maze) string { return a.marked(m, a.either(" ", ",", "\t", ", "), "\n") },
	func(a author, m maze.Maze) string { return "| " + a.marked(m, " | ", " |\n| ") + " |" },
	func(a author, m maze.Maze) string { return a.marked(m, "", a.either(" ", "/", " / ")) },
	func(_ author, m maze.Maze) string {
		return render.Emoji(render.Scene{Maze: m, Path: solver.Solve(m).Path})
	},
}
