package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// solveExample is LeetCode's first maze as a whole command. Clients drop text that is in no option, so it names one.
const solveExample = "/solve maze:[[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]] ball=[4,3] hole=[0,1]"

// Help says what the bot does, leaving out what would not work where it was asked.
type Help struct {
	InServer      bool   // one that has the bot
	Invite        string // the link that adds the bot to a server
	SeesMentions  bool
	ReadsMessages bool // it sees code blocks that do not mention it
}

// Message is the help.
func (h Help) Message() discord.Message {
	link := discord.Link
	server := "The daily puzzle, streaks and challenges need me in the server: [add me to one](<" + h.Invite + ">)."
	if h.InServer {
		server = lines(
			link("daily")+" opens today's puzzle.",
			link("stats")+" and "+link("leaderboard")+" show streaks and points.",
			link("challenge create")+" and "+link("challenge build")+" start contests.")
	}
	otherWays := "Or pick Apps → Solve maze on any message."
	if h.SeesMentions {
		otherWays = "Or mention me with a maze, " + onlyIf(h.ReadsMessages, "post one in a code block, ") + "or pick Apps → Solve maze on any message."
	}
	return discord.Message{
		Content: lines(
			bold("Play"),
			"Roll the ball 🔴 into the hole ⛳. It stops only at a wall 🟫, and drops as it passes over the hole.",
			fmt.Sprintf("The shortest route earns %d points, and time never counts.", game.ParPoints),
			link("play")+", or the button below, opens a practice round.",
			link("build")+" turns it round: add walls to make the route as long as you can.",
			server,
			"\n"+bold("Solve"),
			link("solve")+" finds the best route through a maze (LeetCode 499), given as code, a drawing or a file. Try this:",
			"`"+solveExample+"`",
			otherWays,
			link("check")+" tells you why an answer is wrong.",
			"\n"+bold("Settings"),
			link("display")+" shows boards as emoji, as pictures, or in words for a screen reader.",
			onlyIf(h.InServer, link("setup daily")+" starts the daily puzzle, if you have Manage Server."),
			link("forget-me")+" deletes your data.",
		),
		Buttons: playButton(PracticeRoute),
	}
}
