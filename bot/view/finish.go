package view

import (
	"fmt"

	"mazebot/internal/game"
	"mazebot/render"
	"mazebot/solver"
)

// finishPage is a go that has reached the hole.
func (b Board) finishPage() page {
	over, score := b.Run().Distance-b.Puzzle.Par, b.Score()
	result := fmt.Sprintf("🏆 **%s**, at par!", count(score, "point"))
	if over > 0 {
		result = fmt.Sprintf("⛳ **%s**, %s over par.", count(score, "point"), count(over, "cell"))
	}
	return page{
		scene: render.Scene{Maze: b.Puzzle.Maze, Path: b.Attempt.Path, Rolled: true},
		below: lines(
			result,
			b.sum(),
			onlyIf(b.Attempt.Best > score, "Your best finish still counts: "+count(b.Attempt.Best, "point")+"."),
			onlyIf(over > 0, "Another go can earn up to "+count(b.Reset().ScoreAtPar(), "point")+"."),
			progressLines(b.Progress),
		),
		buttons: b.afterButtons(),
	}
}

// sum works out a finish's points.
func (b Board) sum() string {
	a, distance, earned := b.Attempt, b.Run().Distance, b.RoutePoints()
	text := fmt.Sprintf("Your route of %s earns %d", count(distance, "cell"), earned)
	if distance > b.Puzzle.Par {
		text = fmt.Sprintf("Par is %s, so your route of %s earns %d", count(b.Puzzle.Par, "cell"), number(distance), earned)
	}
	costs := joinWith(" and ", []string{
		onlyIf(a.TakenBack > 0, fmt.Sprintf("%d for %s taken back", a.TakenBackPenalty(), count(a.TakenBack, "roll"))),
		onlyIf(len(a.Hinted) > 0, fmt.Sprintf("%d for %s", a.HintPenalty(), count(len(a.Hinted), "hint"))),
	})
	return text + onlyIf(costs != "", ", less "+costs) + "." +
		onlyIf(earned-a.Penalty() < game.FinishPoints, fmt.Sprintf(" Every finish gets at least %d.", game.FinishPoints))
}

// answerPage is a practice round that has been given up.
func (b Board) answerPage() page {
	m := b.Puzzle.Maze
	best := solver.Solve(m)
	earns := "This round earns no points."
	if b.Attempt.Best > 0 {
		earns = "Your finish before this still counts: " + count(b.Attempt.Best, "point") + "."
	}
	return page{
		scene:   BestScene(m, best),
		below:   lines(fmt.Sprintf("The answer rolls %s: %s.", count(best.Distance, "cell"), inWords(best.Path)), earns),
		buttons: b.afterButtons(),
	}
}
