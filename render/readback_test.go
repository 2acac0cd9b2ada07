package render

import (
	"testing"

	"mazebot/maze"
	"mazebot/maze/paste"
)

func TestBoardsReadBackAsTheSameMaze(t *testing.T) {
	rng := seeded(2)
	for range 300 {
		s := randomScene(rng, 12)
		s.Maze = s.Maze.WithRule(maze.Drop) // a board does not show its rule
		want := s.Maze
		if s.Rolled {
			want = want.After(s.Path)
		}
		for _, board := range []string{Text(s), Emoji(s)} {
			var read []maze.Maze
			for reading, err := range paste.Read(t.Context(), board) {
				if err != nil {
					t.Fatalf("%v in\n%s", err, board)
				}
				read = append(read, reading.Maze)
			}
			if len(read) != 1 || read[0] != want {
				t.Fatalf("read %v from\n%s", read, board)
			}
		}
	}
}
