package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// padOrder is the order of the arrows under a board.
var padOrder = [4]maze.Direction{maze.Left, maze.Up, maze.Down, maze.Right}

// Board is a member's own view of a round.
type Board struct {
	game.Round
	Open   bool          // a finish now would be ranked
	Missed maze.Path     // a typed route that has just failed to finish
	Resume game.PuzzleID // an earlier practice round to offer
}

// Message draws the board with its buttons.
func (b Board) Message() discord.Message {
	run, onward := b.Run(), b.Onward()
	var hint maze.Direction
	if b.HintedHere() && onward.Path != "" {
		hint = onward.Path.Move(0)
	}
	status := lines(
		dotted(par(b.Puzzle), "Rolled "+count(run.Distance, "cell"), b.costs()),
		onlyIf(b.Attempt.Turn == 0, rules(b.Puzzle.Maze)),
		b.missNote(),
		onlyIf(hint != 0, fmt.Sprintf("💡 Hint: roll %v.", hint)),
		onlyIf(!onward.Possible(), "🚧 The "+goal(b.Puzzle.Maze)+" can no longer be reached from here. Undo or Reset."),
		onlyIf(!run.Finished && run.Moves >= game.MaxRolls, "That is the most rolls that one go can have. Undo or Reset."),
		onlyIf(run.Finished, b.finishNote(run)),
	)
	return page{
		display: b.Display,
		above:   lines("**"+heading(b.Puzzle)+"**", b.standing(), RuleNote(b.Puzzle.Maze)),
		scene:   b.scene(run),
		// Under the board, so that a line more or less does not move the board away from the eye.
		below:   lines(status, onlyIf(b.Display == game.TextDisplay, b.spoken(run)), onlyIf(b.Display != game.TextDisplay, b.recentMoves())),
		buttons: [][]discord.Button{b.pad(hint), b.tools(run, onward)},
	}.message()
}

// scene shows the whole route once it is finished, and until then only the last roll, so that the ball stands out.
func (b Board) scene(run maze.Run) render.Scene {
	m, path := b.Puzzle.Maze, b.Attempt.Path
	if run.Finished || path == "" {
		return render.Scene{Maze: m, Path: path}
	}
	return render.Scene{Maze: m.After(path[:len(path)-1]), Path: path[len(path)-1:], Rolled: true}
}

func (b Board) recentMoves() string {
	const most = 12
	path := b.Attempt.Path
	return onlyIf(path != "", "Your rolls: "+onlyIf(len(path) > most, "… ")+render.Arrows(path[max(0, len(path)-most):]))
}

func (b Board) standing() string {
	switch {
	case !b.Puzzle.Kind.Traits().Ranked:
		return ""
	case !b.Open:
		return "This puzzle has closed, so this round is unranked."
	case b.Puzzle.Unranked() == b.Attempt.User:
		return "It's your own maze, so you are unranked."
	}
	return "Closes " + relative(b.Puzzle.ClosesAt)
}

func (b Board) costs() string {
	return onlyIf(b.Attempt.Penalty() > 0, fmt.Sprintf("−%d for %s", b.Attempt.Penalty(), charges(b.Attempt)))
}

// charges lists what an attempt is charged for.
func charges(a game.Attempt) string {
	return joinWith(" and ", []string{
		onlyIf(a.TakenBack > 0, count(a.TakenBack, "roll")+" taken back"),
		onlyIf(len(a.Hinted) > 0, count(len(a.Hinted), "hint")),
	})
}

func (b Board) missNote() string {
	if b.Missed == "" {
		return ""
	}
	run := b.Puzzle.Maze.Replay(b.Missed)
	how := "it stops at " + place(run.End)
	if run.Finished {
		how = "it has over " + count(game.MaxRolls, "move")
	} else if run.Moves < len(b.Missed) {
		how = fmt.Sprintf("move %d is blocked", run.Moves+1)
	}
	return "✏\uFE0F Your typed route doesn't finish: " + how + ". That counts as a roll taken back."
}

func (b Board) finishNote(run maze.Run) string {
	over, score := run.Distance-b.Puzzle.Par, b.Score()
	note := fmt.Sprintf("🏆 **%s**, at par!", count(score, "point"))
	if over > 0 {
		note = fmt.Sprintf("⛳ **%s**, %s over par. Another go takes back %s.", count(score, "point"), count(over, "cell"), count(run.Moves, "roll"))
	}
	return lines(note, onlyIf(b.Attempt.Best > score, "Your best finish still counts: "+count(b.Attempt.Best, "point")+"."))
}

// spoken describes the position for a screen reader.
func (b Board) spoken(run maze.Run) string {
	m := b.Puzzle.Maze
	text := fmt.Sprintf("The maze has %s and %s, counted from 0. The ball is at %s. The %s is at %s.",
		count(m.Rows(), "row"), count(m.Cols(), "column"), place(run.End), goal(m), place(m.Hole()))
	if run.Finished {
		return text
	}
	for _, d := range padOrder {
		switch to, cells := m.Roll(run.End, d); {
		case cells == 0:
			text += fmt.Sprintf("\n%s: blocked.", capital(d.String()))
		case to == m.Hole():
			text += fmt.Sprintf("\n%s: %s, into the %s.", capital(d.String()), count(cells, "cell"), goal(m))
		default:
			text += fmt.Sprintf("\n%s: %s, stops at %s.", capital(d.String()), count(cells, "cell"), place(to))
		}
	}
	return text
}

func (b Board) pressID(action string) string {
	return routeID(PressRoute, b.Puzzle.ID, b.Attempt.User, b.Attempt.Turn, action)
}

func (b Board) pad(hint maze.Direction) []discord.Button {
	var pad []discord.Button
	for _, d := range padOrder {
		button := discord.Button{ID: b.pressID(string(rune(d))), Emoji: d.Arrow().Emoji(), Style: discord.Blue, Disabled: !b.CanRoll(d)}
		if d == hint {
			button.Style = discord.Green
		}
		button.Label = onlyIf(b.Display == game.TextDisplay, capital(d.String()))
		pad = append(pad, button)
	}
	return pad
}

func (b Board) tools(run maze.Run, onward solver.Solution) []discord.Button {
	p, user := b.Puzzle, b.Attempt.User
	var tools []discord.Button
	if run.Finished {
		if run.Distance > p.Par {
			tools = append(tools, discord.Button{ID: b.pressID(ResetAction), Label: "Another go", Style: discord.Blue})
		}
		return append(tools,
			discord.Button{ID: routeID(NewRoute, p.Level, user), Label: "New puzzle"},
			discord.Button{ID: routeID(ShareRoute, p.ID, user), Label: "Share", Style: discord.Green, Disabled: b.Attempt.Shared})
	}
	tools = []discord.Button{
		{ID: b.pressID(UndoAction), Label: "Undo", Disabled: run.Moves == 0},
		{ID: b.pressID(ResetAction), Label: "Reset", Disabled: run.Moves == 0},
		{ID: b.pressID(HintAction), Label: "Hint", Disabled: !onward.Possible()},
		{ID: routeID(TypeRoute, p.ID, user, b.Attempt.Turn), Label: "Type route"},
	}
	if b.Resume != 0 {
		tools = append(tools, discord.Button{ID: routeID(PressRoute, b.Resume, user, 0, ShowAction), Label: "Resume last round"})
	}
	return tools
}
