package view

import (
	"cmp"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/render"
	"mazebot/solver"
)

// Marker is the id of a post's Play button. No other message has it, so it finds the post in a channel's history.
func Marker(post outbox.Post) string { return routeID(PlayRoute, post.Puzzle, post.Purpose) }

// Announcement is what a puzzle's opening post says.
type Announcement struct {
	Puzzle    game.Puzzle
	Post      outbox.Post
	Author    string
	Finishers int
	Recap     *game.Outcome // of the daily before
}

// Message is the post.
func (a Announcement) Message() discord.Message {
	p := a.Puzzle
	closing := "Closes " + moment(p.ClosesAt)
	if p.State == game.Closed {
		closing = "Closed " + moment(p.ClosesAt) + ". You can still play it, unranked."
	}
	message := page{
		above: lines(
			a.recap(),
			bold(heading(p))+onlyIf(a.Post.Role != 0, " "+roleMention(a.Post.Role)),
			dotted(onlyIf(!p.Kind.Traits().Scheduled, "By "+playerName(a.Author, escape)), onlyIf(p.Title != "", capital(p.Level)),
				par(p), count(a.Finishers, "finisher")),
			closing, RuleNote(p.Maze)),
		scene:   render.Scene{Maze: p.Maze},
		below:   rules(p.Maze),
		buttons: playButton(Marker(a.Post)),
	}.message()
	message.PingRole = discord.ID(a.Post.Role)
	return message
}

// recap tells of the daily before, and ends with a blank line.
func (a Announcement) recap() string {
	if a.Recap == nil {
		return ""
	}
	const top = 5
	p, t := a.Recap.Puzzle, a.Recap.Tally
	counts := dotted(fmt.Sprintf("%s of %s finished", number(t.Finished), number(t.Played)),
		number(t.ReachedPar)+" reached par", number(t.Decoyed)+" fell for the decoy")
	return lines(bold(name(p)+": the answer"), outcomeText(*a.Recap, solver.Solve(p.Maze), top, counts)) + "\n"
}

// Results is the post that ends a challenge.
func Results(outcome game.Outcome, post outbox.Post) discord.Message {
	p, t := outcome.Puzzle, outcome.Tally
	buttons := playButton(Marker(post))
	if outcome.Ranking.Pages() > 1 {
		buttons[0] = append(buttons[0], discord.Button{ID: routeID(RankingRoute, p.ID), Label: "Full ranking"})
	}
	best := solver.Solve(p.Maze)
	counts := dotted(number(t.Finished)+" finished", number(t.ReachedPar)+" reached par", number(t.Played-t.Finished)+" stumped")
	return page{
		above:   lines(bold("Results of "+heading(p)), RuleNote(p.Maze)),
		scene:   BestScene(p.Maze, best),
		below:   outcomeText(outcome, best, game.PageSize, counts),
		buttons: buttons,
	}.message()
}

// outcomeText gives a closed puzzle's route, and then its best players.
func outcomeText(outcome game.Outcome, best solver.Solution, top int, counts string) string {
	ranking := outcome.Ranking
	shown := ranking.Places[:min(top, len(ranking.Places))]
	if outcome.Tally.Played == 0 {
		counts = "Nobody played."
	}
	return lines(
		dotted("Best route: `"+best.String()+"`", Summary(outcome.Puzzle.Maze, best, " · ")),
		placeLines(shown, 0),
		onlyIf(ranking.Players > len(shown), "and "+number(ranking.Players-len(shown))+" more"),
		counts)
}

func playerName(stored string, escape func(string) string) string {
	return cmp.Or(escape(stored), "a former player")
}
