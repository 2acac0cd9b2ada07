package generate

import (
	"math/rand/v2"

	"mazebot/maze"
)

// Every level fits one flat frame with walls all round, so a draft is a plain value and makes no garbage.
const (
	stride = 16
	spots  = 256
)

// spot is an index into the frame. It cannot be out of range, which spares the searches their bounds checks.
type spot = uint8

// steps go down, left, right and up. Adding a spot wraps round, so the large ones subtract.
var steps = [4]spot{stride, spots - 1, 1, spots - stride}

func spotOf(c maze.Cell) spot { return spot((c.Row+1)*stride + c.Col + 1) }

func cellOf(at spot) maze.Cell { return maze.Cell{Row: int(at/stride) - 1, Col: int(at%stride) - 1} }

// draft is a puzzle in the making: walls and a hole, but no ball yet.
type draft struct {
	rows, cols int
	open       [spots]bool
	walls      int
	hole       spot
}

// newDraft scatters the hole and up to as many walls as the recipe allows.
func newDraft(rng *rand.Rand, r recipe) draft {
	d := draft{rows: r.rows, cols: r.cols}
	for row := range r.rows {
		for col := range r.cols {
			d.open[spotOf(maze.Cell{Row: row, Col: col})] = true
		}
	}
	d.hole = d.anywhere(rng)
	for range r.maxWalls() {
		d.addWall(d.anywhere(rng))
	}
	return d
}

func (d *draft) anywhere(rng *rand.Rand) spot {
	return spotOf(maze.Cell{Row: rng.IntN(d.rows), Col: rng.IntN(d.cols)})
}

// addWall builds a wall if it can, and reports whether it did.
func (d *draft) addWall(at spot) bool {
	if !d.open[at] || at == d.hole {
		return false
	}
	d.open[at] = false
	d.walls++
	return true
}

// mutate adds or removes a wall, and reports whether anything changed. At the limit, a new wall replaces an old one.
func (d *draft) mutate(rng *rand.Rand, maxWalls int) bool {
	at := d.anywhere(rng)
	if !d.open[at] {
		d.removeWall(at)
		return true
	}
	if !d.addWall(at) {
		return false
	}
	if d.walls > maxWalls {
		d.removeWall(d.nthWall(rng.IntN(d.walls)))
	}
	return true
}

func (d *draft) removeWall(at spot) {
	d.open[at] = true
	d.walls--
}

func (d *draft) nthWall(n int) spot {
	for row := 0; ; row++ {
		for col := range d.cols {
			if at := spotOf(maze.Cell{Row: row, Col: col}); !d.open[at] {
				if n == 0 {
					return at
				}
				n--
			}
		}
	}
}

// stops reports whether a ball that comes to at by step goes no further.
func (d *draft) stops(at, step spot) bool { return !d.open[at+step] || at == d.hole }

// holds reports whether a ball can set off from at, or roll through it.
func (d *draft) holds(at spot) bool { return d.open[at] && at != d.hole }

func (d *draft) withBall(ball spot) maze.Maze {
	isWall := func(c maze.Cell) bool { return !d.open[spotOf(c)] }
	return mustMaze(d.rows, d.cols, isWall, cellOf(ball), cellOf(d.hole))
}
