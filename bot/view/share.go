package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Result is a finish to share.
type Result struct {
	game.Round
	Streak int // the member's current one, if the finish counted toward a streak
}

func shareText(r Result) string {
	p, a := r.Puzzle, r.Attempt
	_, result := presenterOf(p).share(r.Round)
	return lines(
		dotted(name(p), label(p)),
		dotted(result, onlyIf(p.Kind.Traits().Ranked && (a.Points < a.Best || r.Eligibility() != game.Ranked), "unranked")),
		onlyIf(r.Streak > 0, "🔥 Streak: "+count(r.Streak, "day")))
}

// Shared is a result for a channel of the given server to see. It offers Play only where those who see it can.
func Shared(r Result, player game.Player, in game.GuildID) discord.Message {
	verb, _ := presenterOf(r.Puzzle).share(r.Round)
	message := say("**%s** %s %s", escape(player.Name), verb, shareText(r))
	if r.Puzzle.Kind.Traits().Ranked && r.Puzzle.Guild == in {
		message.Buttons = playButton(routeID(PlayRoute, r.Puzzle.ID))
	}
	return message
}

// WhyNotShared is the reason that a result is not posted.
type WhyNotShared string

// The reasons.
const (
	SharedBefore    WhyNotShared = "You have already shared this result"
	CannotWriteHere WhyNotShared = "You can't write in this channel"
	OnlyPrivateHere WhyNotShared = "This server lets me answer only in private"
)

// ShareToCopy gives the result as text instead.
func ShareToCopy(r Result, reason WhyNotShared) discord.Message {
	return say("%s, so here is your score to copy:\n```\nmazebot %s\n```", reason, shareText(r))
}
