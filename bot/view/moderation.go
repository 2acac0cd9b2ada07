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
	return discord.Choice{Name: choiceName(p, isolated(p.Title)), Value: strconv.FormatInt(int64(p.ID), 10)}
}

func choiceName(p game.Puzzle, title string) string {
	return fmt.Sprintf("#%d %s%s", p.Number, cmp.Or(title, label(p)), onlyIf(p.State == game.Closed, " (closed)"))
}

// NoSuchChallenge answers what is the title of no challenge. similar holds those that it is a part of.
func NoSuchChallenge(typed string, similar []outbox.Listing) discord.Message {
	return whichChallenge("I found no challenge called “"+escapeTitle(typed)+"”."+onlyIf(len(similar) > 0, " It is part of:"), similar)
}

// SeveralChallenges answers a title that several challenges have.
func SeveralChallenges(typed string, matches []outbox.Listing) discord.Message {
	return whichChallenge(count(len(matches), "challenge")+" are called “"+escapeTitle(typed)+"”:", matches)
}

func whichChallenge(text string, candidates []outbox.Listing) discord.Message {
	const mostShown = 5
	for _, l := range candidates[:min(len(candidates), mostShown)] {
		text = lines(text, "- "+choiceName(l.Puzzle, listed(l.Puzzle.Title)))
	}
	return say("%s", lines(text, onlyIf(len(candidates) > mostShown, "- …"), "Pick one from the list that appears as you type, or give its number with the #."))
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
	return say("%s", lines(
		bold(heading(p))+" has ended."+onlyIf(results.Failed == "", " Its results are up: "+postLink(results)),
		endSetback(results), endSetback(opening)))
}

// EndRefused follows Ended, when Discord refuses a later try at one of the posts.
func EndRefused(p game.Puzzle, post outbox.Post) discord.Message {
	return say("%s", lines(bold(heading(p))+" has ended.", endSetback(post)))
}

func endSetback(post outbox.Post) string {
	switch {
	case post.Failed == "":
		return ""
	case post.Purpose == outbox.Results:
		return setback("post its results", post.Failed)
	}
	return setback("mark its post as closed", post.Failed)
}

// EndedBeforePosted confirms the end of a challenge whose post is still unsettled.
func EndedBeforePosted(p game.Puzzle) discord.Message {
	return say("**%s** has ended. I don't know yet whether its post went out. If it did, the results will follow it.", heading(p))
}

// ConfirmDelete asks before deleting a challenge that so many other members have finished.
func ConfirmDelete(p game.Puzzle, results int) discord.Message {
	return discord.Message{
		Content: "Deleting " + bold(heading(p)) + " also deletes the results of " + count(results, "other member") + ". It can't be undone.",
		Buttons: [][]discord.Button{{
			{ID: routeID(DeleteRoute, p.ID), Label: "Delete", Style: discord.Red},
			{ID: KeepRoute, Label: "Cancel"},
		}},
	}
}

// Deleted confirms a deletion. left holds the posts that could not be removed.
func Deleted(p game.Puzzle, left []outbox.Post) discord.Message {
	if len(left) == 0 {
		return say("**%s** is deleted, with its posts and results.", heading(p))
	}
	text := lines(bold(heading(p))+" is deleted, and can't be played any more.", setback("remove it from its channel", left[0].Failed))
	for i, post := range left {
		if i > 0 && post.Failed != left[i-1].Failed {
			text = lines(text, setback("remove its other post", post.Failed))
		}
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
