package maze

import (
	"encoding/json"
	"errors"
	"iter"
	"regexp"
	"strings"
)

// MaxDepth is how deep brackets may nest.
const MaxDepth = 32

// ErrNoMaze says that a text holds nothing that looks like a maze.
var ErrNoMaze = errors.New("there is no maze here: write one like maze = [[0,0,0],[0,1,0]], ball = [0,0], hole = [1,2]")

var (
	literalForm = regexp.MustCompile(`(?s)(\[\s*\[.*?\]\s*\]).*?(\[.*?\]).*?(\[.*?\])`)
	pictureForm = regexp.MustCompile(`[#.BH]{2,}(\s[#.BH]{2,})*`)
)

// Read yields every maze in text, in order, or an error in the place of a broken one. It yields at least once.
func Read(text string) iter.Seq2[Maze, error] {
	return func(yield func(Maze, error) bool) {
		var grid [][]int
		var ball, hole [2]int
		if parts := literalForm.FindStringSubmatch(text); parts != nil &&
			errors.Join(json.Unmarshal([]byte(parts[1]), &grid), json.Unmarshal([]byte(parts[2]), &ball), json.Unmarshal([]byte(parts[3]), &hole)) == nil {
			yield(FromGrid(grid, Cell{ball[0], ball[1]}, Cell{hole[0], hole[1]}))
			return
		}
		picture := pictureForm.FindString(text)
		if !strings.Contains(picture, "B") || !strings.Contains(picture, "H") {
			yield(Maze{}, ErrNoMaze)
			return
		}
		for row, line := range strings.Fields(picture) {
			grid = append(grid, make([]int, len(line)))
			for col, symbol := range line {
				switch symbol {
				case '#':
					grid[row][col] = 1
				case 'B':
					ball = [2]int{row, col}
				case 'H':
					hole = [2]int{row, col}
				}
			}
		}
		yield(FromGrid(grid, Cell{ball[0], ball[1]}, Cell{hole[0], hole[1]}))
	}
}
