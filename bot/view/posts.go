package view

import (
	"cmp"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// Marker is the id of a post's Play button. No other message has it, so it finds the post in a channel's history.
func Marker(post outbox.Post) string { return routeID(PlayRoute, post.Puzzle, post.Purpose) }

// Announcement is what a puzzle's opening post says.
type Announcement struct {
	Puzzle    game.Puzzle
	Post      outbox.Post
	Author    string
	Finishers int
	Recap     game.Recap // zero unless there was a daily before
}

// Message is the post.
func (a Announcement) Message() discord.Message {
	post := a.page()
	if a.Recap.Puzzle.ID != 0 {
		post = a.withRecap(post)
	}
	message := post.message()
	message.PingRole = discord.ID(a.Post.Role)
	return message
}

// page is the post without its recap.
func (a Announcement) page() page {
	p := a.Puzzle
	closing := "Closes " + moment(p.ClosesAt)
	if p.State == game.Closed {
		closing = "Closed " + moment(p.ClosesAt) + ". You can still play it, unranked."
	}
	facts, post := presenterOf(p).opening(p, a.Finishers)
	post.above = lines(
		bold(heading(p))+onlyIf(a.Post.Role != 0, " "+roleMention(a.Post.Role)),
		dotted(onlyIf(!p.Kind.Traits().Scheduled, "By "+playerName(a.Author, escape)), onlyIf(p.Title != "", label(p)), facts),
		closing, RuleNote(p.Maze))
	post.buttons = playButton(Marker(a.Post))
	return post
}

func playerName(stored string, escape func(string) string) string {
	return cmp.Or(escape(stored), "a former player")
}
