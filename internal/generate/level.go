package generate

import (
	"fmt"
	"strings"
)

// Level is how hard a puzzle is.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels lists the levels from the easiest up.
var Levels = [4]Level{Easy, Medium, Hard, Expert}

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels {
		if strings.EqualFold(name, string(level)) {
			return level, nil
		}
	}
	return "", fmt.Errorf("the level is easy, medium, hard or expert, not %q", name)
}

// UnmarshalText reads a level as ParseLevel does, for flags and the like.
func (l *Level) UnmarshalText(name []byte) (err error) {
	*l, err = ParseLevel(string(name))
	return err
}

// recipe is what sets the puzzles of one level apart.
type recipe struct {
	rows, cols         int
	minMoves, maxMoves int  // in the best route
	minShortcut        int  // no route has fewer moves
	decoy              bool // some route has fewer moves than the best, and rolls further
	needsThought       bool // the player of greedReachesPar fails
}

var recipes = map[Level]recipe{
	Easy:   {rows: 7, cols: 7, minMoves: 5, maxMoves: 6, minShortcut: 4},
	Medium: {rows: 8, cols: 8, minMoves: 7, maxMoves: 9, minShortcut: 6, needsThought: true},
	Hard:   {rows: 9, cols: 9, minMoves: 10, maxMoves: 13, minShortcut: 8, decoy: true, needsThought: true},
	Expert: {rows: 11, cols: 9, minMoves: 14, maxMoves: 18, minShortcut: 11, decoy: true, needsThought: true},
}

func (r recipe) maxWalls() int { return r.rows * r.cols / 4 }
