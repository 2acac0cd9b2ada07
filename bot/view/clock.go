package view

import "mazebot/bot/discord"

// WrongClock refuses what goes by the time, while the host's clock is far from Discord's.
func WrongClock() discord.Message {
	return say("My clock is wrong, so puzzles are on hold until whoever runs me sets it. Your progress is safe.")
}
