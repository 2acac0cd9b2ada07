package view

import (
	"fmt"

	"mazebot/maze"
	"mazebot/solver"
)

// OtherRule says that a maze was solved under drop, and gives its answer under stop. It is empty if the two agree.
func OtherRule(drop, stop solver.Solution) string {
	const longestPath = 200
	if drop.Path == stop.Path && drop.Distance == stop.Distance {
		return ""
	}
	other := "`impossible`"
	switch {
	case len(stop.Path) > longestPath:
		other = fmt.Sprintf("%s in %s", count(stop.Distance, "cell"), count(len(stop.Path), "move"))
	case stop.Possible():
		other = fmt.Sprintf("`%s`, %s", stop.Path, count(stop.Distance, "cell"))
	}
	return "This solves LeetCode 499, where the ball drops in as it passes.\n" +
		"If it must come to rest there, as in 490 and 505, the answer is " + other + "."
}

// Returns is what LeetCode's two problems with the stop rule return for a maze, or nothing for a maze under drop.
func Returns(m maze.Maze, best solver.Solution) string {
	return onlyIf(m.Rule() == maze.Stop, fmt.Sprintf("`%d` for LeetCode 505, `%t` for 490", best.Distance, best.Possible()))
}
