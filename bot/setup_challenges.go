package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type challengeSetupStore interface {
	ChallengeRules(ctx context.Context, guild game.GuildID) (game.ChallengeRules, error)
	ChangeChallengeRules(ctx context.Context, guild game.GuildID, change func(*game.ChallengeRules)) error
}

func (s setup) challengesCommand() discord.Command {
	defaults := game.DefaultChallengeRules
	return discord.Command{
		Name: "challenges", Description: "Limit challenges, or turn them off. What you leave out stays as it is", Route: forManagers(s.challenges),
		Options: []discord.Option{
			{Kind: discord.BoolOption, Name: "enabled", Description: "False turns challenges off, and True turns them on again"},
			{Kind: discord.RoleOption, Name: "role", Description: "Only members with this role can post them"},
			{Kind: discord.ChannelOption, Name: "channel", Description: "They can be posted only in this channel"},
			{Kind: discord.IntOption, Name: "per-member", Description: "How many a member can have open", Min: 1, Max: game.MaxOpenChallenges},
			{Kind: discord.IntOption, Name: "per-server", Description: "How many the server can have open", Min: 1, Max: game.MaxOpenChallenges},
			clearOption(
				discord.Choice{Name: "role: anyone can post", Value: "role"},
				discord.Choice{Name: "channel: post in any channel", Value: "channel"},
				discord.Choice{Name: fmt.Sprint("per-member: back to ", defaults.PerMember), Value: "per-member"},
				discord.Choice{Name: fmt.Sprint("per-server: back to ", defaults.PerGuild), Value: "per-server"},
				discord.Choice{Name: "all four limits", Value: "all"},
			),
		},
	}
}

func (s setup) challenges(ctx context.Context, r *discord.Request) (discord.Response, error) {
	var rules game.ChallengeRules
	err := s.store.ChangeChallengeRules(ctx, guildOf(r), func(stored *game.ChallengeRules) {
		changeRules(stored, r)
		rules = *stored
	})
	if err != nil {
		return discord.Response{}, fmt.Errorf("storing the server's rules: %w", err)
	}
	return discord.Private(view.ChallengeSetup(rules)), nil
}

// changeRules applies the options that were given.
func changeRules(rules *game.ChallengeRules, r *discord.Request) {
	switch defaults := game.DefaultChallengeRules; r.Text("clear") {
	case "role":
		rules.Role = defaults.Role
	case "channel":
		rules.Channel = defaults.Channel
	case "per-member":
		rules.PerMember = defaults.PerMember
	case "per-server":
		rules.PerGuild = defaults.PerGuild
	case "all":
		defaults.Off = rules.Off
		*rules = defaults
	}
	if enabled, given := r.Bool("enabled"); given {
		rules.Off = !enabled
	}
	if role, given := chosenRole(r); given {
		rules.Role = role
	}
	if channel, given := r.ChosenChannel("channel"); given {
		rules.Channel = game.ChannelID(channel.ID)
	}
	if limit, given := r.Int("per-member"); given {
		rules.PerMember = limit
	}
	if limit, given := r.Int("per-server"); given {
		rules.PerGuild = limit
	}
}
