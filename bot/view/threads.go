package view

import (
	"mazebot/internal/game"
	"mazebot/internal/outbox"
)

// ThreadName names the thread on a daily's post. It is plain text.
func ThreadName(p game.Puzzle) string { return name(p) + ": spoilers go here" }

func threadFailure(cause outbox.Cause) string {
	switch {
	case cause == outbox.Forbidden:
		return "I can't open threads, as I lack **Create Public Threads** in that channel. The puzzles still go out."
	case cause.Transient():
		return "I couldn't open the latest thread, as Discord did not answer. I try again by myself."
	}
	return "Discord refused the latest thread. An AutoMod rule, or the server's limit on threads, may be blocking it."
}
