package view

import (
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// building presents the game of adding walls. Its board is in building_board.go, and its posts in building_posts.go.
type building struct{}

// buildingRules is the game in one line.
func buildingRules(p game.Puzzle) string {
	return fmt.Sprintf("The ball stops only at walls, and its shortest route to the hole is %s. Add up to %d walls to make that as long as you can.",
		count(p.Par, "cell"), game.MaxWalls)
}

var medals = map[game.Medal]string{game.Trophy: "🏆", game.Gold: "🥇", game.Silver: "🥈", game.Bronze: "🥉"}

// medalKey explains the medals, which stand for a share of the optimum and not for a place.
var medalKey = small(fmt.Sprintf("%s optimum  %s %d%%  %s %d%%  %s %d%%",
	medals[game.Trophy], medals[game.Gold], game.Gold, medals[game.Silver], game.Silver, medals[game.Bronze], game.Bronze))

func (building) label(game.Puzzle) string { return "Building" }

func (building) score(p game.Puzzle, score int) string {
	return count(score, "cell") + onlyIf(p.State == game.Closed, medal(p, score))
}

// medal is what follows a score that has earned one. It tells of the optimum, so it is only for those who may know that.
func medal(p game.Puzzle, score int) string {
	emoji := medals[p.Optimum.MedalFor(score)]
	return onlyIf(emoji != "", " "+emoji)
}

// share gives away no wall, not even how many there are.
func (building) share(r game.Round) (verb, result string) {
	best := r.Attempt.Best
	return "played", "Best score: " + count(best, "cell") + onlyIf(game.Build(r).KnowsOptimum(), medal(r.Puzzle, best))
}

// builtScene draws a board with added walls, and its best route or else where the ball can get to.
func builtScene(p game.Puzzle, walls game.Walls) render.Scene {
	built := p.Built(walls)
	best := solver.Solve(built)
	scene := render.Scene{Maze: built, Built: walls.Cells(), Numbered: true, Path: best.Path}
	if !best.Possible() {
		scene.Reach = solver.Reach(built)
	}
	return scene
}

// cellList writes cells as they can be typed.
func cellList(cells ...maze.Cell) string {
	var written []string
	for _, c := range cells {
		written = append(written, fmt.Sprintf("(%d,%d)", c.Row, c.Col))
	}
	return strings.Join(written, " ")
}

func withWalls(walls game.Walls) string {
	switch walls.Count() {
	case 0:
		return "with no added wall"
	case 1:
		return "with a wall at " + cellList(walls.Cells()...)
	}
	return "with walls at " + cellList(walls.Cells()...)
}

func optimumLine(p game.Puzzle) string {
	return fmt.Sprintf("**The optimum is %s**, %s.", count(p.Optimum.Score, "cell"), withWalls(p.Optimum.Walls))
}

// BuildingPreview shows the author a building contest before it is posted, and so before it has a board.
func BuildingPreview(p game.Puzzle) discord.Message {
	return discord.Message{
		Content: lines(
			bold("Preview: "+heading(p)),
			dotted("A building contest", "Open for "+duration(p.Duration)),
			fmt.Sprintf("Players add up to %d walls to a board. The longest route for the ball wins.", game.MaxWalls),
			"Post makes the board and puts it in this channel. You see it when everyone does, so you are ranked too, unless you end the contest yourself."),
		Buttons: previewButtons(p),
	}
}
