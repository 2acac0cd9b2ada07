package view

import (
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/solver"
)

// maxScoreLines keeps a recap short enough to leave the maze in view. The last line takes all the lower scores.
const maxScoreLines = 10

// withRecap puts the daily before at the top of a post, in the room that the rest leaves.
func (a Announcement) withRecap(post page) page {
	// The room is measured on the longest that edits can make the post, so that none changes who is named.
	longest := a
	longest.Puzzle.State, longest.Finishers = game.Closed, 1_000_000
	recap := newRecap(a.Recap, a.Puzzle.Date)
	post.above = lines(recap.fittedTo(longest.page()), post.above)
	if p := a.Recap.Puzzle; !p.Damaged {
		post.buttons[0] = append(post.buttons[0], discord.Button{ID: routeID(RankingRoute, p.ID), Label: "Results of " + name(p)})
	}
	return post
}

// recap is a game.Recap, with its players in lines.
type recap struct {
	game.Recap
	date              game.Date // of the post
	route             string
	scores            []nameLine
	leaders, regulars nameLine
}

func newRecap(facts game.Recap, date game.Date) recap {
	r := recap{Recap: facts, date: date, scores: scoreLines(facts.Finishers)}
	if !facts.Puzzle.Damaged {
		r.route = "Best route: ||" + solver.Solve(facts.Puzzle.Maze).String() + "||"
	}
	if week := facts.Week; week != nil && len(week.Leaders) > 0 {
		r.leaders = scoreLines(week.Leaders)[0]
		r.regulars = nameLine{label: "Finished every day", players: week.Regulars}
	}
	return r
}

// scoreLines groups places, which are best first, by their score. The top group is crowned.
func scoreLines(places []game.Place) []nameLine {
	var groups []nameLine
	for len(places) > 0 {
		best := places[0].Score
		size := slices.IndexFunc(places, func(p game.Place) bool { return p.Score < best })
		if size < 0 || len(groups) == maxScoreLines-1 {
			size = len(places)
		}
		line := nameLine{label: bold(number(best))}
		if lowest := places[size-1].Score; lowest < best {
			line.label = bold(fmt.Sprintf("%d–%d", lowest, best))
		} else if len(groups) == 0 {
			line.label = "👑 " + bold(count(best, "point"))
		}
		for _, place := range places[:size] {
			line.players = append(line.players, place.Player)
		}
		groups, places = append(groups, line), places[size:]
	}
	return groups
}

// text lays the recap out, with write for each line that has players. It ends with a blank line.
func (r recap) text(write func(nameLine) string) string {
	streak := "Finish today's puzzle to start a server streak."
	if r.ServerStreak > 0 {
		streak = "🔥 " + serverStreak(r.ServerStreak)
	}
	text := lines(streak, bold(name(r.Puzzle))+": "+turnout(r.Tally))
	for _, line := range r.scores {
		text = lines(text, write(line))
	}
	text = lines(text, r.route)
	if r.hasWeek() {
		title := "Last week"
		if r.Puzzle.Date.Monday() != r.date.Monday()-7 {
			title = weekOf(r.Puzzle.Date)
		}
		text = lines(text, "\n"+bold(title), write(r.leaders), onlyIf(len(r.regulars.players) > 0, write(r.regulars)))
	}
	return text + "\n"
}

func (r recap) hasWeek() bool { return len(r.leaders.players) > 0 }
