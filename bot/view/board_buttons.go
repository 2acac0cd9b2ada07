package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/solver"
)

// padOrder is the order of the arrows under a board.
var padOrder = [4]maze.Direction{maze.Left, maze.Up, maze.Down, maze.Right}

func (b Board) pressID(action string) string {
	return routeID(PressRoute, b.Puzzle.ID, b.Attempt.User, b.Attempt.Turn, action)
}

// controls is the buttons of a go that is under way. A phone's row holds three with words.
// Those that cannot be used are disabled, not removed, so that none moves from under a thumb.
func (b Board) controls(hint game.Advice, onward solver.Solution) [][]discord.Button {
	atStart := b.Attempt.Path == ""
	aids := []discord.Button{
		{ID: b.pressID(UndoAction), Label: "Undo", Disabled: atStart},
		{ID: b.pressID(ResetAction), Label: "Reset", Disabled: atStart},
		{ID: b.pressID(HintAction), Label: "Hint", Disabled: !onward.Possible()},
	}
	if hint.TakeBack > 0 {
		aids[0].Style = discord.Green
	}
	others := []discord.Button{b.typeButton()}
	if b.CanGiveUp() {
		others = append(others, b.answerButton())
	}
	rows := [][]discord.Button{b.pad(hint), aids, others}
	if b.Resume != 0 {
		rows = append(rows, []discord.Button{{ID: routeID(PressRoute, b.Resume, b.Attempt.User, 0, ShowAction), Label: "Resume last round"}})
	}
	return rows
}

func (b Board) pad(hint game.Advice) []discord.Button {
	var pad []discord.Button
	for _, d := range padOrder {
		button := discord.Button{ID: b.pressID(string(rune(d))), Emoji: d.Arrow().Emoji(), Style: discord.Blue, Disabled: !b.CanRoll(d)}
		if d == hint.Roll && hint.TakeBack == 0 {
			button.Style = discord.Green
		}
		if b.spoken() {
			button.Label, button.Emoji = capital(d.String()), ""
		}
		pad = append(pad, button)
	}
	return pad
}

// typeButton carries a route that has just missed, where it fits, so that the form opens on it.
func (b Board) typeButton() discord.Button {
	id := routeID(TypeRoute, b.Puzzle.ID, b.Attempt.User, b.Attempt.Turn)
	if b.Missed != "" && len(routeID(id, b.Missed)) <= maxButtonID {
		id = routeID(id, b.Missed)
	}
	return discord.Button{ID: id, Label: "Type route"}
}

func (b Board) answerButton() discord.Button {
	return discord.Button{ID: b.pressID(GiveUpAction), Label: "Show answer"}
}

// afterButtons is what can be done once a go is over.
func (b Board) afterButtons() [][]discord.Button {
	p, a := b.Puzzle, b.Attempt
	var again, onward []discord.Button
	if !a.GaveUp && b.Run().Distance > p.Par {
		again = append(again, discord.Button{ID: b.pressID(ResetAction), Label: "Another go", Style: discord.Blue})
		if b.CanGiveUp() {
			again = append(again, b.answerButton())
		}
	}
	onward = append(onward, discord.Button{ID: routeID(NewRoute, p.Level, a.User), Label: "New puzzle"})
	if a.Best > 0 && !a.Shared {
		onward = append(onward, discord.Button{ID: routeID(ShareRoute, p.ID, a.User), Label: "Share", Style: discord.Green})
	}
	if again == nil {
		return [][]discord.Button{onward}
	}
	return [][]discord.Button{again, onward}
}
