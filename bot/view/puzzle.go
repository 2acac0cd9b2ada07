package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// name calls a puzzle by its kind and number.
func name(p game.Puzzle) string {
	return capital(p.Kind) + onlyIf(p.Number > 0, fmt.Sprint(" #", p.Number))
}

// heading is name with the puzzle's title or, without one, its label.
func heading(p game.Puzzle) string {
	if p.Title != "" {
		return dotted(name(p), escapeTitle(p.Title))
	}
	return dotted(name(p), label(p))
}

func par(p game.Puzzle) string { return "Par " + count(p.Par, "cell") }

func playButton(id string) [][]discord.Button {
	return [][]discord.Button{{{ID: id, Label: "Play", Style: discord.Green}}}
}
