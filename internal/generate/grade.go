package generate

import (
	"mazebot/maze"
	"mazebot/solver"
)

// Grading describes how a member's own maze plays.
type Grading struct {
	Level    Level // the level that it plays like, by the moves in its best route
	DeadEnds bool  // the ball can rest somewhere from which the hole is lost
	Decoy    bool  // a route with fewer moves than the best rolls further
}

// Grade describes a solvable maze under its own rule. It is meant for boards that people play,
// up to 30×30: its time grows with the resting cells times the moves.
func Grade(m maze.Maze) Grading {
	best, stops := solver.Solve(m), newNetwork(m)
	return Grading{
		Level:    levelOf(len(best.Path)),
		DeadEnds: stops.hasDeadEnd(),
		Decoy:    stops.longestRoute(len(best.Path)-1) > max(best.Distance, 0),
	}
}

func levelOf(moves int) Level {
	for _, level := range Levels {
		if moves <= recipes[level].maxMoves {
			return level
		}
	}
	return Expert
}

// network is the moves between the cells where the ball can rest, listed by the cell where they end.
type network struct {
	into [][]link
}

// link is a move from another of a network's cells.
type link struct{ from, cells int }

// The first two cells of a network.
const (
	holeNode = iota
	ballNode
)

func newNetwork(m maze.Maze) network {
	if m.Ball() == m.Hole() {
		return network{into: make([][]link, 1)}
	}
	cells := []maze.Cell{holeNode: m.Hole(), ballNode: m.Ball()}
	nodes := map[maze.Cell]int{m.Hole(): holeNode, m.Ball(): ballNode}
	into := make([][]link, len(cells))
	for from := ballNode; from < len(cells); from++ {
		for _, d := range maze.Directions {
			end, rolled := m.Roll(cells[from], d)
			if rolled == 0 {
				continue
			}
			to, known := nodes[end]
			if !known {
				to = len(cells)
				nodes[end], cells, into = to, append(cells, end), append(into, nil)
			}
			into[to] = append(into[to], link{from: from, cells: rolled})
		}
	}
	return network{into: into}
}

func (n network) hasDeadEnd() bool {
	leadsToHole := make([]bool, len(n.into))
	leadsToHole[holeNode] = true
	queue := []int{holeNode}
	for i := 0; i < len(queue); i++ {
		for _, l := range n.into[queue[i]] {
			if !leadsToHole[l.from] {
				leadsToHole[l.from] = true
				queue = append(queue, l.from)
			}
		}
	}
	return len(queue) < len(n.into)
}

// longestRoute is the furthest that a route of at most maxMoves rolls, or 0 if there is none.
// Counting moves would not do: a route with fewer of them may tie with the best.
func (n network) longestRoute(maxMoves int) int {
	// furthest is by starting cell, for the moves allowed so far.
	furthest, next := make([]int, len(n.into)), make([]int, len(n.into))
	longest := 0
	for range maxMoves {
		for to, links := range n.into {
			if to != holeNode && furthest[to] == 0 {
				continue
			}
			for _, l := range links {
				next[l.from] = max(next[l.from], furthest[to]+l.cells)
			}
		}
		copy(furthest, next)
		longest = furthest[ballNode]
	}
	return longest
}
