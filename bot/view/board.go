package view

import (
	"fmt"
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// Board is a member's own view of a round.
type Board struct {
	game.Round
	Open         bool           // the puzzle has not closed
	Paused       bool           // it is the latest daily only because the daily is paused
	AskedForHint bool           // Hint has just been pressed
	Missed       maze.Path      // a typed route that has just failed to finish
	Resume       game.PuzzleID  // an earlier practice round to offer
	Progress     *game.Progress // set for a finish of the open daily
	Refused      error          // why the rules did not allow the move that was just asked for
	Outdated     bool           // that move was asked for on an older board
}

// Message draws the board with its buttons.
func (b Board) Message() discord.Message { return presenterOf(b.Puzzle).board(b) }

func (rolling) board(b Board) discord.Message {
	var p page
	switch {
	case b.Attempt.GaveUp:
		p = b.answerPage()
	case b.Finished():
		p = b.finishPage()
	case b.Missed != "":
		p = b.missPage()
	default:
		p = b.playPage()
	}
	return b.framed(p)
}

// framed puts a page of any game under its heading, in the member's display.
func (b Board) framed(p page) discord.Message {
	paused := onlyIf(b.Paused, "The daily is paused in this server, so this is the latest one until a moderator resumes it.")
	p.display, p.above = b.Display, lines(bold(heading(b.Puzzle)), paused, b.standing(), RuleNote(b.Puzzle.Maze))
	if b.spoken() {
		// Someone who listens wants what has changed before they hear the whole map again.
		p.above, p.below = lines(p.above, p.below), ""
	}
	return p.message()
}

func (b Board) spoken() bool { return b.Display == game.TextDisplay }

func (b Board) standing() string {
	switch eligibility := b.Eligibility(); {
	case eligibility == game.NoContest:
		return ""
	case !b.Open:
		return "This puzzle has closed, so this round is unranked."
	case eligibility == game.SecondAttempt:
		return "You played or posted this puzzle before you deleted your data, so this round is unranked."
	case eligibility == game.OwnChallenge:
		return "It's your own maze, so you are unranked."
	case eligibility == game.Excluded:
		return "This server leaves you out of its rankings. Closes " + relative(b.Puzzle.ClosesAt)
	}
	return "Closes " + relative(b.Puzzle.ClosesAt)
}

// playPage is a go that is under way.
func (b Board) playPage() page {
	m, run, onward := b.Puzzle.Maze, b.Run(), b.Onward()
	var hint game.Advice
	if (b.HintedHere() || b.AskedForHint) && onward.Path != "" {
		hint = b.Advice()
	}
	progress := lines(dotted("Rolled "+count(run.Distance, "cell"), par(b.Puzzle)), b.history())
	if run.Moves == 0 {
		progress = lines(rules(m), fmt.Sprintf("**Par is %s**: that is the shortest route, and earns %d points. A longer one earns under %d.",
			count(b.Puzzle.Par, "cell"), game.ParPoints, game.OverParPoints))
	}
	return page{
		scene: b.position(),
		below: lines(
			progress,
			advice(hint),
			onlyIf(!onward.Possible(), "🚧 The "+goal(m)+" can no longer be reached from here. Undo or Reset."),
			onlyIf(run.Moves >= game.MaxRolls, "That is the most rolls that one go can have. Undo or Reset."),
			b.choices(run),
			b.prices(onward),
			onlyIf(b.Attempt.Turn == 0 && b.Display == game.EmojiDisplay, small(discord.Link("display")+" has pictures, and words for screen readers.")),
		),
		buttons: b.controls(hint, onward),
	}
}

func advice(hint game.Advice) string {
	switch {
	case hint.Roll == 0:
		return ""
	case hint.TakeBack == 0:
		return fmt.Sprintf("💡 Hint: roll %v.", hint.Roll)
	}
	return fmt.Sprintf("💡 Hint: take back %s, then roll %v.", count(hint.TakeBack, "roll"), hint.Roll)
}

// position draws only the last roll, so that the ball stands out. In words, every roll is told.
func (b Board) position() render.Scene {
	m, path := b.Puzzle.Maze, b.Attempt.Path
	if path == "" || b.spoken() {
		return render.Scene{Maze: m, Path: path, Rolled: true}
	}
	return render.Scene{Maze: m.After(path[:len(path)-1]), Path: path[len(path)-1:], Rolled: true}
}

// history gives the latest rolls, each with how far it went.
func (b Board) history() string {
	const most = 5 // a phone's line
	legs := slices.Collect(b.Puzzle.Maze.Legs(b.Attempt.Path))
	var rolls []string
	for _, leg := range legs[max(0, len(legs)-most):] {
		if b.spoken() {
			rolls = append(rolls, fmt.Sprintf("%v %d", leg.Direction, leg.Cells))
		} else {
			rolls = append(rolls, leg.Direction.Arrow().Emoji()+number(leg.Cells))
		}
	}
	label := "Your rolls: "
	if len(legs) > most {
		label = "Last rolls: "
	}
	return label + strings.Join(rolls, onlyIf(b.spoken(), ",")+" ")
}

// choices tells someone who listens where each roll would lead, which others see at a glance.
func (b Board) choices(run maze.Run) string {
	if !b.spoken() {
		return ""
	}
	m := b.Puzzle.Maze
	text := "From " + place(run.End) + ":"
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

// prices says what each button would cost if it were pressed now, and what has been spent.
func (b Board) prices(onward solver.Solution) string {
	spent := b.Attempt.Penalty()
	undo, reset := b.Undo().Attempt.Penalty()-spent, b.Reset().Attempt.Penalty()-spent
	text := fmt.Sprintf("Undo costs %s, and Reset %s.", count(undo, "point"), count(reset, "point"))
	switch {
	case b.Attempt.TakenBack >= game.MaxTakenBack:
		text = "Undo and Reset are free now."
	case b.Attempt.Path == "":
		text = "Undo and Reset cost 1 point a roll."
	}
	switch {
	case !onward.Possible(), b.HintedHere():
	case b.HadNoChoice():
		text += " A hint is free here."
	default:
		text += fmt.Sprintf(" A hint costs %d.", game.HintCost)
	}
	return small(text + onlyIf(spent > 0, fmt.Sprintf(" So far you have spent %d, on %s.", spent, charges(b.Attempt))))
}

// charges lists what an attempt is charged for.
func charges(a game.Attempt) string {
	return joinWith(" and ", []string{
		onlyIf(a.TakenBack > 0, count(a.TakenBack, "roll")+" taken back"),
		onlyIf(len(a.Hinted) > 0, count(len(a.Hinted), "hint")),
	})
}

// missPage draws a typed route that does not finish, from the start.
func (b Board) missPage() page {
	m, onward := b.Puzzle.Maze, b.Onward()
	run := m.Replay(b.Missed)
	end := "at the ring"
	if b.spoken() {
		end = "at " + place(run.End)
	} else if run.End == m.Ball() {
		end = "at the start"
	}
	how := "stops short, " + end
	if run.Finished {
		how = "has over " + count(game.MaxRolls, "move")
	} else if run.Moves < len(b.Missed) {
		how = fmt.Sprintf("is stuck %s: move %d is blocked, as the ball cannot roll %v there", end, run.Moves+1, b.Missed.Move(run.Moves))
	}
	p := page{scene: render.Scene{Maze: m, Path: b.Missed}, below: "Your typed route " + how + ". That counts as one roll taken back."}
	if b.Attempt.Path != "" {
		// The ball is not where this drawing has it, so the arrows would mislead.
		p.buttons = [][]discord.Button{{{ID: b.pressID(ShowAction), Label: "Back to my rolls", Style: discord.Blue}, b.typeButton()}}
		return p
	}
	p.below, p.buttons = lines(p.below, b.prices(onward)), b.controls(game.Advice{}, onward)
	return p
}
