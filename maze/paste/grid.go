package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/maze"
)

// grid is a list or a picture, cell by cell as it is written.
type grid struct {
	span
	name     string // what code calls it
	standing standing
	spaced   bool  // it is a picture with gaps between its cells
	fault    *flaw // what is wrong with how it is written

	cells  []symbol
	rows   int
	widths []int // of the rows, up to the limit of their number
	filled int   // how many cells the finished rows hold
	ground ground
	roles  [roleCount]int // how many cells have each role

	unknown      string // the first cell that is no symbol
	manyUnknowns bool   // another such cell differs from it
}

// flaw is a TextError before its line is known.
type flaw struct {
	fault Fault
	at    int
	found string
}

func (g *grid) addSymbol(s symbol) {
	g.cells = append(g.cells, s)
	g.ground |= s.ground()
	g.roles[s.role()]++
}

func (g *grid) addUnknown(cell string) {
	if g.roles[noRole] == 0 {
		g.unknown = cell
	}
	g.manyUnknowns = g.manyUnknowns || cell != g.unknown
	g.addSymbol(unknownSymbol)
}

// addCell adds one cell, however long its text.
func (g *grid) addCell(cell string) {
	if char, size := utf8.DecodeRuneInString(cell); size == len(cell) && symbolOf(char) != unknownSymbol {
		g.addSymbol(symbolOf(char))
	} else {
		g.addUnknown(cell)
	}
}

// addChars adds a cell for each character.
func (g *grid) addChars(row string) {
	for _, char := range row {
		if s := symbolOf(char); s != unknownSymbol {
			g.addSymbol(s)
		} else {
			g.addUnknown(string(char))
		}
	}
}

func (g *grid) endRow() {
	if g.rows++; g.rows <= maze.MaxSide {
		g.widths = append(g.widths, len(g.cells)-g.filled)
	}
	g.filled = len(g.cells)
}

// width is the width that most rows have, if most agree.
func (g *grid) width() int {
	width, lead := 0, 0
	for _, w := range g.widths {
		switch {
		case lead == 0:
			width, lead = w, 1
		case w == width:
			lead++
		default:
			lead--
		}
	}
	return width
}

func (g *grid) isLine() bool  { return g.rows == 1 || g.width() <= 1 }
func (g *grid) balls() int    { return g.roles[ballRole] + g.roles[bothRole] }
func (g *grid) holes() int    { return g.roles[holeRole] + g.roles[bothRole] }
func (g *grid) isWhole() bool { return g.balls() > 0 && g.holes() > 0 }

func (g *grid) isRectangle() bool { return len(g.cells) == g.rows*g.width() }

// layout is what the cells of a sound grid mean.
type layout struct {
	rows, cols int
	walls      ground
	marks      pair
	marksHole  bool // the goal's mark is one of holeMarks
}

// layout gives each symbol its meaning. A grid has one symbol for walls and one for floor.
func (g *grid) layout() (layout, error) {
	l := layout{rows: g.rows, cols: g.width()}
	if l.rows < 1 || l.cols < 1 || l.rows > maze.MaxSide || l.cols > maze.MaxSide {
		return l, &maze.SizeError{Rows: l.rows, Cols: l.cols}
	}
	for row, width := range g.widths {
		if width != l.cols {
			return l, &maze.RaggedRowError{Row: row, Want: l.cols, Got: width}
		}
	}
	if i := slices.Index(g.cells, unknownSymbol); i >= 0 {
		cell := maze.Cell{Row: i / l.cols, Col: i % l.cols}
		if isNumber(g.unknown) {
			return l, &maze.CellValueError{Cell: cell, Value: g.unknown}
		}
		return l, &SymbolError{Cell: cell, Symbol: g.unknown}
	}
	var floor, seen ground
	for i, s := range g.cells {
		if seen&s.ground() != 0 {
			continue
		}
		seen |= s.ground()
		cell, char := maze.Cell{Row: i / l.cols, Col: i % l.cols}, symbols[s].char
		switch r := g.roleOf(s); {
		case r == routeRole && char < utf8.RuneSelf && g.ground&zeroAndOne != 0:
			return l, &SymbolError{Cell: cell, Symbol: string(char)}
		case r == eitherRole, r == floorRole && floor != 0, r == wallRole && l.walls != 0:
			return l, &SymbolError{Cell: cell, Symbol: string(char), Ambiguous: true}
		case r == floorRole:
			floor = s.ground()
		case r == wallRole:
			l.walls = s.ground()
		case r >= ballRole:
			if err := l.mark(r, cell); err != nil {
				return l, err
			}
			l.marksHole = l.marksHole || strings.ContainsRune(holeMarks, char)
		}
	}
	return l, nil
}

// roleOf settles whether a symbol that may be either is a wall or floor here, if the other symbols tell.
func (g *grid) roleOf(s symbol) role {
	hasFloor, hasWall := g.ground&floors != 0, g.ground&walls != 0
	switch {
	case s.role() != eitherRole:
		return s.role()
	case hasFloor && !hasWall:
		return wallRole
	case hasWall && !hasFloor, g.ground == groundOf("0"):
		return floorRole
	}
	return eitherRole
}

func (l *layout) mark(r role, cell maze.Cell) error {
	for piece, isMarked := range [2]bool{ball: r != holeRole, hole: r != ballRole} {
		if !isMarked {
			continue
		}
		if l.marks.has[piece] {
			return &DuplicateError{Piece: pieceNames[piece], First: l.marks.at[piece], Second: cell}
		}
		l.marks.set(piece, cell)
	}
	return nil
}

func isNumber(text string) bool {
	const longest = 12
	return len(text) <= longest && digits.has(text, len(text)-1) && strings.Trim(text, digitChars+"-.") == ""
}
