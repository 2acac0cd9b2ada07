package rest

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"mazebot/bot/discord"
)

type guildRules struct {
	ID    discord.ID  `json:"id"`
	Owner discord.ID  `json:"owner_id"`
	Roles []roleRules `json:"roles"`
}

type roleRules struct {
	ID     discord.ID          `json:"id"`
	Grants discord.Permissions `json:"permissions"`
}

type channelRules struct {
	discord.Channel
	Guild      discord.ID `json:"guild_id"`
	Overwrites []struct {
		ID    discord.ID          `json:"id"` // of a role or a member
		Allow discord.Permissions `json:"allow"`
		Deny  discord.Permissions `json:"deny"`
	} `json:"permission_overwrites"`
}

// MemberPermissions gives what the member who made a request may do in a channel of the same server.
// For any channel but the request's own it asks Discord, which refuses where the bot cannot see the channel.
func (c *Client) MemberPermissions(ctx context.Context, r *discord.Request, channelID discord.ID) (discord.Permissions, error) {
	if channelID == r.Channel.ID {
		return r.Channel.MemberMay, nil
	}
	guild, err := c.guildRules(ctx, r)
	if err != nil {
		return 0, err
	}
	if may := guild.permissionsOf(r.Member); may.Has(discord.Administrator) {
		return may, nil
	}
	channel, err := c.channelRules(ctx, r, channelID)
	if err == nil && channel.IsThread() {
		channel, err = c.channelRules(ctx, r, channel.ParentID)
	}
	if err != nil {
		return 0, fmt.Errorf("reading the channel's permissions: %w", err)
	}
	may := channel.overwrite(guild.permissionsOf(r.Member), r.Member)
	if channel.Guild != r.GuildID || !may.Has(discord.ViewChannel) {
		return 0, nil
	}
	if r.Member.TimedOutUntil.After(r.ID.Time()) {
		may &= discord.ViewChannel | discord.ReadMessageHistory
	}
	return may, nil
}

// HasRole reports whether the server of a request still has a role.
func (c *Client) HasRole(ctx context.Context, r *discord.Request, role discord.ID) (bool, error) {
	guild, err := c.guildRules(ctx, r)
	return slices.ContainsFunc(guild.Roles, func(other roleRules) bool { return other.ID == role }), err
}

func (c *Client) guildRules(ctx context.Context, r *discord.Request) (guildRules, error) {
	var guild guildRules
	if err := c.do(ctx, call{method: http.MethodGet, path: "/guilds/" + r.GuildID.String(), member: r.Member.User.ID}, &guild); err != nil {
		return guildRules{}, fmt.Errorf("reading the server's roles: %w", err)
	}
	return guild, nil
}

func (c *Client) channelRules(ctx context.Context, r *discord.Request, id discord.ID) (channelRules, error) {
	var channel channelRules
	err := c.do(ctx, call{method: http.MethodGet, path: "/channels/" + id.String(), member: r.Member.User.ID}, &channel)
	return channel, err
}

// permissionsOf gives what a member may do throughout the server. The role @everyone has the server's own id.
func (g guildRules) permissionsOf(member discord.Member) discord.Permissions {
	if member.User.ID == g.Owner {
		return discord.Administrator
	}
	var may discord.Permissions
	for _, role := range g.Roles {
		if role.ID == g.ID || slices.Contains(member.Roles, role.ID) {
			may |= role.Grants
		}
	}
	return may
}

// overwrite applies the channel's exceptions in Discord's order: for @everyone, for the member's roles, for the member.
func (c channelRules) overwrite(may discord.Permissions, member discord.Member) discord.Permissions {
	for _, ids := range [][]discord.ID{{c.Guild}, member.Roles, {member.User.ID}} {
		var allow, deny discord.Permissions
		for _, overwrite := range c.Overwrites {
			if slices.Contains(ids, overwrite.ID) {
				allow, deny = allow|overwrite.Allow, deny|overwrite.Deny
			}
		}
		may = may&^deny | allow
	}
	return may
}
