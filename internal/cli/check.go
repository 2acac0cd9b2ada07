package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

type checkCommand struct {
	Answer string    `arg:"" help:"A route in letters, words or arrows, or impossible; a distance or -1; or true or false."`
	File   string    `arg:"" optional:"" help:"A text file with one maze. Standard input if left out."`
	Flags  mazeFlags `embed:""`
}

type checked struct {
	Verdict        solver.Verdict `json:"verdict"`
	Answer         string         `json:"answer"`
	AnswerDistance int            `json:"answer_distance"`
	Move           int            `json:"move,omitempty"`
	Explanation    string         `json:"explanation"`
	solved
}

// Run succeeds only for a correct answer.
func (c checkCommand) Run(t *terminal) error {
	check, err := c.read(t)
	if err != nil {
		t.complain(err)
		return exitError(exitInput)
	}
	if err := c.Flags.draw(1, check.Scenes()...); err != nil {
		return err
	}
	if c.Flags.JSON {
		if err := t.printJSON(checkedOf(check)); err != nil {
			return err
		}
	} else {
		printCheck(t, check)
	}
	if check.Verdict != solver.Correct {
		return exitError(exitFailure)
	}
	return nil
}

func (c checkCommand) read(t *terminal) (view.Check, error) {
	answer, err := paste.ParseAnswer(c.Answer)
	if err != nil {
		return view.Check{}, err
	}
	var readings []paste.Reading
	for reading, err := range c.Flags.mazes(t, c.File) {
		if err != nil {
			return view.Check{}, err
		}
		if readings = append(readings, reading); len(readings) > 1 {
			return view.Check{}, errors.New("there is more than one maze, and an answer is checked against a single one")
		}
	}
	return view.NewCheck(readings[0], answer), nil
}

func printCheck(t *terminal, check view.Check) {
	t.printLines(string(check.Verdict), check.Explanation(), view.Returns(check.Maze, check.Best), view.RuleNote(check.Maze))
	for _, scene := range check.Scenes() {
		t.printLines("\n"+scene.Caption+":", board(scene))
	}
	fmt.Fprintf(t.out, "\nBest: %q (%s)\n", check.Best, view.Summary(check.Maze, check.Best, ", "))
	t.printLines(check.Advice())
}

func checkedOf(check view.Check) checked {
	line := checked{
		Verdict: check.Verdict, AnswerDistance: check.Run.Distance, Move: check.Move,
		Explanation: strings.ReplaceAll(check.Explanation(), "\n", " "), solved: solvedOf(check.Maze, check.Best),
	}
	switch answer := check.Answer; answer.Kind {
	case paste.PathAnswer:
		line.Answer = string(answer.Path)
	case paste.ImpossibleAnswer:
		line.Answer = maze.Impossible
	case paste.DistanceAnswer:
		line.Answer, line.AnswerDistance = strconv.Itoa(answer.Distance), answer.Distance
	case paste.ReachableAnswer:
		line.Answer = strconv.FormatBool(answer.Reachable)
	}
	return line
}

// allowMinusOne keeps the answer -1 from being taken for a flag, by spelling it with a minus sign, which answers may have.
func allowMinusOne(args []string) []string {
	at := slices.Index(args, "-1")
	if at < 0 || args[0] != "check" {
		return args
	}
	return slices.Replace(slices.Clone(args), at, at+1, "−1")
}
