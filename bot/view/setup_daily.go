package view

import (
	"fmt"
	"strings"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// NeedsChannel refuses a first set-up of the daily that names no channel.
func NeedsChannel() discord.Message {
	return say("Where should the daily puzzle go? Use %s again, and pick a `channel`.", discord.Link("setup daily"))
}

// WrongKindOfChannel refuses a channel that cannot take posts.
func WrongKindOfChannel() discord.Message { return say("Pick a text or an announcement channel.") }

// NotSetUp answers where there is no daily to show, pause or resume.
func NotSetUp() discord.Message {
	return say("The daily puzzle is not set up here. %s starts it.", discord.Link("setup daily"))
}

// ZoneLost tells of a stored time zone that cannot be loaded.
func ZoneLost(s game.Schedule) discord.Message {
	return say("⚠\uFE0F I can't load the time zone “%s”, so no new puzzle comes. Pick a `timezone` with %s.",
		escape(s.Zone.String()), discord.Link("setup daily"))
}

// DailySetup describes a server's daily to its moderators.
type DailySetup struct {
	Schedule      game.Schedule
	Failure       outbox.Failure // the last one
	ThreadFailure outbox.Cause   // of the latest thread
	Last          game.Puzzle    // the zero Puzzle before the first
	Next          time.Time
	Posted        outbox.Post // the one that set-up has just made, if any
	Unpingable    bool        // the role that was asked for
	RoleGone      bool        // the role to ping has been deleted
}

func (d DailySetup) String() string {
	s := d.Schedule
	next := "The next puzzle comes " + moment(d.Next) + "."
	if s.Paused {
		next = "It is **paused**, so no new puzzle comes until you use " + discord.Link("setup resume") + "."
	}
	if s.ZoneUnknown {
		next = ZoneLost(s).Content
	}
	return lines(
		fmt.Sprintf("The daily puzzle goes to %s at **%v %s**, and pings %s.", channelLink(s.Channel), s.Time, strings.ReplaceAll(s.Zone.String(), "_", " "), pinged(s.Role)),
		onlyIf(s.Thread, "Each new post gets a thread for spoilers."),
		onlyIf(s.Thread && d.ThreadFailure != "", "⚠\uFE0F "+threadFailure(d.ThreadFailure)),
		onlyIf(d.RoleGone, "⚠\uFE0F That role has been deleted, so nobody is pinged. Pick another `role` with "+discord.Link("setup daily")+"."),
		onlyIf(d.Unpingable && s.Role != 0, "⚠\uFE0F I can't ping that role yet. In its settings, allow anyone to mention it, or give me Mention Everyone."),
		onlyIf(d.Unpingable && s.Role == 0, "⚠\uFE0F I can't ping the whole server. Pick a role that members can choose to have."),
		onlyIf(d.Posted.Message != 0, "Today's puzzle is up: "+postLink(d.Posted)),
		onlyIf(d.Posted.Message == 0 && d.Last.State == game.Open, name(d.Last)+" stays open until "+moment(d.Last.ClosesAt)+"."),
		next,
		onlyIf(d.Failure.Cause != "", "⚠\uFE0F The last failure was on "+moment(d.Failure.At)+". "+failure(d.Failure.Cause)),
		onlyIf(s.Role != 0, "-# To stop the ping, use "+discord.Link("setup daily")+" and pick `clear`."),
	)
}

// Message says how the daily stands.
func (d DailySetup) Message() discord.Message { return say("%v", d) }

func pinged(role game.RoleID) string {
	if role == 0 {
		return "nobody"
	}
	return roleMention(role)
}

func failure(f outbox.Cause) string {
	return map[outbox.Cause]string{
		outbox.ChannelGone:   "The channel was deleted. Pick another with " + discord.Link("setup daily") + ".",
		outbox.Forbidden:     "I lacked permission to post. I need View Channel, Send Messages and Attach Files in that channel.",
		outbox.HistoryHidden: "I could not tell whether the post had gone out. I need View Channel and Read Message History in that channel.",
		outbox.Refused:       "Discord refused the post. An AutoMod rule may be blocking it.",
		outbox.Internal:      "Something went wrong on my side, and my log says what. I try again by myself.",
		outbox.Unreachable:   "Discord did not answer. I try again by myself.",
	}[f]
}
