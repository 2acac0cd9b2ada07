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
	p := outcome.Puzzle
	results, ranked := presenterOf(p).results(outcome, bold("Results of "+heading(p)))
	results.buttons = playButton(Marker(post))
	if ranked < outcome.Ranking.Players {
		results.buttons[0] = append(results.buttons[0], discord.Button{ID: routeID(RankingRoute, p.ID), Label: "Full ranking"})
	}
	return results.message()
}

// topPlaces lists so many of a closed puzzle's best players, and counts the rest.
func topPlaces(outcome game.Outcome, places int) string {
	more := outcome.Ranking.Players - places
	return lines(placeLines(outcome.Ranking.Places[:places], scoresOf(outcome.Puzzle), 0), onlyIf(more > 0, "and "+number(more)+" more"))
}

// FullRanking is a page of a puzzle's ranking, under its answer once it has closed.
func FullRanking(p game.Puzzle, ranking game.Ranking, viewer game.UserID, display game.Display) discord.Message {
	title, places := bold("Results of "+name(p)), closedRanking(scoresOf(p)).text(ranking, viewer)
	buttons := pager(ranking.Page, ranking.Pages(), RankingRoute, p.ID)
	if p.State != game.Closed {
		return discord.Message{Content: lines(title, places), Buttons: buttons}
	}
	answer := presenterOf(p).answer(p)
	answer.display, answer.above, answer.below, answer.buttons = display, title, lines(answer.below, places), buttons
	return answer.message()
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
