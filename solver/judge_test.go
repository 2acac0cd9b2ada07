package solver_test

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/solver"
)

func TestJudge(t *testing.T) {
	// The stairs, rdrd, roll 4 cells. The way round, dru, rolls 8.
	const decoy = `
		B.#
		...
		.#H
		...
		...`
	tests := []struct {
		name, board, answer string
		rule                maze.Rule
		verdict             solver.Verdict
		move                int
		mistake             solver.Mistake
	}{
		{name: "the best route", board: firstExample, answer: "lul", verdict: solver.Correct},
		{name: "rightly impossible", board: "B#H", answer: "impossible", verdict: solver.Correct},
		{name: "already in the hole", board: "!.", answer: "", verdict: solver.Correct},
		{name: "up before left", board: firstExample, answer: "ul",
			verdict: solver.LosesTie, move: 1, mistake: solver.TriedUDLR},
		{name: "a tie that no order explains", board: "B. .H", answer: "rd", verdict: solver.LosesTie, move: 1},
		{name: "strays after starting another shortest route", board: firstExample, answer: "udul",
			verdict: solver.Longer, move: 2},
		{name: "fewer moves but more cells", board: decoy, answer: "dru",
			verdict: solver.Longer, move: 1, mistake: solver.CountedMoves},
		{name: "on course", board: firstExample, answer: "u", verdict: solver.StopsShort},
		{name: "off course", board: firstExample, answer: "lr", verdict: solver.StopsShort, move: 2},
		{name: "no course to be on", board: "B.#H", answer: "r", verdict: solver.StopsShort},
		{name: "into a wall", board: firstExample, answer: "lll", verdict: solver.Blocked, move: 2},
		{name: "not a direction", board: firstExample, answer: "l?", verdict: solver.Blocked, move: 2},
		{name: "one move too many", board: firstExample, answer: "lulr", verdict: solver.MovesAfterDrop, move: 4},
		{name: "rolls over the hole and comes back", board: "BH. #..", answer: "rdlu",
			verdict: solver.MovesAfterDrop, move: 2, mistake: solver.HoleOnlyAtRest},
		{name: "gives up", board: "B.H", answer: "impossible", verdict: solver.WronglyImpossible},
		{name: "cannot rest on the hole", board: "BH.", answer: "impossible",
			verdict: solver.WronglyImpossible, mistake: solver.HoleOnlyAtRest},
		{name: "stop: passes over the goal", board: "BH. #..", rule: maze.Stop, answer: "r", verdict: solver.StopsShort},
		{name: "stop: turns back", board: "BH. #..", rule: maze.Stop, answer: "rlrdlu", verdict: solver.Longer, move: 2},
		{name: "stop: done once it rests", board: "B.H", rule: maze.Stop, answer: "rlr",
			verdict: solver.MovesAfterDrop, move: 2},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			m, answer := mazetest.Draw(tt.board).WithRule(tt.rule), maze.Path(tt.answer)
			if tt.answer == maze.Impossible {
				answer = ""
			}
			got := solver.Judge(m, answer, tt.answer == maze.Impossible)
			if got.Verdict != tt.verdict || got.Move != tt.move || got.Mistake != tt.mistake {
				t.Errorf("got %+v, want %s at move %d with mistake %q", got, tt.verdict, tt.move, tt.mistake)
			}
		})
	}
}

func TestJudgeAgreesWithSlowJudge(t *testing.T) {
	type finding struct {
		verdict solver.Verdict
		mistake solver.Mistake
	}
	seen := map[finding]bool{}
	for m := range randomMazes(1200, 7) {
		slow := newSlowJudge(m)
		check := func(answer maze.Path, claimsImpossible bool) {
			got, want := solver.Judge(m, answer, claimsImpossible), slow.judge(answer, claimsImpossible)
			if got != want {
				t.Fatalf("%q (impossible: %t): got %+v, want %+v, %s", answer, claimsImpossible, got, want, picture(m))
			}
			seen[finding{got.Verdict, got.Mistake}] = true
		}
		check("", true)
		check(slow.best.Path, false)
		check(slow.stopBest.Path, false)
		check(maze.Path(slow.udlr.path), false)
		check(maze.Path(slow.fewest.path), false)
		for _, answer := range shortAnswers(m, "", 4) {
			check(answer, false)
		}
	}
	// Seven verdicts, one for each of two mistakes, and four for HoleOnlyAtRest.
	if len(seen) != 7+2+4 {
		t.Errorf("the mazes gave only these findings: %v", seen)
	}
}

