package game

import (
	"math/rand/v2"
	"testing"
	"time"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

var noon = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

// The best route is drdr, 6 cells. The decoy is rdl, 8 cells.
const withDecoy = `
	B....
	...#.
	#....
	.#.H.
`

func openRound(board string) Round {
	p := NewPuzzle(1, Daily, mazetest.Draw(board), "", noon)
	p.State, p.ClosesAt = Open, noon.Add(time.Hour)
	return Round{Puzzle: p}
}

// play takes a roll for each of d, l, r and u, and < for Undo, 0 for Reset and ? for Hint.
func play(r Round, presses string, now time.Time) Round {
	for _, press := range presses {
		switch press {
		case '<':
			r = r.Undo()
		case '0':
			r = r.Reset()
		case '?':
			r = r.Hint()
		default:
			r = r.Roll(maze.Direction(press), now)
		}
	}
	return r
}

func TestPoints(t *testing.T) {
	for _, c := range []struct {
		name, presses string
		want          int
	}{
		{"par", "drdr", 100},
		{"over par", "rdl", 70 * 6 / 8},
		{"an undo", "r<drdr", 99},
		{"reset takes back every roll", "rd0drdr", 98},
		{"so does another go, and the best counts", "rdl0drdr", 97},
		{"a worse go changes nothing", "drdr0rdl", 100},
		{"twenty rolls at most", "rlrlrlrlrlrlrlrlrlrlrlrlrl0drdr", 80},
		{"a hint", "?drdr", 85},
		{"a repeated hint is free", "??d<?drdr", 84},
		{"ten for finishing", "?d?r?d?0rdl", 10},
		{"blocked moves and idle presses are free", "ul<0drdr<?u", 100},
		{"no finish", "dr", 0},
	} {
		if got := play(openRound(withDecoy), c.presses, noon).Attempt; got.Points != c.want || got.Best != c.want {
			t.Errorf("%s: got %+v, want %d points", c.name, got, c.want)
		}
	}
}

func TestAnyRouteAtParScoresFully(t *testing.T) {
	if got := play(openRound("B. .H"), "rd", noon).Attempt; got.Points != 100 || !got.ReachedPar {
		t.Errorf("got %+v", got)
	}
}

func TestTypedRoutes(t *testing.T) {
	for _, c := range []struct {
		name, before string
		typed        []maze.Path
		want         int
	}{
		{"from the start", "", []maze.Path{"drdr"}, 100},
		{"keeps the rolls that it repeats", "dr", []maze.Path{"drdr"}, 100},
		{"takes back the others", "rd", []maze.Path{"drdr"}, 98},
		{"costs one for each miss", "", []maze.Path{"dr", "udrdr", "drdr"}, 98},
		{"ends at the drop", "", []maze.Path{"drdrll"}, 100},
	} {
		r := play(openRound(withDecoy), c.before, noon)
		for _, path := range c.typed {
			r = r.Type(path, noon)
		}
		if r.Attempt.Points != c.want || r.Attempt.Path != "drdr" {
			t.Errorf("%s: got %+v, want %d points", c.name, r.Attempt, c.want)
		}
	}
}

func TestFinishAtClosingIsUnranked(t *testing.T) {
	r := play(openRound(withDecoy), "rdl0", noon)
	got := play(r, "drdr", r.Puzzle.ClosesAt).Attempt
	if got.Points != 52 || got.Best != 97 || got.ReachedPar || !got.Decoyed {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyPracticeCanBeGivenUp(t *testing.T) {
	r := play(openRound(withDecoy), "d", noon)
	if got := r.GiveUp().Attempt; got.GaveUp || got.Path != "d" {
		t.Errorf("a daily gave its answer: %+v", got)
	}
	r.Puzzle.Kind = Practice
	r = r.GiveUp()
	after := play(r, "<r0drdr?", noon).Type("drdr", noon).GiveUp().Attempt
	if !after.GaveUp || after.Best != 0 || after.Turn != r.Attempt.Turn {
		t.Errorf("the round went on: %+v", after)
	}
}

func TestHintInADeadEndIsFree(t *testing.T) {
	r := play(openRound("..... ..... .HB.. ..... ....."), "u?", noon)
	if r.Onward().Possible() || r.Attempt.Penalty() != 0 {
		t.Errorf("got %+v, onward %v", r.Attempt, r.Onward())
	}
}

func TestPenaltiesAndPointsNeverFall(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		r := openRound(withDecoy)
		for range 60 {
			next := play(r, string("dlrudlru<0?"[rng.IntN(11)]), noon)
			a, b := r.Attempt, next.Attempt
			if b.Penalty() < a.Penalty() || b.Points < a.Points || b.Points > 100 || a.Path != b.Path && b.Turn != a.Turn+1 {
				t.Fatalf("%+v became %+v", a, b)
			}
			r = next
		}
	}
}
