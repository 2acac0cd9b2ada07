package view

import "mazebot/internal/game"

func serverStreak(days int) string { return "Server streak: " + count(days, "day") }

// progressLines says what a finish of the open daily means, after a blank line.
func progressLines(p *game.Progress) string {
	if p == nil {
		return ""
	}
	next := "New puzzles are paused for now."
	if !p.Next.IsZero() {
		next = "The next puzzle comes " + relative(p.Next) + "."
	}
	today := "No ranked member has finished today."
	if p.Finishers > 0 {
		today = count(p.Finishers, "finisher") + " so far today" + onlyIf(p.FullPoints > 0, ", "+number(p.FullPoints)+" with "+count(game.ParPoints, "point")) + "."
	}
	return "\n" + lines(onlyIf(p.Streak > 0, "🔥 Your streak: "+count(p.Streak, "day")), onlyIf(p.ServerStreak > 0, serverStreak(p.ServerStreak)), today, next)
}
