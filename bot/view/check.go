package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/render"
	"mazebot/solver"
)

// CheckForm asks for the maze that an answer is for.
func CheckForm(answer, rule string, private bool) discord.Form {
	return discord.Form{
		ID: routeID(CheckRoute, rule, private), Title: "Check an answer",
		Fields: append(mazeFields(), discord.Field{Name: AnswerField, Label: "Your answer", Value: answer}),
	}
}

// BadAnswer names what is wrong with a typed route.
func BadAnswer(cause error) discord.Message { return because("I can't read that answer", cause) }

// Check is an answer to a maze, judged.
type Check struct {
	Maze   maze.Maze // under the rule that the answer was judged by
	Answer paste.Answer
	solver.Judgement
	// other is the judgement under the other rule, or nil where the rule is not in doubt.
	other *solver.Judgement
}

// NewCheck judges an answer. The rule is in doubt if the text does not settle it, or implies another than the answer does.
func NewCheck(read paste.Reading, answer paste.Answer) Check {
	m := read.For(answer).Maze
	c := Check{Maze: m, Answer: answer, Judgement: judge(m, answer)}
	if !read.Settled() || m.Rule() != read.Maze.Rule() {
		otherRule := maze.Stop
		if m.Rule() == maze.Stop {
			otherRule = maze.Drop
		}
		c.other = new(judge(m.WithRule(otherRule), answer))
	}
	return c
}

func judge(m maze.Maze, answer paste.Answer) solver.Judgement {
	switch answer.Kind {
	case paste.DistanceAnswer:
		return solver.JudgeDistance(m, answer.Distance)
	case paste.ReachableAnswer:
		return solver.JudgeHasPath(m, answer.Reachable)
	default:
		return solver.Judge(m, answer.Path, answer.Kind == paste.ImpossibleAnswer)
	}
}

// The captions of boards.
const (
	yourCaption = "Your route"
	bestCaption = "Best route"
)

// Scenes is the member's route and the best one, or just the best where there is nothing to compare.
func (c Check) Scenes() []render.Scene {
	best := BestScene(c.Maze, c.Best)
	if best.Caption = bestCaption; !c.Best.Possible() {
		best.Caption = "Where the ball can get to"
	}
	if !c.isWrongRoute() {
		return []render.Scene{best}
	}
	return []render.Scene{{Maze: c.Maze, Path: c.Answer.Path, Caption: yourCaption}, best}
}

func (c Check) isWrongRoute() bool { return c.Verdict != solver.Correct && c.Answer.Path != "" }

// Replays is what there is to watch: the member's route if it is wrong, and then the best one.
func (c Check) Replays() []Replay {
	var replays []Replay
	if c.isWrongRoute() && c.Run.Moves > 0 {
		shown := min(c.Run.Moves+1, len(c.Answer.Path)) // a blocked move is marked, and nothing after it is
		replays = append(replays, Replay{Maze: c.Maze, Route: c.Answer.Path[:shown]})
	}
	if c.Best.Path != "" {
		replays = append(replays, Replay{Maze: c.Maze})
	}
	return replays
}

// Messages is the verdict, with each route drawn once. Discord shows two pictures of one message side by side, too small
// for a phone, so the best route has a message of its own unless the member's is in emoji.
func (c Check) Messages(display game.Display) []discord.Message {
	if display != game.TextDisplay && c.Maze.Cols() > phoneCols {
		display = game.PictureDisplay
	}
	scenes := c.Scenes()
	verdict, note := lines(c.mark()+" "+c.Explanation(), Returns(c.Maze, c.Best)), lines(RuleNote(c.Maze), small(c.Advice()))
	path, files := pathString(c.Best, maxInlinePath-len(verdict)-len(note))
	p := page{
		display: display, above: lines(verdict, dotted("Best: "+path, Summary(c.Maze, c.Best, " · ")), note),
		scene: scenes[0], files: files, buttons: c.buttons(),
	}
	if len(scenes) == 1 {
		return []discord.Message{p.message()}
	}
	if display != game.PictureDisplay { // a picture has its own caption
		p.above = lines(p.above, bold(yourCaption))
	}
	if display != game.TextDisplay && p.writtenBoard() != "" {
		p.files = append(p.files, picture("best.png", scenes[1]))
		return []discord.Message{p.message()}
	}
	return []discord.Message{p.message(), page{display: display, above: bold(scenes[1].Caption), scene: scenes[1]}.message()}
}

func (c Check) mark() string {
	switch {
	case c.Verdict == solver.Correct:
		return "✅"
	case c.isRightByOtherRule():
		return "⚠️"
	default:
		return "❌"
	}
}

func (c Check) buttons() [][]discord.Button {
	var row []discord.Button
	for _, replay := range c.Replays() {
		label := "Watch"
		if c.isWrongRoute() && replay.Route == "" {
			label = "Watch best"
		}
		row = append(row, replay.button(label))
	}
	if row == nil {
		return nil
	}
	return [][]discord.Button{row}
}
