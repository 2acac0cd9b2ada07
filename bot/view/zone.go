package view

import (
	"errors"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/when"
)

// ZoneChoices lists zones to pick from, each with its time of day.
func ZoneChoices(zones []when.Suggestion, now time.Time) []discord.Choice {
	var list []discord.Choice
	for _, s := range zones {
		list = append(list, discord.Choice{Name: s.Label(now), Value: s.Zone.String()})
	}
	return list
}

// BadZone says why a time zone was not taken, and what to type instead.
func BadZone(typed string, cause error) discord.Message {
	if ambiguous, is := errors.AsType[*when.AmbiguousZoneError](cause); is {
		return say("“%s” fits several places whose clocks differ. Type it again and pick yours from the list, which starts with %s.",
			escape(typed), escape(ambiguous.Zones[0]))
	}
	return say("I know no time zone called “%s”. Type the nearest large city, and pick from the list.", escape(typed))
}
