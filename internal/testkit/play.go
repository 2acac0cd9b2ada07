// Package testkit drives the bot as members and operators do, for tests and for the load tool.
package testkit

import (
	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
	"mazebot/solver"
)

// Example is LeetCode's first, and ExampleRoute the board of its answer, lul.
const (
	Example      = "maze = [[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]], ball = [4,3], hole = [0,1]"
	ExampleRoute = "⬜⛳⬅️⬜⬜\n🟫🟫⬆️⬜🟫\n⬜⬜⬆️⬜⬜\n⬜🟫⬆️⬜🟫\n⬜🟫⬆️🔴⬜"
)

// Board reads the emoji board on a message's first card, with the ball where it is now. It panics if there is none.
func Board(message fakediscord.Message) maze.Maze {
	for _, card := range message.Embeds[:min(1, len(message.Embeds))] {
		for m, err := range maze.Read(card.Description) {
			if err == nil {
				return m
			}
		}
	}
	panic("harness: no board in: " + message.Text())
}

// Best is the best route from the position on a message's board.
func Best(message fakediscord.Message) maze.Path { return solver.Solve(Board(message)).Path }

// Arrow names the button for a move.
func Arrow(d maze.Direction) string { return d.Arrow().Emoji() }

// Roll presses the arrow of each move in turn, and gives the last board.
func Roll(member fakediscord.Member, board fakediscord.Message, path maze.Path) fakediscord.Message {
	for i := range len(path) {
		board = member.Press(board, Arrow(path.Move(i))).Answer().Message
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
