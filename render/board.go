package render

import (
	"strconv"

	"mazebot/maze"
)

// drawBoard paints all that lies under the route: walls, floor, reach, numbers and caption.
// Small walls are faint, or they would drown the route.
func (p *picture) drawBoard(c canvas) {
	frame, wall := p.frame(), inkWall
	if !p.roomy() {
		wall = inkFaintWall
	}
	c.fill(frame, wall)
	for _, diagonal := range diagonals {
		c.roundOff(frame, diagonal, min(2*p.rim, frame.Dx()/2, frame.Dy()/2), inkBackdrop)
	}
	if p.detailed() {
		p.drawCells(c)
	} else {
		p.drawTinyCells(c)
	}
	for _, at := range p.Built {
		p.drawBuilt(c, at)
	}
	p.drawNumbers(c)
	c.write(p.caption, p.title, p.captionFont(), inkWall)
}

func (p *picture) drawCells(c canvas) {
	for row := range p.Maze.Rows() {
		for col := range p.Maze.Cols() {
			at := maze.Cell{Row: row, Col: col}
			if p.Maze.Open(at) {
				p.drawFloor(c, at)
			}
			if p.roomy() {
				p.roundCorners(c, at)
			}
		}
	}
}

func (p *picture) drawFloor(c canvas, at maze.Cell) {
	square := p.square(at)
	c.fill(square, inkGrid)
	inside := square
	if p.Maze.Open(at.Step(maze.Right)) {
		inside.Max.X--
	}
	if p.Maze.Open(at.Step(maze.Down)) {
		inside.Max.Y--
	}
	c.fill(inside, p.floorInk(at))
	if p.Reach != nil && p.Reach.Rests(at) {
		c.disc(p.centre(at), p.cells(0.17), inkRest)
	}
}

func (p *picture) floorInk(at maze.Cell) ink {
	if p.Reach != nil && p.Reach.Passes(at) {
		return inkReach
	}
	return inkFloor
}

// roundCorners rounds a cell where the three cells about a corner are all of the other kind.
// Walls that touch only at a corner stay square there, so that no gap seems to open.
func (p *picture) roundCorners(c canvas, at maze.Cell) {
	open := p.Maze.Open(at)
	for _, d := range diagonals {
		beside := maze.Cell{Row: at.Row, Col: at.Col + d.X}
		if p.Maze.Open(beside) == open ||
			p.Maze.Open(maze.Cell{Row: at.Row + d.Y, Col: at.Col}) == open ||
			p.Maze.Open(maze.Cell{Row: at.Row + d.Y, Col: at.Col + d.X}) == open {
			continue
		}
		k := inkWall
		if !open {
			k = p.floorInk(beside)
		}
		c.roundOff(p.square(at), d, p.cell/5, k)
	}
}

// drawBuilt paints a player's wall as a crate: lighter than a fixed wall, and crossed.
func (p *picture) drawBuilt(c canvas, at maze.Cell) {
	c.fill(p.square(at), inkWall)
	c.fill(p.square(at).Inset(p.cell/10), inkGoal)
	centre, arm := p.centre(at), point{p.cells(0.38), p.cells(0.38)}
	c.stroke(centre.minus(arm), centre.plus(arm), p.cells(0.1), inkWall)
	c.stroke(centre.minus(arm.right()), centre.plus(arm.right()), p.cells(0.1), inkWall)
}

// drawTinyCells paints plain squares, a line of pixels at a time.
func (p *picture) drawTinyCells(c canvas) {
	for row := range p.Maze.Rows() {
		top := p.board.Min.Y + row*p.cell
		line := c.row(p.board, top)
		for col, wall := range []byte(p.Maze.Row(row)) {
			k := [2]ink{inkFloor, inkFaintWall}[wall&1]
			if at := (maze.Cell{Row: row, Col: col}); p.Reach != nil && wall == 0 {
				if k = p.floorInk(at); p.Reach.Rests(at) {
					k = inkRest
				}
			}
			for x := range p.cell {
				line[col*p.cell+x] = uint8(k)
			}
		}
		for y := 1; y < p.cell; y++ {
			copy(c.row(p.board, top+y), line)
		}
	}
}

func (p *picture) drawNumbers(c canvas) {
	gap := float64(2 * p.rim)
	step := p.numberStep(textWidth(strconv.Itoa(max(p.Maze.Rows(), p.Maze.Cols())-1), p.font))
	for col := 0; col < p.Maze.Cols(); col += step {
		at := point{p.centre(maze.Cell{Col: col}).x, float64(p.board.Min.Y) - gap - capHeight*float64(p.font)/2}
		c.write(strconv.Itoa(col), at, p.font, inkWall)
	}
	for row := 0; row < p.Maze.Rows(); row += step {
		number := strconv.Itoa(row)
		at := point{float64(p.board.Min.X) - gap - textWidth(number, p.font)/2, p.centre(maze.Cell{Row: row}).y}
		c.write(number, at, p.font, inkWall)
	}
}

// numberStep is the least round number of cells that keeps numbers of the given width apart.
func (l layout) numberStep(width float64) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range [...]int{scale, 2 * scale, 5 * scale} {
			if l.cells(float64(step)) >= 1.5*width {
				return step
			}
		}
	}
}
