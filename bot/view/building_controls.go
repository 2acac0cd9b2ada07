package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// The routes of the building game, with their arguments. Like the others, they never change meaning.
const (
	WallRoute       = "wall"        // puzzle, player, turn, the menu's first row; the pick is a cell
	BuildRoute      = "build"       // puzzle, player, turn, action
	TypeWallsRoute  = "type-walls"  // puzzle, player
	TypedWallsRoute = "typed-walls" // puzzle, player, turn
	NewBuildRoute   = "new-build"   // player
)

// The actions of BuildRoute, besides ShowAction.
const (
	ClearAction    = "clear"
	MyBestAction   = "my-best"
	ShowBestAction = "show-best"
)

// WallsField is the box of WallsForm.
const WallsField = "walls"

// menus cover the board, with as many whole rows in each as it can take.
func (b buildBoard) menus() []discord.Menu {
	const rowsEach = discord.MaxMenuOptions / game.BuildSide
	var menus []discord.Menu
	for first := 0; first < game.BuildSide; first += rowsEach {
		last := min(first+rowsEach, game.BuildSide) - 1
		menus = append(menus, discord.Menu{
			ID:          routeID(WallRoute, b.Puzzle.ID, b.Attempt.User, b.Attempt.Turn, first),
			Placeholder: fmt.Sprintf("Rows %d to %d: add or remove a wall", first, last),
			Options:     b.options(first, last),
		})
	}
	return menus
}

// options lists the cells of some rows that can take a wall. The player's own walls come first, to be found without scrolling.
func (b buildBoard) options(firstRow, lastRow int) []discord.MenuOption {
	walls := b.Attempt.Construction.Walls
	var removals, additions []discord.MenuOption
	for row := firstRow; row <= lastRow; row++ {
		for col := range game.BuildSide {
			c := maze.Cell{Row: row, Col: col}
			switch cell := cellList(c); {
			case walls.Has(c):
				removals = append(removals, discord.MenuOption{Value: cell, Label: "Remove " + cell, Emoji: onlyIf(b.Display != game.TextDisplay, render.BuiltEmoji)})
			case b.Puzzle.CheckWall(c) == nil:
				additions = append(additions, discord.MenuOption{Value: cell, Label: "Add " + cell, Description: onlyIf(walls.Count() == game.MaxWalls, "Remove a wall first")})
			}
		}
	}
	return append(removals, additions...)
}

func (b buildBoard) actionID(action string) string {
	return routeID(BuildRoute, b.Puzzle.ID, b.Attempt.User, b.Attempt.Turn, action)
}

// controls fills the two rows that the menus leave, each to a phone's width. Buttons that cannot be used are disabled, so that none moves.
func (b buildBoard) controls() [][]discord.Button {
	a, walls := b.Attempt, b.Attempt.Construction.Walls
	edits := []discord.Button{
		{ID: routeID(TypeWallsRoute, b.Puzzle.ID, a.User), Label: "Type walls"},
		{ID: b.actionID(MyBestAction), Label: "Back to my best", Disabled: walls == b.Best().Walls},
	}
	others := []discord.Button{{ID: b.actionID(ClearAction), Label: "Clear", Disabled: walls == 0}, b.shareButton()}
	if b.CanShowBest() {
		others = append(others, discord.Button{ID: b.actionID(ShowBestAction), Label: "Show best"})
	}
	if b.resume != 0 {
		others = append(others, discord.Button{ID: routeID(BuildRoute, b.resume, a.User, 0, ShowAction), Label: "Resume last board"})
	}
	return [][]discord.Button{edits, others}
}

func (b buildBoard) shareButton() discord.Button {
	return discord.Button{ID: routeID(ShareRoute, b.Puzzle.ID, b.Attempt.User), Label: "Share", Disabled: b.Attempt.Best == 0 || b.Attempt.Shared}
}

func (b buildBoard) afterButtons() [][]discord.Button {
	return [][]discord.Button{{{ID: routeID(NewBuildRoute, b.Attempt.User), Label: "New board", Style: discord.Blue}, b.shareButton()}}
}

// WallsForm asks for all of a player's walls, and opens on those that they have.
func WallsForm(r game.Round) discord.Form {
	return discord.Form{ID: routeID(TypedWallsRoute, r.Puzzle.ID, r.Attempt.User, r.Attempt.Turn), Title: "Type your walls", Fields: []discord.Field{{
		Name: WallsField, Label: fmt.Sprintf("Up to %d cells, as (row,column)", game.MaxWalls), Optional: true, MaxLength: 200,
		Value: cellList(r.Attempt.Construction.Walls.Cells()...), Placeholder: "(2,3) (5,1)",
		Description: "These replace the walls that you have. Rows and columns count from 0.",
	}}}
}
