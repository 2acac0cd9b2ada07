package view

import (
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// name calls a puzzle by its kind and number.
func name(p game.Puzzle) string {
	return capital(p.Kind) + when(p.Number > 0, fmt.Sprint(" #", p.Number))
}

// heading is name with the puzzle's title or, without one, its level.
func heading(p game.Puzzle) string {
	if p.Title != "" {
		return dotted(name(p), escape(p.Title))
	}
	return dotted(name(p), capital(p.Level))
}

func par(p game.Puzzle) string { return "Par " + count(p.Par, "cell") }

func playButton(id string) [][]discord.Button {
	return [][]discord.Button{{{ID: id, Label: "Play", Style: discord.Green}}}
}

// RouteForm asks for a whole route. args are those of the button that opens it.
func RouteForm(args []string) discord.Form {
	id := TypedRoute
	for _, arg := range args {
		id = routeID(id, arg)
	}
	return discord.Form{ID: id, Title: "Type your route", Fields: []discord.Field{{
		Name: RouteField, Label: "All the moves, from the start", Placeholder: "lul, or left up left, or ← ↑ ←",
	}}}
}

// ErrNoMoves is a cause of BadAnswer: a typed route that is empty, or "impossible".
var ErrNoMoves = errors.New("this puzzle has a route, so type its moves, such as lul")

// shareText gives away nothing of the route, not even how many moves it has.
func shareText(r game.Round) string {
	p, a := r.Puzzle, r.Attempt
	result := "🏆 at par"
	if over := a.BestDistance - p.Par; over > 0 {
		result = "⛳ " + count(over, "cell") + " over par"
	}
	return lines(
		dotted(name(p), capital(p.Level)),
		dotted(count(a.Best, "point"), result, help(a), when(p.Kind != game.Practice && (a.Points < a.Best || p.Unranked() == a.User), "unranked")))
}

// Shared is a result for the channel to see.
func Shared(r game.Round, player game.Player) discord.Message {
	message := say("**%s** finished %s", escape(player.Name), shareText(r))
	if r.Puzzle.Kind != game.Practice {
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

// NotYours answers a press on somebody else's controls.
func NotYours() discord.Message {
	return say("These buttons are somebody else's. `/play` opens a board of your own.")
}

// Gone answers a button whose puzzle or attempt has been deleted.
func Gone() discord.Message {
	return say("That puzzle is gone: it was deleted, or left alone for %s. `/play` opens a new one.", duration(game.PrivateLifetime))
}

// OtherServer answers a Play button for a puzzle of a server where the member does not play.
func OtherServer() discord.Message {
	return say("That puzzle belongs to another server. `/play` opens a practice round.")
}

// DisplaySet confirms a choice of display.
func DisplaySet(display game.Display) discord.Message {
	return say("From your next press on, your boards are shown as %s.", map[game.Display]string{
		game.EmojiDisplay: "emoji", game.PictureDisplay: "pictures", game.TextDisplay: "text for screen readers",
	}[display])
}
