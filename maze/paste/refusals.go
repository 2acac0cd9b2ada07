package paste

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"mazebot/maze"
)

// ErrNoMaze says that a text holds no grid.
var ErrNoMaze = errors.New("there is no maze here: write one like maze = [[0,0,0],[0,1,0]], ball = [0,0], hole = [1,2]")

// Fault is a way for the text of a maze to be broken or ambiguous.
type Fault uint8

// The faults.
const (
	TooDeep Fault = iota
	CutOff
	BrokenList
	ThinWalls
	SplitPicture
	UnevenGaps
	LostRowBreaks
	WrongSize
	UnclearRow
	BadCoordinates
	UnlabelledCoordinates
	ColumnFirst
	CountedFromOne
	SwappedDigits
	SharedCoordinates
	UnknownRule
	TwoRules
	GridEdited
	HoleFirst
	MarkOrWall
	TooManyCells
	SwappedSymbols
	CellEdited
	SwappedMarks
	LateCall
)

// faultTexts may hold %s once, for what was found.
var faultTexts = [...]string{
	TooDeep:               "brackets nest deeper than the limit of 32",
	CutOff:                "the grid ends early, before its closing bracket: send all of it, as a file if it is long",
	BrokenList:            "the grid has %s where a cell, a row or a closing bracket should be: check its brackets",
	ThinWalls:             "walls are drawn as thin lines, but they must fill whole cells: use # for a wall and . for floor",
	SplitPicture:          "the rows of a picture are split in two: put each on its own line with nothing between, or give each part its own ball and hole",
	UnevenGaps:            "a gap in this row may or may not be a cell: write . or 0 in every open cell, and part all cells alike",
	LostRowBreaks:         "all cells are on one line, so the rows are unclear: put / between rows, or close up a single row",
	WrongSize:             "the size line %s does not match the picture below it: mend one of them",
	UnclearRow:            "%s may or may not be a row: put each row on a line of its own, apart from other text",
	BadCoordinates:        "%s is not a cell: write two whole numbers, (row, column), counted from 0",
	UnlabelledCoordinates: "%s follows the grid with no label: move it into the grid, or write ball = [row, column], hole = [row, column]",
	ColumnFirst:           "coordinates are given as x and y, or column first: write them as (row, column), counted from 0",
	CountedFromOne:        "coordinates are said to count from 1: write them as (row, column), counted from 0",
	SwappedDigits:         "0 is said to be a wall, or 1 to be open, in %s: write 0 for open and 1 for a wall",
	SharedCoordinates:     "the coordinates may belong to this grid or to another: put a ball and a hole after each grid",
	UnknownRule:           "the rule is drop or stop, not %s",
	TwoRules:              "the rule is given as both drop and stop: keep one",
	GridEdited:            "code changes a cell of the grid, and code is not run: write the change into the grid itself",
	HoleFirst:             "the hole is named where the ball is expected: write ball = [row, column], hole = [row, column]",
	MarkOrWall:            "the first column may be walls or the marks of a comment: remove the marks, or mark the cells B and H",
	TooManyCells:          "one grid has more coordinates than the limit of 10,000",
	SwappedSymbols:        "the legend %s swaps walls and floor: use # for a wall and . for floor, and leave the legend out",
	CellEdited:            "code changes %s, and code is not run: write the cell as it is in the end",
	SwappedMarks:          "E is said to be the start, or S the end: mark the ball B and the hole H",
	LateCall:              "a call passes %s, which is not the last grid before it: put each call after its own grid",
}

// flaw is a TextError before its line is known.
type flaw struct {
	fault Fault
	span
}

// TextError reports a fault at a line of the text, counted from 1.
type TextError struct {
	Fault Fault
	Line  int
	Found string // the text at fault
}

func (e *TextError) Error() string {
	return fmt.Sprintf("on line %d, %s", e.Line, strings.Replace(faultTexts[e.Fault], "%s", quote(e.Found), 1))
}

// MissingError reports a grid without its ball, its hole or both.
type MissingError struct {
	Line       int
	Ball, Hole bool // which are missing
}

func (e *MissingError) Error() string {
	lack, marks, labels := "no ball and no hole", "their cells B and H", "ball = [row, column], hole = [row, column]"
	if !e.Hole {
		lack, marks, labels = "no ball", "its cell B", "ball = [row, column]"
	} else if !e.Ball {
		lack, marks, labels = "no hole", "its cell H", "hole = [row, column]"
	}
	return fmt.Sprintf("the grid on line %d has %s: mark %s, or add %s", e.Line, lack, marks, labels)
}

// DuplicateError reports a piece that marks or labels put in two places.
type DuplicateError struct {
	Piece         maze.Piece
	First, Second maze.Cell
}

func (e *DuplicateError) Error() string {
	return fmt.Sprintf("there are two %ss, at %v and %v: keep one", e.Piece, e.First, e.Second)
}

// SymbolError reports a cell of a picture whose symbol means nothing, or could be either wall or floor.
type SymbolError struct {
	Cell      maze.Cell
	Symbol    string
	Ambiguous bool
}

func (e *SymbolError) Error() string {
	problem := "is not a known symbol"
	if e.Ambiguous {
		problem = "could be a wall or floor here"
	}
	return fmt.Sprintf("%s at cell %v %s: use # or 1 for every wall, . or 0 for all floor, B for the ball and H for the hole",
		quote(e.Symbol), e.Cell, problem)
}

// quote shows a little of someone's text safely in a message.
func quote(text string) string {
	const most = 12
	var shown []rune
	for _, char := range text {
		switch {
		case len(shown) == most:
			return `"` + string(shown) + `…"`
		case unicode.IsSpace(char):
			char = ' '
		case !unicode.IsPrint(char) || char == '`':
			char = unicode.ReplacementChar
		}
		shown = append(shown, char)
	}
	return `"` + string(shown) + `"`
}
