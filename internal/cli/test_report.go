package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"mazebot/internal/judge"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// tested is a report as JSON has it. A failure reads back as a maze.
type tested struct {
	Problem judge.Problem `json:"problem"`
	Passed  bool          `json:"passed"`
	Verdict judge.Verdict `json:"verdict"`
	Judged  string        `json:"judged"`
	Mazes   int           `json:"mazes"`
	*testFailure
}

type testFailure struct {
	judge.Input
	Rule     string          `json:"rule"`
	Expected json.RawMessage `json:"expected"`
	Got      json.RawMessage `json:"got"` // null if no answer came
	Mistake  judge.Mistake   `json:"mistake,omitempty"`
	Output   string          `json:"output,omitempty"`
	Exit     string          `json:"exit,omitempty"`
}

func testedOf(report judge.Report) tested {
	result := tested{
		Problem: report.Problem, Passed: report.Verdict == judge.Passed, Verdict: report.Verdict,
		Judged: report.Subject, Mazes: report.Right + report.Wrong,
	}
	if result.Passed {
		return result
	}
	trial := report.Failure
	result.testFailure = &testFailure{
		Input: judge.InputOf(trial.Maze), Rule: trial.Maze.Rule().String(),
		Expected: json.RawMessage(trial.Expected), Output: trial.Output, Exit: trial.Exit,
	}
	if trial.Got != "" {
		result.Got = json.RawMessage(trial.Got)
	}
	if len(report.Mistakes) > 0 {
		result.Mistake = report.Mistakes[0]
	}
	return result
}

func printReport(w io.Writer, report judge.Report, opts judge.Options) {
	fmt.Fprintf(w, "Problem %d, judging %s\n", report.Problem, report.Subject)
	if report.Unflushed {
		fmt.Fprintln(w, "It answers only when its input ends, so it was started for each maze. Flush after each answer to save that time.")
	}
	fmt.Fprintln(w, headline(report, opts))
	if report.Verdict == judge.Passed || report.Verdict == judge.Slow {
		return
	}

	trial := report.Failure
	fmt.Fprintf(w, "\n%s\n%s\n\nExpected: %s\n", mazeHeading(report), leetCodeForm(trial.Maze), trial.Expected)
	switch {
	case trial.Got != "":
		fmt.Fprintf(w, "Got:      %s\n", trial.Got)
	case trial.Exit != "":
		fmt.Fprintf(w, "Got:      no answer (%s)\n", trial.Exit)
	default:
		fmt.Fprintln(w, "Got:      no answer")
	}
	if trial.Output != "" {
		fmt.Fprintf(w, "\nThe program printed:\n%s\n", trial.Output)
	}
	printRoutes(w, trial)
	for i, mistake := range report.Mistakes {
		lead := "A solver with this bug gives every answer that yours did"
		if i > 0 {
			lead = "So does one with this bug"
		}
		fmt.Fprintf(w, "\n%s (%s):\n%s\n", lead, mistake, mistakeWords(mistake, report.Problem))
	}
}

func headline(report judge.Report, opts judge.Options) string {
	switch report.Verdict {
	case judge.Passed:
		return fmt.Sprintf("Passed all %d mazes.", report.Total)
	case judge.Slow:
		return fmt.Sprintf("Right, but too slow on large mazes: it answered %d correctly, then took more than %v on one of %s.",
			report.Right, opts.TimeLimit, sizeOf(report.Failure.Maze))
	case judge.WrongAnswer:
		return fmt.Sprintf("Wrong answer on %d of %d mazes.", report.Wrong, report.Right+report.Wrong)
	case judge.TimedOut:
		return fmt.Sprintf("No answer within %v, even on a small maze: it looks like an endless loop.", opts.TimeLimit)
	case judge.OutOfMemory:
		return fmt.Sprintf("Out of memory: it used more than %d MiB.", opts.MemoryLimit>>20)
	case judge.Unsteady:
		return "It fails a maze after others, yet is right when given that maze alone.\n" +
			"Does it keep something from one maze to the next, in a global, a static field or a default argument?\n" +
			"Or does it depend on chance, such as the order of a map?"
	default:
		return "It crashed."
	}
}

func mazeHeading(report judge.Report) string {
	if report.Minimal {
		return "It fails on this maze, from which no row, column or wall can go:"
	}
	return "It failed on this maze:"
}

func sizeOf(m maze.Maze) string { return fmt.Sprintf("%d×%d", m.Rows(), m.Cols()) }

// leetCodeForm is the line as the problem's statement has it. The label "destination" has /solve use the rule stop.
func leetCodeForm(m maze.Maze) string {
	form := "maze = %s, ball = %s, hole = %s"
	if m.Rule() == maze.Stop {
		form = "maze = %s, start = %s, destination = %s"
	}
	list := func(numbers any) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ",") }
	input := judge.InputOf(m)
	return fmt.Sprintf(form, list(input.Maze), list(input.Ball), list(input.Hole))
}

// printRoutes draws the student's route, if the answer is one, and then the best route.
func printRoutes(w io.Writer, trial judge.Trial) {
	m := trial.Maze
	if path, isPath := trial.Got.Path(); isPath {
		j := solver.Judge(m, path, false)
		fault := string(j.Verdict)
		if j.Move > 0 {
			fault += fmt.Sprintf(" at move %d", j.Move)
		}
		fmt.Fprintf(w, "\nYour route (distance %d, %s):\n%s\n", j.Run.Distance, fault, board(render.Scene{Maze: m, Path: path}))
	}
	if best := solver.Solve(m); best.Possible() {
		fmt.Fprintf(w, "\nBest route (distance %d):\n%s\n", best.Distance, board(render.Scene{Maze: m, Path: best.Path}))
	} else {
		fmt.Fprintf(w, "\nThere is no route. Where the ball can get to:\n%s\n", board(render.Scene{Maze: m, Reach: solver.Reach(m)}))
	}
}

func mistakeWords(mistake judge.Mistake, problem judge.Problem) string {
	switch mistake {
	case judge.OtherRule:
		if problem == judge.FindShortestWay {
			return "It notices the hole only when the ball is at rest, as in problems 490 and 505. Here the ball drops as it rolls over the hole."
		}
		return "It counts rolling over the destination, as in problem 499. Here the ball must come to rest on it."
	case judge.TieOrder:
		return "It settles ties in the wrong order. Of the shortest routes, the first in the alphabet wins: d, l, r, u, however many moves it has."
	case judge.CountedMoves:
		return "It counts moves. The distance is the number of cells that the ball rolls over."
	case judge.EqualDistance:
		return "It ignores a second arrival at a cell at an equal distance. That route may come earlier in the alphabet, so compare the letters too."
	case judge.VisitedOnPush:
		return "It marks a cell visited when it pushes it on the queue. A better route to that cell may still come, so compare each arrival with the best so far."
	default:
		return "It returns at first sight of the goal. A better route may still be in the queue, so return only when the goal leaves a priority queue, or the search is over."
	}
}
