package view

import (
	"cmp"
	"fmt"
	"strconv"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// ChallengeList is a page of a server's open challenges.
func ChallengeList(open []outbox.Listing, page int) discord.Message {
	if len(open) == 0 {
		return say("No challenge is open. `/challenge create` starts one.")
	}
	pages := (len(open) + game.PageSize - 1) / game.PageSize
	page = max(0, min(page, pages-1))
	var text string
	for _, l := range open[page*game.PageSize : min(len(open), (page+1)*game.PageSize)] {
		link := name(l.Puzzle)
		if l.Post.Message != 0 {
			link = "[" + link + "](" + postLink(l.Post) + ")"
		}
		text = lines(text, dotted(link, listed(l.Puzzle.Title), capital(l.Puzzle.Level), "closes "+relative(l.Puzzle.ClosesAt)))
	}
	return discord.Message{
		Content: lines(bold("Open challenges"), text, small(pageOf(page, pages))),
		Buttons: pager(page, pages, ListRoute),
	}
}

// ChallengeChoice offers a challenge as a completion. Clients show these as plain text.
func ChallengeChoice(p game.Puzzle) discord.Choice {
	return discord.Choice{
		Name:  fmt.Sprintf("#%d %s%s", p.Number, cmp.Or(p.Title, capital(p.Level)), onlyIf(p.State == game.Closed, " (closed)")),
		Value: strconv.FormatInt(int64(p.ID), 10),
	}
}

// NoSuchChallenge answers a title that fits no challenge, or several.
func NoSuchChallenge(typed string, matches int) discord.Message {
	if matches > 1 {
		return say("%d challenges are called “%s”. Pick one from the list that appears as you type.", matches, escape(typed))
	}
	return say("I found no challenge called “%s”. Pick one from the list that appears as you type.", escape(typed))
}

// NotTheAuthor refuses to end or delete somebody else's challenge.
func NotTheAuthor() discord.Message {
	return say("Only its author, or a member with Manage Messages, can end or delete a challenge.")
}

// AlreadyClosed answers an end that comes too late.
func AlreadyClosed(p game.Puzzle) discord.Message {
	return say("**%s** has already closed.", heading(p))
}

// Ended confirms an early end.
func Ended(p game.Puzzle) discord.Message {
	return say("**%s** has ended, and its results go to its channel.", heading(p))
}

// Deleted confirms a deletion.
func Deleted(p game.Puzzle) discord.Message {
	return say("**%s** is deleted, with its results.", heading(p))
}
