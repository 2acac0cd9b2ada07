package view

import (
	"fmt"
	"strconv"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// NoDaily answers where no daily has been posted.
func NoDaily() discord.Message {
	return say("This server has had no daily puzzle yet. Someone with Manage Server can start them with %s. Until then, %s opens a practice round.",
		discord.Link("setup daily"), discord.Link("play"))
}

// NoSuchDaily answers a number that is none of the server's.
func NoSuchDaily(typed string, latest int) discord.Message {
	return say("This server has had no daily with the number “%s”. Its latest is Daily #%d. Pick one from the list that %s offers for `number`.",
		escape(typed), latest, discord.Link("daily"))
}

// DailyChoices offers dailies by number, and marks those that the member has yet to play.
func DailyChoices(entries []game.ArchiveEntry) []discord.Choice {
	var choices []discord.Choice
	for _, e := range entries {
		progress := "🆕 not played yet"
		if e.Finished {
			progress = "finished"
		} else if e.Begun {
			progress = "started"
		}
		name := dotted(fmt.Sprint("#", e.Number), e.Date.Format("Mon 2 Jan"), capital(e.Level), progress)
		choices = append(choices, discord.Choice{Name: name, Value: strconv.Itoa(e.Number)})
	}
	return choices
}
