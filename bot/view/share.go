package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// shareText gives away nothing of the route, not even how many moves it has.
func shareText(r game.Round) string {
	p, a := r.Puzzle, r.Attempt
	result := "🏆 at par"
	if over := a.BestDistance - p.Par; over > 0 {
		result = "⛳ " + count(over, "cell") + " over par"
	}
	return lines(
		dotted(name(p), capital(p.Level)),
		dotted(count(a.Best, "point"), result, charges(a), onlyIf(p.Kind.Traits().Ranked && (a.Points < a.Best || p.Unranked() == a.User), "unranked")))
}

// Shared is a result for the channel to see.
func Shared(r game.Round, player game.Player) discord.Message {
	message := say("**%s** finished %s", escape(player.Name), shareText(r))
	if r.Puzzle.Kind.Traits().Ranked {
		message.Buttons = playButton(routeID(PlayRoute, r.Puzzle.ID))
	}
	return message
}

// ShareToCopy gives the result as text, to a member who can't write here or has shared it already.
func ShareToCopy(r game.Round, sharedBefore bool) discord.Message {
	reason := "You can't write in this channel"
	if sharedBefore {
		reason = "You have already shared this result"
	}
	return say("%s, so here it is to copy:\n```\nmazebot %s\n```", reason, shareText(r))
}
