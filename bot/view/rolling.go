package view

import (
	"mazebot/internal/game"
	"mazebot/render"
	"mazebot/solver"
)

// rolling presents the game of finding the shortest route. Its board is in board.go.
type rolling struct{}

func (rolling) label(p game.Puzzle) string { return capital(p.Level) }

func (rolling) score(_ game.Puzzle, points int) string { return count(points, "point") }

// share gives away nothing of the route, not even how many moves it has.
func (rolling) share(r game.Round) (verb, result string) {
	a, finish := r.Attempt, "🏆 at par"
	if over := a.BestDistance - r.Puzzle.Par; over > 0 {
		finish = "⛳ " + count(over, "cell") + " over par"
	}
	return "finished", dotted(count(a.Best, "point"), finish, charges(a))
}

func (rolling) opening(p game.Puzzle, scorers int) (facts string, board page) {
	return dotted(par(p), count(scorers, "finisher")), page{scene: render.Scene{Maze: p.Maze}, below: rules(p.Maze)}
}

func (rolling) answer(p game.Puzzle) page {
	best := solver.Solve(p.Maze)
	return page{scene: BestScene(p.Maze, best), below: bestRoute(p.Maze, best)}
}

func (r rolling) results(outcome game.Outcome, title string) (results page, ranked int) {
	p, ranked := outcome.Puzzle, len(outcome.Ranking.Places)
	results = r.answer(p)
	results.above = lines(title, RuleNote(p.Maze))
	results.below = lines(results.below, topPlaces(outcome, ranked), turnout(outcome.Tally))
	return results, ranked
}
