package judge

import (
	"encoding/json"
	"strconv"
	"strings"

	"mazebot/maze"
	"mazebot/solver"
)

// Problem is a problem's number on LeetCode.
type Problem int

// The problems.
const (
	HasPath          Problem = 490
	FindShortestWay  Problem = 499
	ShortestDistance Problem = 505
)

// Problems lists them all.
var Problems = []Problem{HasPath, FindShortestWay, ShortestDistance}

// Function is the name that the problem's statement gives to the solution.
func (p Problem) Function() string {
	switch p {
	case HasPath:
		return "hasPath"
	case ShortestDistance:
		return "shortestDistance"
	default:
		return "findShortestWay"
	}
}

func (p Problem) rule() maze.Rule {
	if p == FindShortestWay {
		return maze.Drop
	}
	return maze.Stop
}

// Answer is what a solution returns, as compact JSON: "lul" with its quotes, 12 or true.
type Answer string

// Path gives the route that the answer spells, if it is one.
func (a Answer) Path() (path maze.Path, isPath bool) {
	letters, err := strconv.Unquote(string(a))
	if err != nil || strings.Trim(letters, "dlru") != "" {
		return "", false
	}
	return maze.Path(letters), true
}

// answerFor is what the problem asks for, of a route or of the lack of one.
func (p Problem) answerFor(route solver.Solution) Answer {
	switch p {
	case HasPath:
		return Answer(strconv.FormatBool(route.Possible()))
	case ShortestDistance:
		return Answer(strconv.Itoa(route.Distance))
	default:
		return Answer(strconv.Quote(route.String()))
	}
}

// readAnswer reads a line as JSON or else as a bare word. Languages print truth as true, True or 1.
func (p Problem) readAnswer(line string) Answer {
	line = strings.TrimSpace(line)
	if truth, err := strconv.ParseBool(line); err == nil && p == HasPath {
		return Answer(strconv.FormatBool(truth))
	}
	var value any
	if err := json.Unmarshal([]byte(line), &value); err != nil {
		value = line
	}
	compact, _ := json.Marshal(value) // a string, or what came from JSON, cannot fail
	return Answer(compact)
}

// Input is a maze as a solution is given it. As JSON, it is a line of a command's input.
type Input struct {
	Maze [][]int `json:"maze"`
	Ball [2]int  `json:"ball"`
	Hole [2]int  `json:"hole"`
}

// InputOf gives m in LeetCode's form.
func InputOf(m maze.Maze) Input {
	grid := make([][]int, m.Rows())
	for row := range grid {
		grid[row] = make([]int, m.Cols())
		for col, cell := range []byte(m.Row(row)) {
			grid[row][col] = int(cell)
		}
	}
	return Input{Maze: grid, Ball: [2]int{m.Ball().Row, m.Ball().Col}, Hole: [2]int{m.Hole().Row, m.Hole().Col}}
}
