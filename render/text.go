package render

import (
	"strings"

	"mazebot/maze"
)

// Emoji draws the scene as rows of emoji, with no newline after the last.
func Emoji(s Scene) string {
	return spell(s, func(b *strings.Builder, t maze.Tile) { b.WriteString(t.Emoji()) })
}

// Text draws the scene as rows of ASCII, with no newline after the last.
func Text(s Scene) string {
	return spell(s, func(b *strings.Builder, t maze.Tile) { b.WriteByte(t.Letter()) })
}

// Arrows spells the moves as emoji arrows.
func Arrows(p maze.Path) string {
	var b strings.Builder
	for i := range len(p) {
		b.WriteString(p.Move(i).Arrow().Emoji())
	}
	return b.String()
}

func spell(s Scene, write func(*strings.Builder, maze.Tile)) string {
	board, route := s.Maze, survey(s.Maze, s.Path)
	if s.Rolled {
		board = board.After(s.Path)
	}
	var b strings.Builder
	b.Grow(board.Rows() * (board.Cols() + 1))
	for row := range board.Rows() {
		if row > 0 {
			b.WriteByte('\n')
		}
		for col := range board.Cols() {
			c := maze.Cell{Row: row, Col: col}
			tile := board.Tile(c)
			if tile == maze.TileFloor {
				tile = route.at(c).tile()
			}
			if tile == maze.TileFloor && s.Reach != nil && s.Reach.Passes(c) {
				tile = maze.TileReached
			}
			write(&b, tile)
		}
	}
	return b.String()
}

// tile shows a turn as the way in which the ball last left it, so that following
// the arrows leads on towards the end of the route and not round a loop.
func (v visit) tile() maze.Tile {
	if v.leaves != 0 {
		return v.leaves.Arrow()
	}
	switch v.entered {
	case 0:
		return maze.TileFloor
	case headsDown:
		return maze.TileDown
	case headsUp:
		return maze.TileUp
	case headsLeft:
		return maze.TileLeft
	case headsRight:
		return maze.TileRight
	case horizontal:
		return maze.TileAcross
	case vertical:
		return maze.TileUpAndDown
	default:
		return maze.TileCrossing
	}
}
