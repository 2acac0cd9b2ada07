package maze_test

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		name, board string
		rule        maze.Rule
		direction   maze.Direction
		to          maze.Cell
		cells       int
	}{
		{"stops at a wall", "B..#H", maze.Drop, maze.Right, maze.Cell{Col: 2}, 2},
		{"stops at the edge", "H. .. .B", maze.Drop, maze.Up, maze.Cell{Col: 1}, 2},
		{"drops in mid-roll", "B . H .", maze.Drop, maze.Down, maze.Cell{Row: 2}, 2},
		{"rolls over the goal under Stop", ".H.B", maze.Stop, maze.Left, maze.Cell{}, 3},
		{"is blocked", "B#H", maze.Drop, maze.Right, maze.Cell{}, 0},
		{"stays in the hole", "!..", maze.Drop, maze.Right, maze.Cell{}, 0},
		{"takes a stray letter as blocked", "B.H", maze.Drop, 'x', maze.Cell{}, 0},
	} {
		m := mazetest.Draw(c.board).WithRule(c.rule)
		if to, cells := m.Roll(m.Ball(), c.direction); to != c.to || cells != c.cells {
			t.Errorf("%s: rolled %d cells to %v, want %d to %v", c.name, cells, to, c.cells, c.to)
		}
	}
}

func TestReplay(t *testing.T) {
	m := mazetest.Draw("B.. #.. .H.")
	for path, want := range map[maze.Path]maze.Run{
		"":     {},
		"r":    {End: maze.Cell{Col: 2}, Distance: 2, Moves: 1},
		"rud":  {End: maze.Cell{Col: 2}, Distance: 2, Moves: 1},
		"rdl":  {End: m.Hole(), Distance: 5, Moves: 3, Finished: true},
		"rdlu": {End: m.Hole(), Distance: 5, Moves: 3, Finished: true},
	} {
		if got := m.Replay(path); got != want || m.After(path).Ball() != want.End {
			t.Errorf("Replay(%q) = %+v, want %+v", path, got, want)
		}
	}
	if got, want := m.WithRule(maze.Stop).Replay("rdl"), (maze.Run{End: maze.Cell{Row: 2}, Distance: 6, Moves: 3}); got != want {
		t.Errorf("under Stop, got %+v, want %+v", got, want)
	}
}
