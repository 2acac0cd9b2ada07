package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"mazebot/internal/generate"
	"mazebot/render"
	"mazebot/solver"
)

type generateCommand struct {
	Level string  `default:"easy" placeholder:"easy|medium|hard|expert" help:"How hard. By default easy."`
	Seed  *uint64 `placeholder:"N" help:"The first puzzle's seed; the next ones count up from it. Random if left out."`
	Count int     `default:"1" placeholder:"N" help:"How many."`
	JSON  bool    `help:"Print a line of JSON for each puzzle, with its answer."`
}

func (c generateCommand) Run(t *terminal) error {
	level, err := generate.ParseLevel(c.Level)
	if err != nil {
		return err
	}
	if c.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	first := uint64(rand.Uint32()) // short enough to type again
	if c.Seed != nil {
		first = *c.Seed
	}
	for i := range uint64(c.Count) {
		m := generate.Maze(rand.New(rand.NewPCG(first+i, 0)), level)
		best := solver.Solve(m)
		if c.JSON {
			err = t.printJSON(struct {
				solved
				Level generate.Level `json:"level"`
				Seed  uint64         `json:"seed"`
			}{solvedOf(m, best), level, first + i})
		} else {
			if i > 0 {
				fmt.Fprintln(t.out)
			}
			_, err = fmt.Fprintf(t.out, "%s, seed %d, par %d\n%s\n", level, first+i, best.Distance, render.Text(render.Scene{Maze: m}))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
