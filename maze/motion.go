package maze

import "fmt"

// Rule says what counts as reaching the hole.
type Rule uint8

const (
	// Drop is LeetCode 499: the ball drops when it passes over the hole.
	Drop Rule = iota
	// Stop is LeetCode 490 and 505: the ball must come to rest on the goal.
	Stop
)

func (r Rule) String() string { return [...]string{Drop: "drop", Stop: "stop"}[r] }

// ParseRule is the inverse of Rule.String.
func ParseRule(name string) (Rule, error) {
	for _, rule := range []Rule{Drop, Stop} {
		if rule.String() == name {
			return rule, nil
		}
	}
	return Drop, fmt.Errorf("the rule is drop or stop, not %q", name)
}

// Direction is one move, held as its letter in a path string.
type Direction byte

// The four moves.
const (
	Down  Direction = 'd'
	Left  Direction = 'l'
	Right Direction = 'r'
	Up    Direction = 'u'
)

// Directions lists the moves alphabetically, which is the order that settles ties.
var Directions = [4]Direction{Down, Left, Right, Up}

func (d Direction) String() string {
	switch d {
	case Down:
		return "down"
	case Left:
		return "left"
	case Right:
		return "right"
	case Up:
		return "up"
	}
	return fmt.Sprintf("Direction(%q)", byte(d))
}

// Step gives the neighbour of c in direction d, which may lie outside the grid.
func (c Cell) Step(d Direction) Cell {
	switch d {
	case Down:
		c.Row++
	case Left:
		c.Col--
	case Right:
		c.Col++
	case Up:
		c.Row--
	default:
		return Cell{-1, -1} // no grid holds it, so a stray letter is a blocked move
	}
	return c
}

// Roll moves the ball until a wall stops it or, under Drop, the hole swallows it.
// A blocked move rolls over 0 cells.
func (m Maze) Roll(from Cell, d Direction) (to Cell, cells int) {
	to = from
	for (m.rule != Drop || to != m.hole) && m.Open(to.Step(d)) {
		to = to.Step(d)
		cells++
	}
	return to, cells
}
