package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// checkRules gives the reason, if there is one, why the member cannot post a challenge here now.
func (c *challenges) checkRules(ctx context.Context, r *discord.Request) (refusal discord.Message, refused bool, err error) {
	rules, err := c.store.ChallengeRules(ctx, guildOf(r))
	if err != nil {
		return discord.Message{}, false, fmt.Errorf("loading the server's rules: %w", err)
	}
	use, err := c.store.ChallengeUse(ctx, guildOf(r), userOf(r), c.now())
	if err != nil {
		return discord.Message{}, false, fmt.Errorf("counting the challenges: %w", err)
	}
	refusal, refused = c.explainObstacle(ctx, r, rules, use)
	return refusal, refused, nil
}

// explainObstacle is obstacle, except that it tells a role that the member lacks from one that has been deleted.
func (c *challenges) explainObstacle(ctx context.Context, r *discord.Request, rules game.ChallengeRules, use game.ChallengeUse) (refusal discord.Message, refused bool) {
	if rules.Check(applicantOf(r), use) == game.NeedsRole && c.roles.isGone(ctx, r, rules.Role) {
		return view.ChallengeRoleGone(), true
	}
	return obstacle(r, rules, use)
}

// obstacle applies a server's rules and the channel's permissions to the member.
func obstacle(r *discord.Request, rules game.ChallengeRules, use game.ChallengeUse) (refusal discord.Message, refused bool) {
	if obstacle := rules.Check(applicantOf(r), use); obstacle != game.NoObstacle {
		return view.Obstructed(obstacle, rules, use), true
	}
	if !r.MemberCanWrite() {
		return view.CannotWrite(), true
	}
	return cannotPost(r.Channel)
}

func applicantOf(r *discord.Request) game.Applicant {
	applicant := game.Applicant{Channels: []game.ChannelID{game.ChannelID(r.Channel.ID)}}
	if r.Channel.IsThread() {
		applicant.Channels = append(applicant.Channels, game.ChannelID(r.Channel.ParentID))
	}
	for _, role := range r.Member.Roles {
		applicant.Roles = append(applicant.Roles, game.RoleID(role))
	}
	return applicant
}
