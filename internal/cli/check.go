package cli

import (
	"errors"
	"fmt"
	"strings"

	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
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
	j := solver.Judge(m, answer.Path, answer.Kind == paste.ImpossibleAnswer)
	scenes, explanation := view.Comparison(m, answer, j), view.Explanation(m, answer, j)
	if err := c.Flags.draw(1, scenes...); err != nil {
		return err
	}
	if c.Flags.JSON {
		given := string(answer.Path)
		if answer.Kind == paste.ImpossibleAnswer {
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

func (c checkCommand) read(t *terminal) (only maze.Maze, answer paste.Answer, err error) {
	if answer, err = paste.ParseAnswer(c.Answer); err != nil {
		return only, answer, err
	}
	if answer.Kind > paste.ImpossibleAnswer {
		return only, answer, view.ErrNotARoute
	}
	for reading, err := range c.Flags.mazes(t, c.File) {
		if err != nil {
			return only, answer, err
		}
		if only != (maze.Maze{}) {
			return only, answer, errors.New("there is more than one maze, and an answer is checked against a single one")
		}
		only = reading.Maze
	}
	return only, answer, nil
}
