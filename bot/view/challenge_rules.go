package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Obstructed names the rule that stands in the way of a new challenge.
func Obstructed(obstacle game.Obstacle, rules game.ChallengeRules, use game.ChallengeUse) discord.Message {
	makeRoom := "Wait for one to close, or use " + discord.Link("challenge end") + "."
	if use.Forgotten == use.OpenByMember {
		makeRoom = "What you posted before " + discord.Link("forget-me") + " still counts, and only a moderator can end it. " +
			discord.Link("challenge list") + " shows when each closes."
	}
	return say("%s", map[game.Obstacle]string{
		game.ChallengesOff: "Challenges are turned off in this server.",
		game.NeedsRole:     "In this server, only members with the role " + roleMention(rules.Role) + " can post challenges.",
		game.WrongChannel:  "In this server, challenges go in " + channelLink(rules.Channel) + ". Create yours there.",
		game.PostedEnough: "You have posted " + count(game.ChallengesADay, "challenge") + " here in the last 24 hours, which is the limit. " +
			"You can post another " + relative(use.FirstLapses()) + ".",
		game.MemberAtLimit: "You have " + count(use.OpenByMember, "open challenge") + ", and the limit is " + number(rules.PerMember) + ". " +
			makeRoom,
		game.GuildAtLimit: "This server has " + count(use.OpenInGuild, "open challenge") + ", and the limit is " + number(rules.PerGuild) + ". " +
			discord.Link("challenge list") + " shows when they close.",
	}[obstacle])
}

// ChallengeRoleGone says that the role which posting takes has been deleted.
func ChallengeRoleGone() discord.Message {
	return say("⚠\uFE0F The role that may post challenges here has been deleted, so nobody can. "+
		"Someone with Manage Server can pick another `role`, or `clear` it, with %s.", discord.Link("setup challenges"))
}
