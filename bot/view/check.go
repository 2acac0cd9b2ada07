package view

import (
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/render"
	"mazebot/solver"
)

// CheckForm asks for the maze that an answer is for.
func CheckForm(answer, rule string, private bool) discord.Form {
	return discord.Form{
		ID: routeID(CheckRoute, rule, private), Title: "Check an answer",
		Fields: []discord.Field{mazeField, {Name: AnswerField, Label: "Your answer", Value: answer}},
	}
}

// ErrNotARoute refuses a distance, true or false as an answer to check.
var ErrNotARoute = errors.New("only a route or the word impossible can be checked")

// BadAnswer names what is wrong with a typed route.
func BadAnswer(cause error) discord.Message { return because("I can't read that answer", cause) }

// Comparison is the member's route and the best one, or just the one where there is nothing to compare.
func Comparison(m maze.Maze, answer paste.Answer, j solver.Judgement) []render.Scene {
	best := BestScene(m, j.Best)
	if best.Caption = "Best route"; !j.Best.Possible() {
		best.Caption = "Where the ball can get to"
	}
	if j.Verdict == solver.Correct || answer.Kind == paste.ImpossibleAnswer {
		return []render.Scene{best}
	}
	return []render.Scene{{Maze: m, Path: answer.Path, Caption: "Your route"}, best}
}

// Checked is the verdict on an answer. Its board has the member's route, and a picture has the best one if that differs.
func Checked(m maze.Maze, answer paste.Answer, j solver.Judgement) discord.Message {
	mark := "❌"
	if j.Verdict == solver.Correct {
		mark = "✅"
	}
	scenes := Comparison(m, answer, j)
	p := page{
		above:   lines(mark+" "+Explanation(m, answer, j), RuleNote(m), "**"+scenes[0].Caption+"**"),
		scene:   scenes[0],
		buttons: watchButton(m, j.Best),
	}
	if len(scenes) > 1 {
		p.files = []discord.File{picture("best.png", scenes[1])}
	}
	path, files := pathString(j.Best, maxInlinePath-len(p.above))
	p.below, p.files = dotted("Best: "+path, Summary(m, j.Best, " · ")), append(p.files, files...)
	return p.message()
}

// Explanation says in plain words what an answer does.
func Explanation(m maze.Maze, answer paste.Answer, j solver.Judgement) string {
	return lines(verdict(m, answer, j), onlyIf(!j.Best.Possible() && j.Verdict != solver.Correct, "No route exists, so the answer is `impossible`."))
}

func verdict(m maze.Maze, answer paste.Answer, j solver.Judgement) string {
	var move maze.Direction
	var from maze.Cell
	if j.Move > 0 {
		move, from = answer.Path.Move(j.Move-1), m.Replay(answer.Path[:j.Move-1]).End
	}
	wrongTurn := onlyIf(j.Move > 0, fmt.Sprintf(" It goes wrong at move %d, %v from %v.", j.Move, move, from))
	switch j.Verdict {
	case solver.LosesTie:
		return fmt.Sprintf("So close: it loses the tie. Your route also rolls %s, but at move %d `%c` sorts before `%c`.",
			count(j.Run.Distance, "cell"), j.Move, j.Best.Path[j.Move-1], byte(move))
	case solver.Longer:
		return fmt.Sprintf("Your route gets there, but it is longer: %s, where %s will do.%s",
			count(j.Run.Distance, "cell"), number(j.Best.Distance), wrongTurn)
	case solver.StopsShort:
		return fmt.Sprintf("Your route stops short: after %s the ball rests at %v, and the %s is at %v.%s",
			count(j.Run.Moves, "move"), j.Run.End, goal(m), m.Hole(), wrongTurn)
	case solver.Blocked:
		return fmt.Sprintf("Move %d is blocked: the ball is at %v, and cannot roll %v from there.", j.Move, from, move)
	case solver.MovesAfterDrop:
		return fmt.Sprintf("Your route goes on after the ball has reached the %s: it is there after %s, so move %d is one too many.",
			goal(m), count(j.Run.Moves, "move"), j.Move)
	case solver.WronglyImpossible:
		return fmt.Sprintf("It is not impossible: the ball can reach the %s.", goal(m))
	}
	if !j.Best.Possible() {
		return "Correct! No route exists."
	}
	return "Correct! No route is shorter, and none as short comes earlier in the alphabet."
}
