package view

import (
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// ChallengeSetup says who may post challenges, and where. It does so while they are off too, as the limits are kept.
func ChallengeSetup(rules game.ChallengeRules) discord.Message {
	who, where := "anyone", "wherever they can write"
	if rules.Role != 0 {
		who = "members with " + roleMention(rules.Role)
	}
	if rules.Channel != 0 {
		where = "in " + channelLink(rules.Channel)
	}
	limits := fmt.Sprintf("%s can post challenges %s. A member can have %d open, and the server %d.", who, where, rules.PerMember, rules.PerGuild)
	text := capital(limits)
	if rules.Off {
		text = lines("Challenges are **off**. Those that are open run to their end.",
			"Once you turn them on with "+discord.Link("setup challenges")+" and `enabled`, "+limits)
	}
	defaults := game.DefaultChallengeRules
	defaults.Off = rules.Off
	return say("%s", lines(text, onlyIf(rules != defaults, "-# To take a limit back to its default, use "+discord.Link("setup challenges")+" and pick `clear`.")))
}
