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
		return say("No challenge is open. %s starts one.", discord.Link("challenge create"))
	}
	pages := (len(open) + game.PageSize - 1) / game.PageSize
	page = max(0, min(page, pages-1))
	var text string
	for _, l := range open[page*game.PageSize : min(len(open), (page+1)*game.PageSize)] {
		link := name(l.Puzzle)
		if l.Post.Message != 0 {
			link = "[" + link + "](" + postLink(l.Post) + ")"
		}
		text = lines(text, dotted(link, listed(l.Puzzle.Title), label(l.Puzzle), "closes "+relative(l.Puzzle.ClosesAt)))
	}
	return discord.Message{
		Content: lines(bold("Open challenges"), text, small(pageOf(page, pages))),
		Buttons: pager(page, pages, ListRoute),
	}
}

// ChallengeChoice offers a challenge as a completion. Clients show these as plain text.
func ChallengeChoice(p game.Puzzle) discord.Choice {
	return discord.Choice{
		Name:  fmt.Sprintf("#%d %s%s", p.Number, cmp.Or(p.Title, label(p)), onlyIf(p.State == game.Closed, " (closed)")),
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

// NotTheAuthor refuses to end or delete somebody else's challenge, which is in the given channel.
func NotTheAuthor(channel game.ChannelID) discord.Message {
	return say("Only its author, or a member with Manage Messages in %s, can end or delete this challenge.", channelLink(channel))
}

// ChallengeOutOfSight refuses the same where the bot cannot tell what the member may do.
func ChallengeOutOfSight() discord.Message {
	return say("I can't see this challenge's channel any more, so only its author or an administrator can end or delete it.")
}

// AlreadyClosed answers an end that comes too late.
func AlreadyClosed(p game.Puzzle) discord.Message {
	return say("**%s** has already closed.", heading(p))
}

// Ended confirms an early end, and says how the tries at the challenge's two posts went.
func Ended(p game.Puzzle, results, opening outbox.Post) discord.Message {
	ended := bold(heading(p)) + " has ended."
	switch {
	case results.Failed != "":
		return say("%s", lines(ended, setback("post its results", results.Failed)))
	case opening.Failed != "":
		return say("%s", lines(ended+" Its results are up: "+postLink(results), setback("mark its post as closed", opening.Failed)))
	}
	return say("%s Its results are up: %s", ended, postLink(results))
}

// EndedBeforePosted confirms the end of a challenge whose post is still unsettled.
func EndedBeforePosted(p game.Puzzle) discord.Message {
	return say("**%s** has ended. I don't know yet whether its post went out. If it did, the results will follow it.", heading(p))
}

// Deleted confirms a deletion. left holds the posts that could not be removed.
func Deleted(p game.Puzzle, left []outbox.Post) discord.Message {
	if len(left) == 0 {
		return say("**%s** is deleted, with its posts and results.", heading(p))
	}
	text := lines(bold(heading(p))+" is deleted, and can't be played any more.", setback("remove it from its channel", left[0].Failed))
	for _, post := range left {
		if post.Message != 0 {
			text = lines(text, "Still there: "+postLink(post))
		}
	}
	return say("%s", text)
}

// setback says that the bot could not do something to a post, why, and what happens next.
func setback(action string, cause outbox.Cause) string {
	const hourly = " I'll try again every hour for a while."
	why := " yet. I'll keep trying."
	switch cause {
	case outbox.ChannelGone:
		why = ", because its channel was deleted."
	case outbox.ThreadClosed:
		why = ", because its thread is locked or archived." + hourly
	case outbox.Forbidden:
		why = ", because I lack permission there." + hourly
	case outbox.HistoryHidden:
		why = ", because I can't read that channel's history." + hourly
	case outbox.Refused:
		why = ", because Discord refused." + hourly
	}
	return "⚠\uFE0F I couldn't " + action + why
}
