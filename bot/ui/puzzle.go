package ui

import (
	"cmp"
	"fmt"

	"mazebot/internal/game"
	"mazebot/internal/words"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// Name calls a puzzle by its kind and number, as in "Daily #12".
func Name(lang *words.Language, p game.Puzzle) string {
	return lang.Say("kind."+words.Key(p.Kind), "Number", p.Number)
}

// Label returns a puzzle's level or, if it has none, its game. It adds whether there are gems.
func Label(lang *words.Language, p game.Puzzle) string {
	if p.IsWeekly() {
		return lang.Say("label.weekly")
	}
	return words.Dotted(lang.Say("label."+cmp.Or(words.Key(p.Level), words.Key(p.Game))), words.OnlyIf(p.Maze.HasGems(), lang.Say("label.gems")))
}

// Heading is Name with the puzzle's title or, if it has none, its Label.
func Heading(lang *words.Language, p game.Puzzle) string {
	return words.Dotted(Name(lang, p), cmp.Or(EscapeTitle(p.Title), Label(lang, p)))
}

// Gone says that a button's puzzle or attempt has been deleted.
func Gone(lang *words.Language) string {
	return lang.Say("puzzle.gone", "Lifetime", lang.Duration(game.PrivateLifetime))
}

// PlayerName returns a stored name that has been escaped, or stands in for one that has been deleted.
func PlayerName(lang *words.Language, escaped string) string {
	return cmp.Or(escaped, lang.Say("common.former-player"))
}

// NameList joins the names of some of total players, and counts the rest.
func NameList(lang *words.Language, names []string, total int) string {
	switch len(names) {
	case 0:
		return lang.Count("unit.players", total)
	case total:
		return lang.List(names)
	}
	return lang.Say("common.names-and-more", "Names", lang.List(names), "More", total-len(names))
}

// Turnout says how many played and finished a closed puzzle.
func Turnout(lang *words.Language, t game.Tally) string {
	switch {
	case t.Played == 0:
		return lang.Say("turnout.nobody")
	case t.Finished == 0:
		return lang.Say("turnout.no-finish", "Played", t.Played)
	}
	return words.Spaced(
		lang.Say("turnout.finished", "Played", t.Played, "Finished", t.Finished, "AtPar", t.ReachedPar),
		words.OnlyIf(t.Decoyed > 0, lang.Say("turnout.decoyed", "Players", t.Decoyed)))
}

// SeasonName calls a season by its month and year.
func SeasonName(lang *words.Language, s game.Season) string {
	return lang.Date("date.month", s.First().Time())
}

// Medal returns a medal's emoji, or "" for none.
func Medal(m game.Medal) string {
	return map[game.Medal]string{game.Trophy: "🏆", game.Gold: "🥇", game.Silver: "🥈", game.Bronze: "🥉"}[m]
}

// Drawn writes a maze as text that reads back, with its rule.
func Drawn(m maze.Maze) string {
	return words.Lines(render.Text(render.Scene{Maze: m}), words.OnlyIf(m.Rule() == maze.Stop, "rule = stop"))
}

// HiddenRoute gives a maze's best route behind a spoiler mark, for everyone to see once its puzzle has closed.
func HiddenRoute(lang *words.Language, m maze.Maze) string {
	return lang.Say("puzzle.best-route", "Path", "||"+solver.Solve(m).String()+"||")
}

// CellText writes a cell as it can be typed.
func CellText(c maze.Cell) string { return fmt.Sprintf("(%d,%d)", c.Row, c.Col) }
