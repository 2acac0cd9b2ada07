package view

import "mazebot/bot/discord"

// WrongClock refuses what goes by the time, while the host's clock is far from Discord's.
func WrongClock() discord.Message {
	return say("My clock and Discord's disagree, so puzzles are on hold until whoever runs me mends my clock or my proxy. Your progress is safe.")
}
