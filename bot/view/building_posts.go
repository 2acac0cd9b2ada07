package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

func (building) opening(p game.Puzzle, scorers int) (facts string, board page) {
	return count(scorers, "builder"), page{scene: builtScene(p, 0), below: buildingRules(p)}
}

func (building) answer(p game.Puzzle) page {
	return page{scene: builtScene(p, p.Optimum.Walls), below: optimumLine(p)}
}

// results has room in its text for one board, which is the leader's. A better optimum follows as a picture.
// Both are also given as cells, for those who listen.
func (b building) results(outcome game.Outcome, title string) (results page, ranked int) {
	p, leader, top := outcome.Puzzle, outcome.Leader, outcome.Leader.Design
	optimum := b.answer(p)
	if leader.ID == 0 {
		optimum.above = lines(title, "Nobody scored.")
		return optimum, 0
	}
	results = page{scene: builtScene(p, top.Walls), below: bold("That is the optimum") + ": no walls make the route longer."}
	results.scene.Caption = fmt.Sprintf("Top score: %d", top.Score)
	if top.Score < p.Optimum.Score {
		optimum.scene.Caption = fmt.Sprintf("Optimum: %d", p.Optimum.Score)
		results.below, results.files = optimum.below, []discord.File{picture("optimum.png", optimum.scene)}
	}
	first := fmt.Sprintf("\n**%s** was first to %s, %s:", playerName(leader.Name, listed), count(top.Score, "cell"), withWalls(top.Walls))
	results.above = lines(title, medalKey, first)
	for ranked < len(outcome.Ranking.Places) && results.hasRoomFor(topPlaces(outcome, ranked+1)) {
		ranked++
	}
	results.above = lines(title, topPlaces(outcome, ranked), medalKey, first)
	return results, ranked
}
