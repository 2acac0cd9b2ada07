package solver

import (
	"slices"

	"mazebot/maze"
)

// Network is every position in which the ball can rest, and the rolls between them. It knows no rule of motion,
// but asks the maze for each roll, so it serves every kind of maze. Solve is quicker for one without gems.
type Network struct {
	maze     maze.Maze
	stops    []stop  // the start comes first
	numbers  []int32 // by slot: the stop's index plus one, or 0 where the ball cannot rest
	toFinish []int32 // by stop: the shortest distance, or noRoute
}

const noRoute = -1

// stop is a position in which the ball can rest.
type stop struct {
	row, col int16
	gems     maze.GemSet
	rolls    [headings]roll
	arrival  rollID // the first of the rolls that end here; each names the next
}

// roll is a move from a stop. It goes over 0 cells if it is blocked.
type roll struct {
	to, cells   int32
	nextArrival rollID
}

// rollID names a roll by its stop and heading.
type rollID int32

const noRoll rollID = -1

func (s *stop) position() maze.Position {
	return maze.Position{Cell: maze.Cell{Row: int(s.row), Col: int(s.col)}, Gems: s.gems}
}

// NewNetwork explores a maze under its own rule. It is meant for boards of a size to play:
// its time and memory double with each gem, and it follows every roll to its end.
func NewNetwork(m maze.Maze) *Network { return newNetwork(m, false) }

// newNetwork also has the rolls that leave the finish, if rollsOn is set.
func newNetwork(m maze.Maze, rollsOn bool) *Network {
	n := &Network{maze: m, numbers: make([]int32, m.Rows()*m.Cols()<<m.GemCount())}
	n.add(m.Start())
	for from := 0; from < len(n.stops); from++ {
		at := n.stops[from].position()
		if m.IsFinish(at) && !rollsOn {
			continue
		}
		for h, d := range maze.Directions {
			if end, cells := m.Roll(at, d); cells > 0 {
				to := n.add(end)
				n.stops[from].rolls[h] = roll{to: to, cells: int32(cells), nextArrival: n.stops[to].arrival}
				n.stops[to].arrival = rollID(from*int(headings) + h)
			}
		}
	}
	n.toFinish = n.distances(m.IsFinish, backwards)
	return n
}

func (n *Network) slot(p maze.Position) *int32 {
	return &n.numbers[(int(p.Gems)*n.maze.Rows()+p.Row)*n.maze.Cols()+p.Col]
}

// add gives the index of a position's stop, which it makes if it is new.
func (n *Network) add(p maze.Position) int32 {
	number := n.slot(p)
	if *number == 0 {
		if len(n.stops) == cap(n.stops) { // append alone grows a long slice by a quarter, and its copying would take a third of the time
			n.stops = slices.Grow(n.stops, max(64, len(n.stops)))
		}
		n.stops = append(n.stops, stop{row: int16(p.Row), col: int16(p.Col), gems: p.Gems, arrival: noRoll})
		*number = int32(len(n.stops))
	}
	return *number - 1
}

// indexOf gives the index of the stop at a position that the ball can rest in.
func (n *Network) indexOf(p maze.Position) int32 { return *n.slot(p) - 1 }

// course is the way in which a search follows the rolls.
type course bool

const (
	forwards  course = true
	backwards course = false
)

// distances gives, for each stop, the fewest cells from any source, or backwards to one, or noRoute. It searches breadth-first by distance.
func (n *Network) distances(isSource func(maze.Position) bool, way course) []int32 {
	distances := make([]int32, len(n.stops))
	// No roll is as long as the ring, so ring[d%len(ring)] can hold the stops that were found at distance d.
	ring, waiting := make([][]int32, max(n.maze.Rows(), n.maze.Cols())), 0
	found := func(at, distance int32) {
		if distances[at] != noRoute && distances[at] <= distance {
			return
		}
		distances[at] = distance
		level := &ring[int(distance)%len(ring)]
		*level = append(*level, at)
		waiting++
	}
	for i := range n.stops {
		if distances[i] = noRoute; isSource(n.stops[i].position()) {
			found(int32(i), 0)
		}
	}
	for distance := int32(0); waiting > 0; distance++ {
		level := &ring[int(distance)%len(ring)]
		for _, at := range *level {
			if distances[at] < distance {
				continue // a shorter way was found since
			}
			if way == forwards {
				for _, r := range &n.stops[at].rolls {
					if r.cells > 0 {
						found(r.to, distance+r.cells)
					}
				}
				continue
			}
			for id := n.stops[at].arrival; id != noRoll; {
				from := int32(id) / int32(headings)
				r := &n.stops[from].rolls[int32(id)%int32(headings)]
				found(from, distance+r.cells)
				id = r.nextArrival
			}
		}
		waiting, *level = waiting-len(*level), (*level)[:0]
	}
	return distances
}

// beginsShortest reports whether a roll from a stop is the first of a shortest route from there.
func (n *Network) beginsShortest(from int32, h heading) bool {
	r := n.stops[from].rolls[h]
	return r.cells > 0 && n.toFinish[r.to] != noRoute && n.toFinish[r.to]+r.cells == n.toFinish[from]
}

// isShortest is beginsShortest for a position and a direction.
func (n *Network) isShortest(from maze.Position, d maze.Direction) bool {
	return n.beginsShortest(n.indexOf(from), headingOf(d))
}

// Best is the best route from the start.
func (n *Network) Best() Solution { return n.Onward(n.maze.Start()) }

// Onward is the best route from a position that the ball can rest in. No route is a prefix of another,
// so taking the first letter that keeps it shortest, again and again, gives the first in the alphabet.
func (n *Network) Onward(from maze.Position) Solution {
	var letters []byte
	for at := n.indexOf(from); n.toFinish[at] > 0; {
		h := down
		for !n.beginsShortest(at, h) {
			h++
		}
		letters, at = append(letters, byte(maze.Directions[h])), n.stops[at].rolls[h].to
	}
	return Solution{Path: maze.Path(letters), Distance: int(n.toFinish[n.indexOf(from)])}
}
