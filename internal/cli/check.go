package cli

import (
	"errors"
	"fmt"
	"strings"

	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/solver"
)

type checkCommand struct {
	Answer string    `arg:"" help:"The route in letters, words or arrows, or impossible."`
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
	m, answer, err := c.read(t)
	if err != nil {
		t.complain(err)
		return exitError(exitInput)
	}
	j := solver.Judge(m, answer.Path, answer.Impossible)
	scenes, explanation := view.Comparison(m, answer, j), view.Explanation(m, answer, j)
	if err := c.Flags.draw(1, scenes...); err != nil {
		return err
	}
	if c.Flags.JSON {
		given := string(answer.Path)
		if answer.Impossible {
			given = maze.Impossible
		}
		err = t.printJSON(checked{j.Verdict, given, j.Run.Distance, j.Move, strings.ReplaceAll(explanation, "\n", " "), solvedOf(m, j.Best)})
	} else {
		t.printLines(string(j.Verdict), explanation, view.RuleNote(m))
		for _, scene := range scenes {
			t.printLines("\n"+scene.Caption+":", board(scene))
		}
		fmt.Fprintf(t.out, "\nBest: %q (%s)\n", j.Best, view.Summary(m, j.Best, ", "))
	}
	if err == nil && j.Verdict != solver.Correct {
		return exitError(exitFailure)
	}
	return err
}

func (c checkCommand) read(t *terminal) (only maze.Maze, answer maze.Answer, err error) {
	if answer, err = maze.ParseAnswer(c.Answer); err != nil {
		return only, answer, err
	}
	for m, err := range c.Flags.mazes(t, c.File) {
		if err != nil {
			return only, answer, err
		}
		if only != (maze.Maze{}) {
			return only, answer, errors.New("there is more than one maze, and an answer is checked against a single one")
		}
		only = m
	}
	return only, answer, nil
}
