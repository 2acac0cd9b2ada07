package view

import (
	"errors"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/outbox"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

func duration(d time.Duration) string {
	minutes := int(d.Round(time.Minute).Minutes())
	days, hours := minutes/(24*60), minutes/60%24
	return joinWith(" ", []string{onlyIf(days > 0, count(days, "day")), onlyIf(hours > 0, count(hours, "hour")), onlyIf(minutes%60 > 0, count(minutes%60, "minute"))})
}

// Preview shows the author a challenge before it is posted.
func Preview(p game.Puzzle, grading generate.Grading, display game.Display) discord.Message {
	return page{
		display: display,
		scene:   render.Scene{Maze: p.Maze},
		above: lines(
			"**Preview: "+heading(p)+"**",
			dotted(par(p), onlyIf(p.Title != "", "Difficulty: "+string(p.Level)), "Open for "+duration(p.Duration)),
			RuleNote(p.Maze)),
		below: lines(
			onlyIf(grading.Decoy, "It has a decoy: a route with fewer moves that rolls further."),
			onlyIf(grading.DeadEnds, "It has dead ends, and players are told when they are in one."),
			onlyIf(!p.AuthorRanked, "You can play it, but as it's your maze you won't be ranked."),
			"Post puts it in this channel."),
		buttons: previewButtons(p),
	}.message()
}

func previewButtons(p game.Puzzle) [][]discord.Button {
	return [][]discord.Button{{
		{ID: routeID(PublishRoute, p.ID), Label: "Post", Style: discord.Green},
		{ID: routeID(DiscardRoute, p.ID), Label: "Cancel"},
	}}
}

// Unplayable refuses a maze that would make no contest. Where there is no route, it shows how far the ball gets.
func Unplayable(m maze.Maze, cause error, display game.Display) discord.Message {
	if !errors.Is(cause, game.ErrNoRoute) {
		return say("That maze can't be a challenge, because %v.", cause)
	}
	return page{
		display: display,
		above:   "That maze is impossible, so it can't be a challenge. Here is where the ball can get to.",
		scene:   render.Scene{Maze: m, Reach: solver.Reach(m)},
		below:   onlyIf(m.Rule() == maze.Stop, "It has to come to rest on the goal. ") + "Take a wall away to open a path, or add one to give it somewhere new to stop.",
	}.message()
}

// MazeOrLevel refuses a challenge that is given both.
func MazeOrLevel() discord.Message {
	return say("Give either your own maze, or a level for me to make one, but not both.")
}

// CannotWrite refuses to post for a member who could not post there.
func CannotWrite() discord.Message {
	return say("You can't write in this channel, so I won't post a challenge here for you.")
}

// Published says how the post of a challenge stands, in place of its preview.
func Published(post outbox.Post, channel discord.Channel) discord.Message {
	switch {
	case post.Message != 0:
		return say("Your challenge is up: %s", postLink(post))
	case post.Withdrawn:
		return NotPublished(channel)
	case post.Failed != "" && !post.Failed.Transient():
		return say("%s", setback("post your challenge", post.Failed))
	}
	return say("Your challenge is on its way, and appears here as soon as Discord takes it.")
}

// NotPublished replaces the preview when its post never appeared.
func NotPublished(channel discord.Channel) discord.Message {
	if channel.IsPrivateThread() {
		return say("I can't post in a private thread that I am not in, so there is no challenge. Mention me in this thread, then create it again.")
	}
	return say("Discord did not take the post, so there is no challenge. Check my permissions in this channel, then create it again.")
}

// Discarded replaces a cancelled preview.
func Discarded() discord.Message { return say("Cancelled. Nothing was posted.") }
