package view

import (
	"fmt"

	"mazebot/bot/discord"
)

// The routes of buttons and forms, with their arguments. A form may have one more: see discord.Ask.
// Buttons stay in channels for years, so these never change meaning.
const (
	SolveRoute       = "solve"       // rule, private
	CheckRoute       = "check"       // rule, private
	WatchRoute       = "watch"       // a packed maze, then perhaps nothing and a member's route; or nothing and a Replay's key
	PlayRoute        = "play"        // puzzle, and the purpose of the post if the button is on one
	PressRoute       = "press"       // puzzle, player, turn, action
	TypeRoute        = "type"        // puzzle, player, turn, and perhaps a route to edit
	TypedRoute       = "typed"       // puzzle, player, turn
	ShareRoute       = "share"       // puzzle, player
	PracticeRoute    = "practice"    // none
	NewRoute         = "new"         // level, player
	LeaderboardRoute = "leaderboard" // period, viewer, page
	RankingRoute     = "ranking"     // puzzle, and the page unless the button is on the results
	ListRoute        = "list"        // page
	ChallengeRoute   = "challenge"   // none; the form, or a button that opens it
	EditRoute        = "edit"        // draft
	DeleteRoute      = "delete"      // puzzle
	PublishRoute     = "publish"     // puzzle
	DiscardRoute     = "discard"     // puzzle
	ForgetRoute      = "forget"      // user
	KeepRoute        = "keep"        // none
)

// The actions of PressRoute, besides the letters of the four directions.
const (
	UndoAction   = "undo"
	ResetAction  = "reset"
	HintAction   = "hint"
	ShowAction   = "show"
	GiveUpAction = "give-up"
)

// maxButtonID is the longest id that Discord takes.
const maxButtonID = 100

func routeID(route string, args ...any) string {
	for _, arg := range args {
		route += ":" + fmt.Sprint(arg)
	}
	return route
}

// pager gives the buttons for turning pages, if there is more than one. The page is the route's last argument.
func pager(page, pages int, route string, args ...any) [][]discord.Button {
	if pages < 2 {
		return nil
	}
	return [][]discord.Button{{
		{ID: routeID(routeID(route, args...), page-1), Label: "Previous", Disabled: page == 0},
		{ID: routeID(routeID(route, args...), page+1), Label: "Next", Disabled: page == pages-1},
	}}
}
