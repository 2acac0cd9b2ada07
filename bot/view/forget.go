package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// ConfirmForget asks before deleting a member's data.
func ConfirmForget(user game.UserID) discord.Message {
	return discord.Message{
		Content: lines(
			"This deletes your results, streaks, games, name and display setting, in every server. It can't be undone.",
			"Challenges that you posted stay for the other players, without your name or title.",
			"\nTo keep play fair, two things stay for a while:",
			"- A bare mark on each open puzzle that you played or posted, until it closes. If you play that puzzle again, you are unranked.",
			"- The times of the challenges that you posted in the last 24 hours, until each is a day old.",
			"If a server has excluded you from its rankings, that stays too."),
		Buttons: [][]discord.Button{{
			{ID: routeID(ForgetRoute, user), Label: "Delete my data", Style: discord.Red},
			{ID: KeepRoute, Label: "Cancel"},
		}},
	}
}

// Forgotten confirms the deletion. Until the disk is wiped, the database's log still holds what was deleted.
func Forgotten(wiped bool) discord.Message {
	return say("%s", lines("Your data is deleted. You start afresh, but are unranked in any open puzzle that you had played or posted.",
		onlyIf(!wiped, small("Its last traces leave my disk as soon as a backup or another long read has ended."))))
}

// Kept confirms that nothing was deleted.
func Kept() discord.Message { return say("Nothing was deleted.") }
