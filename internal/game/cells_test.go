package game_test

import (
	"errors"
	"slices"
	"testing"

	"mazebot/internal/game"
	"mazebot/maze"
)

func TestCellsAreReadAsPeopleTypeThem(t *testing.T) {
	want := []maze.Cell{{Row: 2, Col: 3}, {Row: 5, Col: 1}}
	for _, typed := range []string{
		"(2,3) (5,1)", "(2, 3), (5, 1).", "(2,3)(5,1)", "( 2 , 3 ) ( 5 , 1", "[[2,3],[5,1]]", "2,3 5,1", "2 3, 5 1", "2 3 5 1", "2,3;5,1", "2,3,5,1",
		"2.3 5.1", "2-3 5-1", "2x3 5X1", "2:3\n5:1\r\n", "R2C3 r5 c1", "Row 2, column 3 and row 5 col 1", "（２，３）\u00a0（５，１）",
	} {
		if got, err := game.ParseCells(typed); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	if got, err := game.ParseCells(" "); got != nil || err != nil {
		t.Errorf("nothing: got %v, %v", got, err)
	}
	if got, _ := game.ParseCells("(-1,10)"); !slices.Equal(got, []maze.Cell{{Row: -1, Col: 10}}) {
		t.Errorf("off the board: got %v", got)
	}
}

func TestWhatIsNoCellIsNotGuessedAt(t *testing.T) {
	for typed, rest := range map[string]string{
		"(2,3) (5)":              "(5)",
		"(2) (3)":                "(2) (3)",
		"23":                     "23",
		"2,3 b4":                 "b4",
		"column 3 row 2":         "column 3 row 2",
		"(2,3,5) (1)":            "5) (1)",
		"1,99999999999999999999": "1,99999999999999999999",
	} {
		got, err := game.ParseCells(typed)
		if bad, is := errors.AsType[*game.NotACellError](err); !is || bad.Rest != rest {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}
