package render

import (
	"fmt"
	"slices"
	"strings"

	"mazebot/maze"
)

// Words says all that a drawing of the scene shows, for someone who listens: the ball and the hole,
// every wall row by row, each roll of the route, and where the ball can stop if the scene has Reach.
// It is plain lines with no markup, and grows with the maze and the route.
func Words(s Scene) string {
	m, run := s.Maze, s.Maze.Replay(s.Path)
	ball, goal := m.Ball(), "hole"
	if s.Rolled {
		ball = run.End
	}
	if m.Rule() == maze.Stop {
		goal = "goal"
	}
	lines := []string{
		fmt.Sprintf("The top left is row 0, column 0, and the bottom right is %s.", place(maze.Cell{Row: m.Rows() - 1, Col: m.Cols() - 1})),
		fmt.Sprintf("The ball is at %s. The %s is at %s.", place(ball), goal, place(m.Hole())),
	}
	built := func(c maze.Cell) bool { return slices.Contains(s.Built, c) }
	lines = append(lines, listCells(m, "Walls", func(c maze.Cell) bool { return !m.Open(c) && !built(c) }))
	if len(s.Built) > 0 {
		lines = append(lines, listCells(m, "Added walls", built))
	}
	if s.Reach != nil {
		lines = append(lines, listCells(m, "Places where the ball can stop", s.Reach.Rests))
	}
	if run.Moves > 0 {
		lines = append(lines, routeInWords(m, s.Path))
	}
	return strings.Join(lines, "\n")
}

func place(c maze.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row, c.Col) }

func span(first, last int) string {
	switch last - first {
	case 0:
		return fmt.Sprint(first)
	case 1:
		return fmt.Sprintf("%d, %d", first, last)
	default:
		return fmt.Sprintf("%d to %d", first, last)
	}
}

// listCells gives a title, then a line for each row that has any of the cells.
func listCells(m maze.Maze, title string, has func(maze.Cell) bool) string {
	var lines []string
	for row := range m.Rows() {
		var spans []string
		for col := 0; col < m.Cols(); col++ {
			first := col
			for col < m.Cols() && has(maze.Cell{Row: row, Col: col}) {
				col++
			}
			if col > first {
				spans = append(spans, span(first, col-1))
			}
		}
		if len(spans) > 0 {
			lines = append(lines, fmt.Sprintf("Row %d: %s.", row, strings.Join(spans, ", ")))
		}
	}
	if len(lines) == 0 {
		return title + ": none."
	}
	return title + ", as the columns in each row:\n" + strings.Join(lines, "\n")
}

// routeInWords names only the number that each roll changes.
func routeInWords(m maze.Maze, path maze.Path) string {
	var rolls []string
	for leg := range m.Legs(path) {
		if leg.From.Row == leg.To.Row {
			rolls = append(rolls, fmt.Sprintf("%s to column %d", leg.Direction, leg.To.Col))
		} else {
			rolls = append(rolls, fmt.Sprintf("%s to row %d", leg.Direction, leg.To.Row))
		}
	}
	return fmt.Sprintf("Route from %s: %s.", place(m.Ball()), strings.Join(rolls, ", "))
}
