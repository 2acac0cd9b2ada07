package view

import (
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Stats is a member's record in a server's dailies.
func Stats(player game.Player, stats game.Stats) discord.Message {
	if stats.Played == 0 {
		return say("**%s** has no results in this server's daily puzzle yet. %s opens the latest.", escape(player.Name), discord.Link("daily"))
	}
	var recent string
	for _, day := range slices.Backward(stats.Recent) {
		recent = lines(recent, fmt.Sprintf("Daily #%d · %s · %s", day.Number, day.Date.Format("Mon 2 Jan"), dayResult(day)))
	}
	return discord.Message{Content: lines(
		"Daily puzzles of **"+escape(player.Name)+"**",
		dotted("Played: "+number(stats.Played), "Finished: "+number(stats.Finished), "Reached par: "+number(stats.ReachedPar)),
		dotted("🔥 Current streak: "+number(stats.Streak), "Best streak: "+number(stats.BestStreak)),
		"Points: "+number(stats.Points),
		"\n**Recent**", recent,
	)}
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
