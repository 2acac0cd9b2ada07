package view

import (
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/render"
)

// buildBoard is a member's own view of a round of building.
type buildBoard struct {
	game.Build
	resume game.PuzzleID
}

func (building) board(b Board) discord.Message {
	own := buildBoard{Build: game.Build(b.Round), resume: b.Resume}
	if b.Attempt.GaveUp {
		return b.framed(own.optimumPage())
	}
	p := own.editPage()
	p.below = lines(editNotice(b), p.below)
	message := b.framed(p)
	message.Menus = own.menus()
	return message
}

// editPage is a round that is under way.
func (b buildBoard) editPage() page {
	score, best, fresh := b.Score(), b.Best().Score, b.Attempt.Turn == 0
	now := bold("Score: " + count(score, "cell"))
	if score == 0 {
		now = bold("No route, so no score")
	}
	var advice string
	switch {
	case fresh:
		advice = buildingRules(b.Puzzle) + "\nPick a cell below, as (row,column). Edits are free, and your best score counts."
	case score == 0:
		advice = "The ball can't reach the hole. Remove a wall, or add one to give it somewhere new to stop."
	}
	return page{
		scene: builtScene(b.Puzzle, b.Attempt.Construction.Walls),
		below: lines(
			dotted(now, onlyIf(!fresh, "Your best: "+number(best)+onlyIf(b.KnowsOptimum(), medal(b.Puzzle, best)))),
			onlyIf(!fresh, b.wallsLine()),
			advice,
			b.rankedLine(),
			onlyIf(b.CanShowBest(), small("Show best reveals the longest route possible, and ends the round.")),
			onlyIf(b.Attempt.Turn == 1 && b.Display == game.EmojiDisplay, small(discord.Link("display")+" has pictures, where a long route is easier to follow.")),
		),
		buttons: b.controls(),
	}
}

func (b buildBoard) wallsLine() string {
	walls := b.Attempt.Construction.Walls
	mark := onlyIf(b.Display == game.EmojiDisplay, render.BuiltEmoji+" ")
	return fmt.Sprintf("%s%d of %d walls", mark, walls.Count(), game.MaxWalls) + onlyIf(walls != 0, ": "+cellList(walls.Cells()...))
}

// rankedLine gives the score that counts in a closed contest, which later edits do not change.
func (b buildBoard) rankedLine() string {
	a := b.Attempt
	return onlyIf(a.Points > 0 && (b.Puzzle.State == game.Closed || a.Points < a.Best), "Your best before closing was "+count(a.Points, "cell")+".")
}

// editNotice says why an edit changed nothing.
func editNotice(b Board) string {
	const warning = "⚠\uFE0F "
	if bad, is := errors.AsType[*game.BadWallError](b.Refused); is {
		return fmt.Sprintf("%sNothing changed: %s %s. Cells are (row,column), each from 0 to %d.", warning, cellList(bad.Cell), bad.Why, game.BuildSide-1)
	}
	if many, is := errors.AsType[*game.TooManyWallsError](b.Refused); is {
		return fmt.Sprintf("%sThat would make %d walls, and you can have %d. Remove one first: yours are at the top of the menus.", warning, many.Walls, game.MaxWalls)
	}
	if typed, is := errors.AsType[*game.NotACellError](b.Refused); is {
		return warning + "Nothing changed: I can't read “" + listed(typed.Rest) + "” as a cell. Type a row and then a column for each wall, as in (2,3) (5,1)."
	}
	return onlyIf(b.Outdated, small("That board was out of date. This is how it stands now."))
}

// optimumPage is a round that Show best has ended.
func (b buildBoard) optimumPage() page {
	p, best := b.Puzzle, b.Best()
	own := fmt.Sprintf("Your best was %s%s, %s. That is %d%% of the optimum.",
		count(best.Score, "cell"), medal(p, best.Score), withWalls(best.Walls), 100*best.Score/p.Optimum.Score)
	if best.Score == p.Optimum.Score {
		own = medals[game.Trophy] + " You reached it" + onlyIf(best.Walls != p.Optimum.Walls, ", "+withWalls(best.Walls)) + "!"
	}
	return page{
		scene:   builtScene(p, p.Optimum.Walls),
		below:   lines(optimumLine(p), onlyIf(b.Attempt.Best > 0, lines(own, b.rankedLine(), medalKey))),
		buttons: b.afterButtons(),
	}
}
