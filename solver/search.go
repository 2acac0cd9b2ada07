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
	fans       [allExits + 1]fan // by set of exits
	ball, hole int
	drops      bool
}

// maxFan is the most balls that one can become: it only turns at a wall, which closes the fourth exit.
const maxFan = 3

// fan is the balls that leave cell 0 by a set of exits, in alphabetical order. Adding a cell moves them there.
type fan struct {
	balls [maxFan]roller
	count uint32
}

// smallFrontier is enough room for a random 100×100 maze, whose frontiers then stay on the stack.
const smallFrontier = 1024

func newSearch(m maze.Maze) search {
	index := func(c maze.Cell) int { return c.Row*m.Cols() + c.Col }
	s := search{
		squares: squaresOf(m),
		steps:   stepsFor(m.Cols()),
		ball:    index(m.Ball()),
		hole:    index(m.Hole()),
		drops:   m.Rule() == maze.Drop,
	}
	for exits := range allExits {
		f := &s.fans[exits]
		for h := range headings {
			if exits>>h&1 == 1 {
				f.balls[f.count] = rolling(s.steps[h], h)
				f.count++
			}
		}
	}
	return s
}

// run gives the first ball to finish and how far it rolled, which is -1 if none does.
func (s *search) run() (arrival roller, distance int) {
	var first, second [smallFrontier]roller
	frontier, spare := s.setOff(first[:0]), second[:]
	for distance = 1; len(frontier) > 0; distance++ {
		if room := maxFan * len(frontier); room > len(spare) {
			spare = make([]roller, 2*room)
		}
		count, finished := s.advance(frontier, spare)
		if finished {
			return spare[0], distance
		}
		frontier, spare = spare[:count], frontier[:cap(frontier)]
	}
	return 0, -1
}

// advance moves every ball of the frontier on by one cell, into next, and counts them.
// If one has finished instead, it alone is left in next.
func (s *search) advance(frontier, next []roller) (count int, finished bool) {
	squares := s.squares
	for _, r := range frontier {
		at, h := r.at(), r.heading()
		q := squares[at]
		if at == s.hole && (s.drops || q.walled(h)) {
			next[0] = r
			return 1, true
		}
		// Whether a ball stops, and which exits are left, is as good as random. Branching on either
		// costs more than looking it up, writing a full fan and keeping only the balls that count.
		marks := visitMarks[byte(q)][h]
		squares[at] = q | marks
		f, cell := &s.fans[marks&allExits], rolling(at, 0)
		next[count+2] = cell + f.balls[2]
		next[count+1] = cell + f.balls[1]
		next[count] = cell + f.balls[0]
		count += int(f.count)
	}
	return count, false
}

// setOff takes every exit from the start.
func (s *search) setOff(frontier []roller) []roller {
	for h := range headings {
		if !s.squares[s.ball].walled(h) {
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
