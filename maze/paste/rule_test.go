package paste_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"mazebot/maze"
	"mazebot/maze/paste"
)

func readOne(t *testing.T, text string) paste.Reading {
	t.Helper()
	var readings []paste.Reading
	for reading, err := range paste.Read(t.Context(), expansion.Replace(text)) {
		if err != nil {
			t.Fatalf("Read(%q): %v", text, err)
		}
		readings = append(readings, reading)
	}
	if len(readings) != 1 {
		t.Fatalf("Read(%q) gave %d mazes", text, len(readings))
	}
	return readings[0]
}

func TestChoosesTheRule(t *testing.T) {
	const bare = "$grid [0,1] [2,3]"
	for _, c := range []struct {
		rule  maze.Rule
		basis paste.Basis
		texts []string
	}{
		{maze.Drop, paste.Assumed, []string{
			bare, "$grid start = [0,1], end = [2,3]", "$grid ball = [0,1], goal = [2,3]", ".S.#\n#...\n..#E", "roll($grid, [0,1], [2,3])",
			"def hasPath(m): pass\ndef findShortestWay(m): pass\n" + bare, "What is the shortest distance (in cells)?\n" + bare,
			"shortest_distance = 0\n" + bare, "// like hasPath(), but with a twist\n" + bare,
		}},
		{maze.Drop, paste.Implied, []string{
			"$grid $cells", "$picture", "⬜🔴⬜🟫\n🟫⬜⬜⬜\n⬜⬜🟫⛳", "$grid $cells, so destination = (2,3)",
			"$grid start = [0,1], destination = [2,3]\nfind_shortest_way(m, start, destination)",
			"(define/contract (find-shortest-way maze a b))\n" + bare, "func TestFindShortestWay(t *testing.T) {\n" + bare,
			"def hasPath(m): pass\ndef findShortestWay(m): pass\n$grid $cells",
		}},
		{maze.Stop, paste.Implied, []string{
			"$grid start = [0,1], dest = [2,3]", "HasPath($grid, [0,1], [2,3])", "Solution::has_path($grid, [0,1], [2,3])",
			"var shortestDistance = function(a) {}\n" + bare, "def shortest_distance maze\n" + bare, "$grid $cells\nshortestDistance2(maze, ball, hole)",
			"$picture\nhasPath(m)",
		}},
		{maze.Drop, paste.Stated, []string{"rule = drop\nhasPath($grid, [0,1], [2,3])", "$grid start = [0,1], dest = [2,3]\nThe rule is drop."}},
		{maze.Stop, paste.Stated, []string{"// rule: stop\nfindShortestWay($grid, [0,1], [2,3])", "$picture\n**Rule:** `stop`"}},
	} {
		for _, text := range c.texts {
			if got, want := readOne(t, text), (paste.Reading{Maze: sample.WithRule(c.rule), Basis: c.basis}); got != want {
				t.Errorf("Read(%q) gave %v on basis %d, want %v on %d", text, got.Maze.Rule(), got.Basis, c.rule, c.basis)
			}
		}
	}
}

func TestAnAnswerImpliesStopUnlessARuleIsStated(t *testing.T) {
	distance, path := paste.Answer{Kind: paste.DistanceAnswer, Distance: 4}, paste.Answer{Path: "rd"}
	for name, c := range map[string]struct {
		reading paste.Reading
		want    maze.Rule
	}{
		"over a label":     {readOne(t, "$grid $cells").For(distance), maze.Stop},
		"true or false":    {readOne(t, "$picture").For(paste.Answer{Kind: paste.ReachableAnswer}), maze.Stop},
		"not for a path":   {readOne(t, "$grid $cells").For(path), maze.Drop},
		"not if stated":    {readOne(t, "$grid $cells rule = drop").For(distance), maze.Drop},
		"not by an option": {readOne(t, "$grid $cells").WithRule(maze.Drop).For(distance), maze.Drop},
	} {
		if got := c.reading.Maze.Rule(); got != c.want || !c.reading.Settled() {
			t.Errorf("%s: got %v, want %v, settled", name, got, c.want)
		}
	}
}

func TestUnasked(t *testing.T) {
	const aStar = "~~~py\ngrid = $GRID\nstart = (2,3)\ngoal = (0,0)\nprint(astar(grid, start, goal))\n~~~"
	for text, want := range map[string][]maze.Maze{
		"why?\n~~~\n$picture\n~~~":                                  {sample},
		"~~~\n$grid\n[0,1]\n[2,3]\n~~~":                             {sample},
		"~~~py\ngrid = $grid\nstart = (0,1)\ngoal = (2,3)\n~~~":     {sample},
		"~~~\n$digits\n~~~\nfrom (0,1) to (2,3)":                    {sample},
		"~~~\nm = $grid\nballPos = (0,1)\nend = (2,3)\nrun(m)\n~~~": {sample},
		"~~~\nassert sol.hasPath($grid, [0,1], [2,3])\n~~~":         {sample.WithRule(maze.Stop)},
		aStar + "\nor\n~~~\n$picture\n~~~":                          {sample},
		aStar:                                                       nil,
		"the ball is in your court\n" + aStar:                       nil,
		strings.Replace(aStar, "astar", "whole_football_field", 1):  nil,
		"~~~\nB..#\n.#H\n~~~":                                       nil,
		"~~~\nExample:\n$picture\nOutput: true\n~~~":                {sample},
		"$grid $cells":                                              nil,
	} {
		var got []maze.Maze
		for reading := range paste.Unasked(t.Context(), expansion.Replace(text)) {
			got = append(got, reading.Maze)
		}
		if !slices.Equal(got, want) {
			t.Errorf("Unasked(%q) gave %v, want %v", text, got, want)
		}
	}
}

func TestStopsWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range paste.Read(ctx, strings.Repeat("B.H\n\n", 100)) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v, want one maze and then the context's error", errs)
	}
}
