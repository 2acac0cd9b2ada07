// Package testkit drives the bot as members and operators do, for tests and for the load tool.
package testkit

import (
	"context"
	"regexp"
	"strings"

	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

// Example is LeetCode's first, and ExampleRoute the board of its answer, lul.
const (
	Example      = "maze = [[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]], ball = [4,3], hole = [0,1]"
	ExampleRoute = "⬜⛳⬅️⬜⬜\n🟫🟫⬆️⬜🟫\n⬜⬜⬆️⬜⬜\n⬜🟫⬆️⬜🟫\n⬜🟫⬆️🔴⬜"
)

// emojiRows finds the rows of a board, and no line that has words or figures.
var emojiRows = regexp.MustCompile(`(?m)^[^[:ascii:]]+$`)

// Board reads the emoji board in a message, with the ball where it is now. It panics if there is none.
func Board(message fakediscord.Message) maze.Maze {
	for reading, err := range paste.Read(context.Background(), strings.Join(emojiRows.FindAllString(message.Content, -1), "\n")) {
		if err == nil {
			return reading.Maze
		}
	}
	panic("testkit: no board in: " + message.Content)
}

// Best is the best route from the position on a message's board.
func Best(message fakediscord.Message) maze.Path { return solver.Solve(Board(message)).Path }

// Arrow names the button for a move.
func Arrow(d maze.Direction) string { return d.Arrow().Emoji() }

// Roll presses the arrow of each move in turn, and gives the last board.
func Roll(member fakediscord.Member, board fakediscord.Message, path maze.Path) fakediscord.Message {
	for i := range len(path) {
		button := Arrow(path.Move(i))
		if _, drawn := board.Button(button); !drawn {
			word := path.Move(i).String() // as the text display has it
			button = strings.ToUpper(word[:1]) + word[1:]
		}
		board = member.Press(board, button).Answer().Message
	}
	return board
}

// Finish presses Play on a post, and rolls the best route.
func Finish(member fakediscord.Member, post fakediscord.Message) fakediscord.Message {
	board := member.Press(post, "Play").Answer().Message
	return Roll(member, board, Best(board))
}

// TypeRoute sends a route through the board's form.
func TypeRoute(member fakediscord.Member, board fakediscord.Message, route string) fakediscord.Answer {
	return member.Submit(member.Press(board, "Type route").Answer().Form, map[string]string{"route": route}).Answer()
}
