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
	message := discord.Message{
		Content: lines(
			"**"+heading(p)+"**"+onlyIf(a.Post.Role != 0, " "+roleMention(a.Post.Role)),
			dotted(onlyIf(!p.Kind.Traits().Scheduled, "By "+playerName(a.Author, escape)), onlyIf(p.Title != "", capital(p.Level)),
				par(p), count(a.Finishers, "finisher")),
			closing, RuleNote(p.Maze)),
		PingRole: discord.ID(a.Post.Role),
		Buttons:  playButton(Marker(a.Post)),
	}
	addBoard(&message, discord.Embed{Color: blue}, render.Scene{Maze: p.Maze})
	if a.Recap != nil {
		const top = 5
		t := a.Recap.Tally
		addOutcome(&message, *a.Recap, name(a.Recap.Puzzle)+": the answer", top, dotted(
			fmt.Sprintf("%s of %s finished", number(t.Finished), number(t.Played)),
			number(t.ReachedPar)+" reached par", number(t.Decoyed)+" fell for the decoy"))
	}
	return message
}

// Results is the post that ends a challenge.
func Results(outcome game.Outcome, post outbox.Post) discord.Message {
	p, t := outcome.Puzzle, outcome.Tally
	message := discord.Message{
		Content: lines("**Results of "+heading(p)+"**", RuleNote(p.Maze)),
		Buttons: playButton(Marker(post)),
	}
	if outcome.Ranking.Pages() > 1 {
		message.Buttons[0] = append(message.Buttons[0], discord.Button{ID: routeID(RankingRoute, p.ID), Label: "Full ranking"})
	}
	addOutcome(&message, outcome, "The best route", game.PageSize, dotted(
		number(t.Finished)+" finished", number(t.ReachedPar)+" reached par", number(t.Played-t.Finished)+" stumped"))
	return message
}

// addOutcome adds a closed puzzle's route, and then its best players.
func addOutcome(message *discord.Message, outcome game.Outcome, title string, top int, counts string) {
	m, ranking := outcome.Puzzle.Maze, outcome.Ranking
	best := solver.Solve(m)
	addBoard(message, discord.Embed{Title: title, Color: green}, BestScene(m, best))
	shown := ranking.Places[:min(top, len(ranking.Places))]
	if outcome.Tally.Played == 0 {
		counts = "Nobody played."
	}
	message.Embeds = append(message.Embeds, discord.Embed{Color: green, Description: lines(
		dotted(addPath(message, best), Summary(m, best, " · ")),
		placeLines(shown, 0),
		onlyIf(ranking.Players > len(shown), "and "+number(ranking.Players-len(shown))+" more"),
		counts)})
}

func playerName(stored string, escape func(string) string) string {
	return cmp.Or(escape(stored), "a former player")
}
