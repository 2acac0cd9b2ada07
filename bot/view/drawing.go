package view

import (
	"fmt"
	"runtime"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// sample is LeetCode's first maze, for where any small board will do.
var sample = func() maze.Maze {
	rows := []string{".....", "##..#", ".....", ".#..#", ".#..."}
	isWall := func(c maze.Cell) bool { return rows[c.Row][c.Col] == '#' }
	m, err := maze.New(len(rows), len(rows[0]), isWall, maze.Cell{Row: 4, Col: 3}, maze.Cell{Row: 0, Col: 1})
	if err != nil {
		panic(err) // it is a constant
	}
	return m
}()

// drawingBoards bounds the pictures of playable boards that are drawn at once, as presses ask for them without admission.
// Larger ones have been admitted, and take no place here, so that no press waits for one.
var drawingBoards = make(chan struct{}, min(runtime.GOMAXPROCS(0), 4))

// picture draws the scene as an attachment.
func picture(name string, scene render.Scene) discord.File {
	if max(scene.Maze.Rows(), scene.Maze.Cols()) <= game.MaxPlaySide {
		drawingBoards <- struct{}{}
		defer func() { <-drawingBoards }()
	}
	data, err := render.PNG(scene)
	if err != nil {
		panic(err) // it encodes a valid scene into memory
	}
	return discord.File{Name: name, AltText: altText(scene), Data: data}
}

// mostCellsInWords is the largest maze that is put into words. Those for the largest of all would pass Discord's limit for a file.
const mostCellsInWords = 200 * 200

// textFile writes the scene out as an attachment.
func textFile(scene render.Scene) discord.File {
	if scene.Maze.Rows()*scene.Maze.Cols() > mostCellsInWords {
		return discord.File{Name: "maze.txt", AltText: "The maze, with a character for each cell", Data: []byte(render.Text(scene))}
	}
	return discord.File{Name: "maze.txt", AltText: "The maze in words", Data: []byte(render.Words(scene))}
}

func altText(scene render.Scene) string {
	m := scene.Maze
	text := onlyIf(scene.Caption != "", scene.Caption+". ") + fmt.Sprintf("A maze of %s and %s. The ball starts at %s, and the %s is at %s.",
		count(m.Rows(), "row"), count(m.Cols(), "column"), place(m.Ball()), goal(m), place(m.Hole()))
	if run := m.Replay(scene.Path); run.Moves > 0 {
		return text + fmt.Sprintf(" It rolls %s, and ends at %s.", inWords(scene.Path[:run.Moves]), place(run.End))
	}
	return text + onlyIf(scene.Reach != nil, " The cells that it can reach are marked.")
}

func place(c maze.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row, c.Col) }

func goal(m maze.Maze) string {
	if m.Rule() == maze.Stop {
		return "goal"
	}
	return "hole"
}

// inWords spells out the start of a path, for those who listen.
func inWords(path maze.Path) string {
	const most = 30
	var words []string
	for i := range min(len(path), most) {
		words = append(words, path.Move(i).String())
	}
	return strings.Join(words, ", ") + onlyIf(len(path) > most, " and "+count(len(path)-most, "more move"))
}

// rules is the game in one line.
func rules(m maze.Maze) string {
	return "Get the ball to the " + goal(m) + " over as few cells as you can. It stops only at walls."
}

// RuleNote says that a maze is under the stop rule, or nothing.
func RuleNote(m maze.Maze) string {
	return onlyIf(m.Rule() == maze.Stop, "Rule: stop (the ball must come to rest on the goal)")
}
