package view

import (
	"errors"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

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
