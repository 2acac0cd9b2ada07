package solver

import (
	"slices"

	"mazebot/maze"
)

// search is a breadth-first search over (cell, heading), one cell a step.
//
// A resting ball sets off in the order d, l, r, u, and at equal distance no route is a prefix of another.
// So each frontier is already in alphabetical order, the first ball to take an exit has the best route to it,
// and the first to finish has the answer. Each exit is taken once, which makes the search linear.
type search struct {
	squares    []square
	steps      [headings]int
	ball, hole int
	drops      bool
}

// smallFrontier is enough room for a random 100×100 maze, whose frontiers then stay on the stack.
const smallFrontier = 512

func newSearch(m maze.Maze) search {
	index := func(c maze.Cell) int { return c.Row*m.Cols() + c.Col }
	return search{
		squares: squaresOf(m),
		steps:   stepsFor(m.Cols()),
		ball:    index(m.Ball()),
		hole:    index(m.Hole()),
		drops:   m.Rule() == maze.Drop,
	}
}

// run gives the first ball to finish and how far it rolled, which is -1 if none does.
func (s *search) run() (arrival roller, distance int) {
	var first, second [smallFrontier]roller
	frontier, spare := s.setOff(first[:0]), second[:]
	for distance = 1; len(frontier) > 0; distance++ {
		count := 0
		for _, r := range frontier {
			at, h := r.at(), r.heading()
			q := s.squares[at]
			if at == s.hole && (s.drops || q.wall(h) == 1) {
				return r, distance
			}
			// Whether a ball stops, and which exits are left, is as good as random. Branching on either
			// costs more than the arithmetic: write all four balls, and keep those whose exit is open.
			exits := (1<<h | allExits*q.wall(h)) &^ q
			s.squares[at] = q | exits*exitMarks[h]
			if count+int(headings) > len(spare) {
				spare = append(spare, make([]roller, len(spare))...)
			}
			spare[count] = rolling(at+s.steps[down], down)
			count += int(exits >> down & 1)
			spare[count] = rolling(at-1, left)
			count += int(exits >> left & 1)
			spare[count] = rolling(at+1, right)
			count += int(exits >> right & 1)
			spare[count] = rolling(at+s.steps[up], up)
			count += int(exits >> up & 1)
		}
		frontier, spare = spare[:count], frontier[:cap(frontier)]
	}
	return 0, -1
}

// setOff takes every exit from the start.
func (s *search) setOff(frontier []roller) []roller {
	for h := range headings {
		if s.squares[s.ball].wall(h) == 0 {
			frontier = append(frontier, rolling(s.ball+s.steps[h], h))
		}
	}
	s.squares[s.ball] |= allExits
	return frontier
}

// pathTo walks back from arrival to the start. A move begins wherever the heading changed.
func (s *search) pathTo(arrival roller) maze.Path {
	h := arrival.heading()
	letters := append(make([]byte, 0, 128), byte(maze.Directions[h]))
	for at := arrival.at() - s.steps[h]; at != s.ball; at -= s.steps[h] {
		if origin := s.squares[at].origin(h); origin != h {
			h = origin
			letters = append(letters, byte(maze.Directions[h]))
		}
	}
	slices.Reverse(letters)
	return maze.Path(letters)
}
