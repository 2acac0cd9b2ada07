package view

import (
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Help says what the bot does. readsMessages is whether it sees code blocks that do not mention it.
func Help(readsMessages bool) discord.Message {
	return discord.Message{
		Content: "I solve rolling-ball mazes (LeetCode 499). Copy this one into `/solve`:\n```\n" + example + "\n```",
		Embeds: []discord.Embed{{Color: blue, Description: lines(
			"**The rules**",
			"The ball 🔴 rolls until a wall 🟫 stops it, and drops when it passes over the hole ⛳. "+
				"The best route rolls over the fewest cells; ties go to the first string of `d` `l` `r` `u` in the alphabet.",
			"\n**Solve**",
			"`/solve` takes a maze as code, a drawing or a file. You can also mention me, send me a direct message, "+
				when(readsMessages, "post a code block, ")+"or pick Apps → Solve maze on any message.",
			"`/check` tells you why an answer is wrong.",
			"\n**Play**",
			"`/play` opens a practice round, and `/daily` today's puzzle.",
			"`/challenge create` starts a contest for the server.",
			"`/stats` and `/leaderboard` show streaks and points.",
			fmt.Sprintf("Par, the shortest distance, earns %d points. A roll taken back costs 1, and a hint %d. Time never counts.", game.ParPoints, game.HintCost),
			"\n**Settings**",
			"`/display` shows boards as emoji, pictures or text for screen readers.",
			"`/setup daily` starts a daily puzzle channel (needs Manage Server).",
			"`/forget-me` deletes your data.",
		)}},
	}
}

// Apologies are the words for when a handler has none.
func Apologies() discord.Apologies {
	return discord.Apologies{
		Busy:    say("I'm too busy just now. Please try again in a moment."),
		Failed:  say("Something went wrong on my side. Your progress is safe: please try again."),
		Unknown: say("I don't know that command or button here. `/help` lists what I can do."),
		Plain:   plain,
	}
}

// plain keeps of a reply what a message without cards or files can hold.
func plain(message discord.Message) discord.Message {
	const maxContent = 2000
	text := message.Content
	for _, card := range message.Embeds {
		if both := lines(text, card.Description); len(both) <= maxInlinePath && strings.Count(both, "\n") < maxElements/10 {
			text = both
		}
	}
	note := "-# To send everything here, I need Embed Links, Attach Files and Read Message History."
	if len(text)+len(note) < maxContent {
		text = lines(text, note)
	}
	return discord.Message{Content: text, Buttons: message.Buttons}
}

// ConfirmForget asks before deleting a member's data.
func ConfirmForget(user game.UserID) discord.Message {
	return discord.Message{
		Content: "This deletes your results, streaks, games, name and display setting, in every server. It can't be undone. " +
			"Challenges that you posted stay for the other players, without your name or title.",
		Buttons: [][]discord.Button{{
			{ID: routeID(ForgetRoute, user), Label: "Delete my data", Style: discord.Red},
			{ID: KeepRoute, Label: "Cancel"},
		}},
	}
}

// Forgotten confirms the deletion.
func Forgotten() discord.Message {
	return say("Your data is deleted. If you play again, you start afresh.")
}

// Kept confirms that nothing was deleted.
func Kept() discord.Message { return say("Nothing was deleted.") }
