package solver

import "mazebot/maze"

// Mistake is a classic bug that would make a solver give the very answer that was judged.
type Mistake string

// The mistakes. Where several fit, the first is named.
const (
	NoMistake      Mistake = ""
	CountedMoves   Mistake = "counted-moves"     // minimised moves instead of cells
	TriedUDLR      Mistake = "udlr-order"        // broke the tie in the order u, d, l, r
	HoleOnlyAtRest Mistake = "hole-only-at-rest" // let the ball roll over the hole
)

func diagnose(m maze.Maze, answer maze.Path, verdict Verdict) Mistake {
	switch {
	case verdict == Longer && len(answer) == Reach(m).fewestMoves:
		return CountedMoves
	case verdict == LosesTie && comesFirstInUDLR(m, answer):
		return TriedUDLR
	case m.Rule() == maze.Drop && fitsStopRule(m.WithRule(maze.Stop), answer, verdict):
		return HoleOnlyAtRest
	}
	return NoMistake
}

// comesFirstInUDLR reports whether a shortest route is the first of them in the order u, d, l, r.
func comesFirstInUDLR(m maze.Maze, route maze.Path) bool {
	g := newGuide(m)
	for leg := range m.Legs(route) {
		for _, d := range [...]maze.Direction{maze.Up, maze.Down, maze.Left, maze.Right} {
			if d == leg.Direction {
				break
			}
			if g.isShortest(leg.From, d) {
				return false
			}
		}
	}
	return true
}

// fitsStopRule reports whether an answer that earned verdict under Drop makes sense in the same maze under Stop.
func fitsStopRule(stop maze.Maze, answer maze.Path, verdict Verdict) bool {
	switch verdict {
	case WronglyImpossible:
		return !Solve(stop).Possible()
	case MovesAfterDrop:
		run := stop.Replay(answer)
		return run.Finished && run.Moves == len(answer)
	case Longer, LosesTie:
		return Solve(stop).Path == answer
	default:
		return false
	}
}
