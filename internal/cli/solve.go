package cli

import (
	"fmt"

	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/solver"
)

type solveCommand struct {
	File  string    `arg:"" optional:"" help:"A text file. Standard input if left out."`
	Flags mazeFlags `embed:""`
}

// Run answers every maze that can be read, and fails at the end if one could not.
func (c solveCommand) Run(t *terminal) (outcome error) {
	position := 0
	for m, err := range c.Flags.mazes(t, c.File) {
		if position++; err == nil {
			if err := c.answer(t, m, position); err != nil {
				return err
			}
			continue
		}
		if position > 1 {
			err = fmt.Errorf("maze %d: %w", position, err)
		}
		t.complain(err)
		outcome = exitError(exitInput)
	}
	return outcome
}

func (c solveCommand) answer(t *terminal, m maze.Maze, position int) error {
	best := solver.Solve(m)
	scene := view.BestScene(m, best)
	if err := c.Flags.draw(position, scene); err != nil {
		return err
	}
	if c.Flags.JSON {
		return t.printJSON(solvedOf(m, best))
	}
	if position > 1 {
		fmt.Fprintln(t.out)
	}
	fmt.Fprintln(t.out, best)
	t.printLines(board(scene), view.Summary(m, best, ", "), view.RuleNote(m))
	return nil
}
