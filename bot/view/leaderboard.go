package view

import (
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// placeLines lists players by name, since a mention that does not ping often shows as a bare number. score writes their scores.
func placeLines(places []game.Place, score func(int) string, viewer game.UserID) string {
	var text string
	for _, place := range places {
		// Not "1.", as clients renumber a list and equal scores share a rank; nor "#1", which is a puzzle.
		line := fmt.Sprintf("`%s` %s · %s", ordinal(place.Rank), playerName(place.Name, listed), score(place.Score))
		if place.ID == viewer {
			line = bold(line)
		}
		text = lines(text, line)
	}
	return text
}

// ordinal writes n as in "1st", "12th" and "1,023rd".
func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return number(n) + suffix
}

// Leaderboard is a page of a server's ranking. latest is its newest daily, and date lies in the period shown.
func Leaderboard(period game.Period, latest game.Puzzle, date game.Date, ranking game.Ranking, viewer game.UserID) discord.Message {
	invitation := " " + discord.Link("daily") + " opens the puzzle."
	words := rankingWords{score: inUnit("point"), empty: "Nobody has finished yet.", invitation: invitation}
	var title string
	switch period {
	case game.Today:
		title = name(latest)
	case game.Week:
		title = weekOf(date)
	case game.LastWeek:
		title, words = weekOf(date), closedRanking(inUnit("point"))
	case game.Month:
		title = date.Format("January 2006")
	case game.AllTime:
		title = "All time"
	case game.CurrentStreaks:
		title, words = "Current streaks", rankingWords{score: inUnit("day"), empty: "Nobody has a streak just now.", invitation: invitation}
	}
	return discord.Message{
		Content: lines(bold(dotted("Leaderboard", title)), words.text(ranking, viewer)),
		Buttons: pager(ranking.Page, ranking.Pages(), LeaderboardRoute, period, viewer),
	}
}

func weekOf(date game.Date) string { return "Week of " + date.Monday().Format("2 January") }

// rankingWords is what differs between rankings.
type rankingWords struct {
	score      func(int) string
	empty      string
	invitation string // follows the news that the viewer has no place
}

func closedRanking(score func(int) string) rankingWords {
	return rankingWords{score: score, empty: "Nobody finished."}
}

// inUnit writes scores as counts of a unit.
func inUnit(unit string) func(int) string {
	return func(score int) string { return count(score, unit) }
}

// text always has the viewer's own place in view.
func (w rankingWords) text(ranking game.Ranking, viewer game.UserID) string {
	if ranking.Players == 0 {
		return w.empty + w.invitation
	}
	text := placeLines(ranking.Places, w.score, viewer)
	switch {
	case ranking.Own.ID == 0:
		text += "\n\nYou are not in this ranking." + w.invitation
	case !slices.ContainsFunc(ranking.Places, func(p game.Place) bool { return p.ID == viewer }):
		text += "\n\n" + placeLines([]game.Place{ranking.Own}, w.score, viewer)
	}
	return lines(text, small(dotted(count(ranking.Players, "player"), pageOf(ranking.Page, ranking.Pages()))))
}

func pageOf(page, pages int) string {
	return onlyIf(pages > 1, fmt.Sprintf("Page %d of %d", page+1, pages))
}
