package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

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
