package view

import (
	"fmt"

	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

// Explanation says in plain words what the answer does, and what the other rule makes of it where that is in doubt.
func (c Check) Explanation() string {
	const (
		drop = "the ball drops in as it passes, as in LeetCode 499"
		stop = "the ball must come to rest there, as in LeetCode 490 and 505"
	)
	said := c.verdict()
	if c.isWrongRoute() && !c.Best.Possible() {
		said = lines(said, "No route exists, so the answer is `impossible`.")
	}
	switch {
	case c.isRightByOtherRule() && c.Maze.Rule() == maze.Drop:
		return lines("It depends on the problem. Your answer is right if "+stop+". It is wrong if "+drop+":", said)
	case c.isRightByOtherRule():
		return lines("It depends on the problem. Your answer is right if "+drop+". It is wrong if "+stop+":", said)
	case c.other != nil && c.Maze.Rule() == maze.Drop:
		return lines(said, OtherRule(c.Best, c.other.Best))
	default:
		return said
	}
}

func (c Check) isRightByOtherRule() bool {
	return c.Verdict != solver.Correct && c.other != nil && c.other.Verdict == solver.Correct
}

// Advice says where to go on from a wrong answer. One answer cannot show which bug gave it.
func (c Check) Advice() string {
	return onlyIf(c.Verdict != solver.Correct && !c.isRightByOtherRule(), "To find the bug in your code, run `mazebot test FILE` in a terminal.")
}

func (c Check) verdict() string {
	m := c.Maze
	var move maze.Direction
	var from maze.Cell
	if c.Move > 0 {
		move, from = c.Answer.Path.Move(c.Move-1), m.Replay(c.Answer.Path[:c.Move-1]).End
	}
	wrongTurn := onlyIf(c.Move > 0, fmt.Sprintf(" It goes wrong at move %d, %v from %v.", c.Move, move, from))
	switch c.Verdict {
	case solver.Correct:
		return "Correct! " + c.whyCorrect()
	case solver.LosesTie:
		return fmt.Sprintf("So close: it loses the tie. Your route also rolls %s, but on move %d the best one has `%c`, which sorts before your `%c`.",
			count(c.Run.Distance, "cell"), c.Move, c.Best.Path[c.Move-1], byte(move))
	case solver.Longer:
		return fmt.Sprintf("Your route gets there, but it is longer: %s, where %s will do.%s",
			count(c.Run.Distance, "cell"), number(c.Best.Distance), wrongTurn)
	case solver.StopsShort:
		return fmt.Sprintf("Your route stops short: after %s the ball rests at %v, and the %s is at %v.%s",
			count(c.Run.Moves, "move"), c.Run.End, goal(m), m.Hole(), wrongTurn)
	case solver.Blocked:
		return fmt.Sprintf("Move %d is blocked: the ball is at %v, and cannot roll %v from there.", c.Move, from, move)
	case solver.MovesAfterDrop:
		return fmt.Sprintf("Your route goes on after the ball has reached the %s: it is there after %s, so move %d is one too many.",
			goal(m), count(c.Run.Moves, "move"), c.Move)
	case solver.WronglyImpossible:
		return fmt.Sprintf("It is not impossible: the ball can %s.", finishing(m))
	case solver.WronglyPossible:
		return fmt.Sprintf("No route exists: the ball cannot %s.", finishing(m))
	case solver.WrongDistance:
		return fmt.Sprintf("The shortest route rolls %s, not %s.", count(c.Best.Distance, "cell"), number(c.Answer.Distance))
	default:
		panic("no words for the verdict " + c.Verdict)
	}
}

func (c Check) whyCorrect() string {
	switch {
	case !c.Best.Possible():
		return "No route exists."
	case c.Answer.Kind == paste.DistanceAnswer:
		return "The shortest route rolls " + count(c.Best.Distance, "cell") + "."
	case c.Answer.Kind == paste.ReachableAnswer:
		return "The ball can " + finishing(c.Maze) + "."
	default:
		return "No route is shorter, and none as short comes earlier in the alphabet."
	}
}

// finishing is what the ball has to do under the maze's rule.
func finishing(m maze.Maze) string {
	if m.Rule() == maze.Stop {
		return "come to rest on the goal"
	}
	return "reach the hole"
}
