package view

import (
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// placeLines lists players by name, since a mention that does not ping often shows as a bare number.
func placeLines(places []game.Place, viewer game.UserID) string {
	var text string
	for _, place := range places {
		// The rank is code, as clients renumber a list that begins "1.", and equal points share a rank.
		line := fmt.Sprintf("`#%d` %s · %s", place.Rank, playerName(place.Name, listed), count(place.Points, "point"))
		if place.ID == viewer {
			line = "**" + line + "**"
		}
		text = lines(text, line)
	}
	return text
}

// Leaderboard is a page of a server's ranking. latest is its newest daily, and date lies in the period shown.
func Leaderboard(period game.Period, latest game.Puzzle, date game.Date, ranking game.Ranking, viewer game.UserID) discord.Message {
	title := map[game.Period]string{
		game.Today:   name(latest),
		game.Week:    "Week of " + date.Monday().Format("2 January"),
		game.Month:   date.Format("January 2006"),
		game.AllTime: "All time",
	}[period]
	return discord.Message{
		Content: rankingText(dotted("Leaderboard", title), ranking, viewer, " "+discord.Link("daily")+" opens the puzzle."),
		Buttons: pager(ranking.Page, ranking.Pages(), LeaderboardRoute, period, viewer),
	}
}

// FullRanking is a page of a closed challenge's ranking.
func FullRanking(p game.Puzzle, ranking game.Ranking, viewer game.UserID) discord.Message {
	return discord.Message{
		Content: rankingText(name(p), ranking, viewer, ""),
		Buttons: pager(ranking.Page, ranking.Pages(), RankingRoute, p.ID),
	}
}

// rankingText always has the viewer's own place in view. invitation follows the news that they have none.
func rankingText(title string, ranking game.Ranking, viewer game.UserID, invitation string) string {
	text := placeLines(ranking.Places, viewer)
	switch {
	case ranking.Players == 0:
		text = "Nobody has finished yet." + invitation
	case ranking.Own.ID == 0:
		text += "\n\nYou have no points here." + invitation
	case !slices.ContainsFunc(ranking.Places, func(p game.Place) bool { return p.ID == viewer }):
		text += "\n\n" + placeLines([]game.Place{ranking.Own}, viewer)
	}
	return lines(bold(title), text, small(dotted(count(ranking.Players, "player"), pageOf(ranking.Page, ranking.Pages()))))
}

func pageOf(page, pages int) string {
	return onlyIf(pages > 1, fmt.Sprintf("Page %d of %d", page+1, pages))
}
