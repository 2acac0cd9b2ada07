package view

import (
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// NeedsManageServer refuses set-up to an ordinary member.
func NeedsManageServer() discord.Message {
	return say("Only members with Manage Server can change my settings.")
}

// BadSetting names what is wrong with a typed option.
func BadSetting(option, typed string, cause error) discord.Message {
	return say("I can't use “%s” as the %s. %s.", escape(typed), option, escape(capital(cause.Error())))
}

// MissingPermissions names what the bot lacks in a channel.
func MissingPermissions(channel game.ChannelID, missing discord.Permissions) discord.Message {
	return say("I can't post in %s, as I lack %s there. Grant that in the channel's permissions, then try again.",
		channelLink(channel), "**"+strings.Join(missing.Names(), "**, **")+"**")
}

// Setup shows all of a server's set-up. daily is nil where there is none.
func Setup(daily *DailySetup, rules game.ChallengeRules, challengeRoleGone bool, damaged []game.Puzzle) discord.Message {
	message := NotSetUp()
	if daily != nil {
		message = daily.Message()
	}
	message.Content += "\n\n" + lines(ChallengeSetup(rules).Content, onlyIf(challengeRoleGone, ChallengeRoleGone().Content))
	const most = 5
	for _, p := range damaged[:min(most, len(damaged))] {
		message.Content += "\n⚠\uFE0F My copy of " + name(p) + " is damaged, so it can't be played. Other puzzles and streaks are not affected."
	}
	return message
}
