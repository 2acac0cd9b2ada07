package view

import (
	"errors"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// RouteForm asks for a whole route. missed is one to edit, if any.
func RouteForm(id game.PuzzleID, user game.UserID, turn int, missed string) discord.Form {
	return discord.Form{ID: routeID(TypedRoute, id, user, turn), Title: "Type your route", Fields: []discord.Field{{
		Name: RouteField, Label: "All the moves, from the start", Value: missed, Placeholder: "lul, or left up left, or ← ↑ ←",
		Description: "A route that doesn't finish costs 1 point, as does each of your rolls that a finish takes back.",
	}}}
}

// ErrNoMoves is a cause of BadAnswer: a typed route that is empty, or "impossible".
var ErrNoMoves = errors.New("this puzzle has a route, so type its moves, such as lul")

// NotYours answers a press on somebody else's controls.
func NotYours() discord.Message {
	return say("These buttons are somebody else's. %s opens a board of your own.", discord.Link("play"))
}

// Gone answers a button whose puzzle or attempt has been deleted.
func Gone() discord.Message {
	return say("That puzzle is gone: it was deleted, or left alone for %s. %s opens a new one.", duration(game.PrivateLifetime), discord.Link("play"))
}

// OtherServer answers a Play button for a puzzle of a server where the member does not play.
func OtherServer() discord.Message {
	return say("That puzzle belongs to another server. %s opens a practice round.", discord.Link("play"))
}
