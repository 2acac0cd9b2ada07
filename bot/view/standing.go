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
		Embeds:  []discord.Embed{rankingCard(dotted("Leaderboard", title), ranking, viewer, " `/daily` opens the puzzle.")},
		Buttons: pager(ranking.Page, ranking.Pages(), LeaderboardRoute, period, viewer),
	}
}

// FullRanking is a page of a closed challenge's ranking.
func FullRanking(p game.Puzzle, ranking game.Ranking, viewer game.UserID) discord.Message {
	return discord.Message{
		Embeds:  []discord.Embed{rankingCard(name(p), ranking, viewer, "")},
		Buttons: pager(ranking.Page, ranking.Pages(), RankingRoute, p.ID),
	}
}

// rankingCard always has the viewer's own place in view. invitation follows the news that they have none.
func rankingCard(title string, ranking game.Ranking, viewer game.UserID, invitation string) discord.Embed {
	text := placeLines(ranking.Places, viewer)
	switch {
	case ranking.Players == 0:
		text = "Nobody has finished yet." + invitation
	case ranking.Own.ID == 0:
		text += "\n\nYou have no points here." + invitation
	case !slices.ContainsFunc(ranking.Places, func(p game.Place) bool { return p.ID == viewer }):
		text += "\n\n" + placeLines([]game.Place{ranking.Own}, viewer)
	}
	return discord.Embed{
		Title: title, Description: text, Color: blue,
		Footer: dotted(count(ranking.Players, "player"), pageOf(ranking.Page, ranking.Pages())),
	}
}

func pageOf(page, pages int) string {
	return when(pages > 1, fmt.Sprintf("Page %d of %d", page+1, pages))
}

// Stats is a member's record in a server's dailies.
func Stats(player game.Player, stats game.Stats) discord.Message {
	var recent string
	for _, day := range slices.Backward(stats.Recent) {
		recent = lines(recent, fmt.Sprintf("`#%d` %s · %s", day.Number, day.Date.Format("Mon 2 Jan"), dayResult(day)))
	}
	return discord.Message{Embeds: []discord.Embed{{Color: blue, Description: lines(
		"Daily puzzles of **"+escape(player.Name)+"**",
		dotted("Played: "+number(stats.Played), "Finished: "+number(stats.Finished), "Reached par: "+number(stats.ReachedPar)),
		dotted("🔥 Current streak: "+number(stats.Streak), "Best streak: "+number(stats.BestStreak)),
		"Points: "+number(stats.Points),
		when(recent != "", "\n**Recent**\n"+recent),
	)}}}
}

func dayResult(day game.Day) string {
	switch {
	case day.ReachedPar:
		return "🏆 " + count(day.Points, "point")
	case day.Points > 0:
		return "⛳ " + count(day.Points, "point")
	case !day.Closed:
		return "still open"
	case !day.BreaksStreak():
		return "excused"
	case day.Played:
		return "not finished"
	}
	return "missed"
}

// NoDaily answers where no daily has been posted.
func NoDaily() discord.Message {
	return say("No daily puzzle has been posted in this server yet. Someone with Manage Server can start them with `/setup daily`. " +
		"Until then, `/play` opens a practice round.")
}
