package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Help says what the bot does. readsMessages is whether it sees code blocks that do not mention it.
func Help(readsMessages bool) discord.Message {
	return discord.Message{
		Content: lines(
			"I solve rolling-ball mazes (LeetCode 499). Copy this one into `/solve`:\n```\n"+example+"\n```",
			"**The rules**",
			"The ball 🔴 rolls until a wall 🟫 stops it, and drops when it passes over the hole ⛳. "+
				"The best route rolls over the fewest cells; ties go to the first string of `d` `l` `r` `u` in the alphabet.",
			"\n**Solve**",
			"`/solve` takes a maze as code, a drawing or a file. You can also mention me, send me a direct message, "+
				onlyIf(readsMessages, "post a code block, ")+"or pick Apps → Solve maze on any message.",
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
		),
	}
}