// shortAnswers lists every way to add at most moves to path, stopping after a move that cannot be played.
func shortAnswers(m maze.Maze, path maze.Path, moves int) []maze.Path {
	answers := []maze.Path{path}
	if moves > 0 && m.WithRule(maze.Stop).Replay(path).Moves == len(path) {
		for _, d := range maze.Directions {
			answers = append(answers, shortAnswers(m, path.Then(d), moves-1)...)
		}
	}
	return answers
}

// slowJudge solves the maze again after every move, and runs a solver with each classic bug.
type slowJudge struct {
	m              maze.Maze
	best, stopBest solver.Solution
	udlr, fewest   route
	remaining      map[maze.Cell]solver.Solution
}

func newSlowJudge(m maze.Maze) slowJudge {
	return slowJudge{
		m:         m,
		best:      slowSolve(m),
		stopBest:  slowSolve(m.WithRule(maze.Stop)),
		udlr:      slowRoutes(m, inUDLROrder)[m.Hole()],
		fewest:    slowRoutes(m, byMoves)[m.Hole()],
		remaining: map[maze.Cell]solver.Solution{},
	}
}

func (s slowJudge) judge(answer maze.Path, claimsImpossible bool) solver.Judgement {
	j := solver.Judgement{Best: s.best, Run: s.m.Replay(answer), Verdict: solver.Correct}
	if !claimsImpossible {
		j.Verdict, j.Move = s.play(answer)
	} else if s.best.Possible() {
		j.Verdict = solver.WronglyImpossible
	}
	underStop := s.m.WithRule(maze.Stop).Replay(answer)
	switch {
	case j.Verdict == solver.Correct:
	case j.Verdict == solver.Longer && len(answer) == len(s.fewest.path):
		j.Mistake = solver.CountedMoves
	case j.Verdict == solver.LosesTie && string(answer) == s.udlr.path:
		j.Mistake = solver.TriedUDLR
	case claimsImpossible && !s.stopBest.Possible(),
		!claimsImpossible && s.stopBest.Possible() && answer == s.stopBest.Path,
		underStop.Finished && underStop.Moves == len(answer) && j.Run.Moves < len(answer):
		j.Mistake = solver.HoleOnlyAtRest
	}
	return j
}

func (s slowJudge) play(answer maze.Path) (verdict solver.Verdict, move int) {
	at, distance, detour, differs := s.m.Ball(), 0, 0, 0
	for i := range len(answer) {
		to, cells := s.m.Roll(at, answer.Move(i))
		if at == s.m.Hole() {
			return solver.MovesAfterDrop, i + 1
		} else if cells == 0 {
			return solver.Blocked, i + 1
		}
		at, distance = to, distance+cells
		if _, known := s.remaining[at]; !known {
			s.remaining[at] = slowSolve(s.m.After(answer[:i+1]))
		}
		rest := s.remaining[at]
		if detour == 0 && s.best.Possible() && (!rest.Possible() || distance+rest.Distance > s.best.Distance) {
			detour = i + 1
		}
		if differs == 0 && i < len(s.best.Path) && answer[i] != s.best.Path[i] {
			differs = i + 1
		}
	}
	switch {
	case at != s.m.Hole():
		return solver.StopsShort, detour
	case detour > 0:
		return solver.Longer, detour
	case differs > 0:
		return solver.LosesTie, differs
	}
	return solver.Correct, 0
}
