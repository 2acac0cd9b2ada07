package maze

import (
	"slices"
	"strings"
)

// sheet collects the symbols of one grid, row by row. Its buffers serve one grid after another.
type sheet struct {
	cells    []symbolID
	widths   []int // of the first MaxSide rows
	rows     int
	rowStart int
	stranger string // the first cell that is no symbol
}

func (s *sheet) reset() { *s = sheet{cells: s.cells[:0], widths: s.widths[:0]} }

// add appends a cell with the symbol id, which was written as text.
func (s *sheet) add(id symbolID, text string) {
	if id == 0 && s.stranger == "" {
		s.stranger = text
	}
	if len(s.cells) == cap(s.cells) {
		s.cells = slices.Grow(s.cells, len(s.cells)+64) // append alone grows too slowly, and leaves more garbage
	}
	s.cells = append(s.cells, id)
}

// addEach appends a cell for each character of text.
func (s *sheet) addEach(text string) {
	for at := 0; at < len(text); {
		char, size := runeAt(text, at)
		s.add(idOf(char), text[at:at+size])
		at += size
	}
}

// rowWidth counts the cells of the row in hand.
func (s *sheet) rowWidth() int { return len(s.cells) - s.rowStart }

func (s *sheet) endRow() {
	if s.rows < MaxSide {
		s.widths = append(s.widths, s.rowWidth())
	}
	s.rows++
	s.rowStart = len(s.cells)
}

// grid is a rectangle of walls that may still lack its ball and hole, or else the reason why it is broken.
type grid struct {
	line       int
	name       string // what the text calls it
	rows, cols int
	walls      string
	marks      pieces
	zeroIsOpen bool
	doubtful   bool // it may be something else, so it counts only if coordinates claim it
	err        error
}

// grid interprets the symbols.
func (s *sheet) grid() grid {
	g := grid{rows: s.rows}
	if g.cols, g.err = s.width(); g.err != nil {
		return g
	}
	cellAt := func(index int) Cell { return Cell{index / g.cols, index % g.cols} }
	var seen [256]bool
	var ground []symbolID // in order of appearance
	for i, id := range s.cells {
		if seen[id] {
			continue
		}
		switch r := symbols[id].role; r {
		case roleNone:
			g.err = s.strangerError(cellAt(i))
		case roleBall, roleHole, roleBallInHole:
			g.err = g.marks.mark(r, cellAt(i))
		default:
			seen[id], ground = true, append(ground, id)
		}
		if g.err != nil {
			return g
		}
	}
	wall, unclear := chooseWall(ground)
	if unclear != 0 {
		g.err = &SymbolError{Cell: cellAt(slices.Index(s.cells, unclear)), Symbol: string(symbols[unclear].char), Ambiguous: true}
		return g
	}
	g.walls, g.zeroIsOpen = s.walls(wall), seen[idOf('0')] && wall != idOf('0')
	return g
}

// width is the length that all rows share. Where they differ, the most common length is taken to be right.
func (s *sheet) width() (int, error) {
	if s.rows == 0 {
		return 0, &SizeError{}
	}
	widest := slices.Max(s.widths)
	if err := checkSize(s.rows, widest); err != nil || slices.Min(s.widths) == widest {
		return widest, err
	}
	counts, want := map[int]int{}, s.widths[0]
	for _, width := range s.widths {
		if counts[width]++; counts[width] > counts[want] {
			want = width
		}
	}
	row := slices.IndexFunc(s.widths, func(width int) bool { return width != want })
	return want, &RaggedRowError{Row: row, Want: want, Got: s.widths[row]}
}

func (s *sheet) strangerError(at Cell) error {
	if isNumber(s.stranger) {
		return &CellValueError{Cell: at, Value: strings.Trim(quote(s.stranger), `"`)}
	}
	return &SymbolError{Cell: at, Symbol: s.stranger}
}

// chooseWall picks the wall among the symbols of a grid, which may have one kind of wall and one of floor.
// It gives 0 for a grid with no walls, or else a symbol whose meaning is unclear.
func chooseWall(ground []symbolID) (wall, unclear symbolID) {
	var byRole [roleCount]symbolID
	for _, id := range ground {
		r := symbols[id].role
		if byRole[r] != 0 && r != roleRoute {
			return 0, id
		}
		byRole[r] = id
	}
	wall, floor, either := byRole[roleWall], byRole[roleFloor], byRole[roleEither]
	switch {
	case either == 0, wall != 0 && floor == 0, floor == 0 && either == idOf('0'):
		return wall, 0
	case wall == 0 && floor != 0:
		return either, 0
	}
	return 0, either
}

func (s *sheet) walls(wall symbolID) string {
	var isWall [256]byte
	isWall[wall] = 1
	var walls strings.Builder
	walls.Grow(len(s.cells))
	var buffer [256]byte
	for chunk := range slices.Chunk(s.cells, len(buffer)) {
		for i, id := range chunk {
			buffer[i] = isWall[id]
		}
		walls.Write(buffer[:len(chunk)])
	}
	return walls.String()
}
