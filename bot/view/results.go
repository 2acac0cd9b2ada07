package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/maze"
	"mazebot/solver"
)

// Results is the post that ends a challenge.
func Results(outcome game.Outcome, post outbox.Post) discord.Message {
	p, ranking := outcome.Puzzle, outcome.Ranking
	buttons := playButton(Marker(post))
	if ranking.Pages() > 1 {
		buttons[0] = append(buttons[0], discord.Button{ID: routeID(RankingRoute, p.ID), Label: "Full ranking"})
	}
	best := solver.Solve(p.Maze)
	return page{
		above: lines(bold("Results of "+heading(p)), RuleNote(p.Maze)),
		scene: BestScene(p.Maze, best),
		below: lines(
			bestRoute(p.Maze, best),
			placeLines(ranking.Places, "point", 0),
			onlyIf(ranking.Pages() > 1, "and "+number(ranking.Players-len(ranking.Places))+" more"),
			turnout(outcome.Tally)),
		buttons: buttons,
	}.message()
}

// FullRanking is a page of a puzzle's ranking, under its best route once it has closed.
func FullRanking(p game.Puzzle, ranking game.Ranking, viewer game.UserID, display game.Display) discord.Message {
	title, places := bold("Results of "+name(p)), closedRanking.text(ranking, viewer)
	buttons := pager(ranking.Page, ranking.Pages(), RankingRoute, p.ID)
	if p.State != game.Closed {
		return discord.Message{Content: lines(title, places), Buttons: buttons}
	}
	best := solver.Solve(p.Maze)
	return page{display: display, above: title, scene: BestScene(p.Maze, best), below: lines(bestRoute(p.Maze, best), places), buttons: buttons}.message()
}

func bestRoute(m maze.Maze, best solver.Solution) string {
	return dotted("Best route: `"+best.String()+"`", Summary(m, best, " · "))
}

// turnout says what a closed puzzle's players made of it.
func turnout(t game.Tally) string {
	if t.Played == 0 {
		return "Nobody played."
	}
	if t.Finished == 0 {
		return count(t.Played, "player") + " tried, and nobody finished."
	}
	atPar := onlyIf(t.ReachedPar > 0, ", "+number(t.ReachedPar)+" at par")
	if t.ReachedPar == t.Finished {
		atPar = ", " + onlyIf(t.Finished > 1, "all ") + "at par"
	}
	return onlyIf(t.Finished < t.Played, number(t.Finished)+" of ") + count(t.Played, "player") + " finished" + atPar + "." +
		onlyIf(t.Decoyed > 0, " "+number(t.Decoyed)+" tried a route that has fewer moves but rolls further.")
}
