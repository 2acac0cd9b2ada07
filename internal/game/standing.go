package game

import "time"

// Day is one of a server's dailies, and what a member made of it before it closed.
type Day struct {
	Number             int
	Date               Date
	PostedAt, ClosesAt time.Time
	Closed             bool
	Excused            bool // settled at closing: see Presence.Excuses
	Played, ReachedPar bool
	Points             int // 0 without a finish
}

// BreaksStreak reports whether the member missed a day that they had a fair chance to play.
func (d Day) BreaksStreak() bool {
	return d.Points == 0 && d.Closed && !d.Excused
}

// Stats sums up a member's dailies in a server.
type Stats struct {
	Played, Finished, ReachedPar int
	Points                       int
	Streak, BestStreak           int
	Recent                       []Day // newest last
}

// StatsOf takes every daily of the server, oldest first.
func StatsOf(days []Day) Stats {
	const recent = 7
	stats := Stats{Recent: days[max(0, len(days)-recent):]}
	for _, day := range days {
		if day.Played {
			stats.Played++
		}
		if day.ReachedPar {
			stats.ReachedPar++
		}
		if day.Points > 0 {
			stats.Finished++
			stats.Points += day.Points
			stats.Streak++
			stats.BestStreak = max(stats.BestStreak, stats.Streak)
		} else if day.BreaksStreak() {
			stats.Streak = 0
		}
	}
	return stats
}

// Period is the stretch of dailies that a leaderboard adds up.
type Period string

// The periods.
const (
	Today   Period = "today"
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

// SummedPeriods lists the periods of more than one daily, for which running totals are kept.
var SummedPeriods = []Period{Week, Month, AllTime}

// Key names the week or month that holds the date. Keys are stored.
func (p Period) Key(d Date) string {
	switch p {
	case Week:
		return "week " + d.Monday().Format(time.DateOnly)
	case Month:
		return "month " + d.Format("2006-01")
	}
	return string(p)
}

// PageSize is the number of players on a page of a ranking.
const PageSize = 10

// Place is a player's line in a ranking. Equal points share a rank.
type Place struct {
	Player
	Rank, Points int
}

// Ranking is one page of players, best first.
type Ranking struct {
	Places  []Place
	Page    int // from 0
	Players int
	Own     Place // of whoever asked; zero if they have no points
}

// Pages is how many pages the whole ranking has.
func (r Ranking) Pages() int { return max(1, (r.Players+PageSize-1)/PageSize) }

// Tally counts what members made of a puzzle before it closed.
type Tally struct{ Played, Finished, ReachedPar, Decoyed int }

// Outcome is a puzzle with its results.
type Outcome struct {
	Puzzle  Puzzle
	Tally   Tally
	Ranking Ranking
}
