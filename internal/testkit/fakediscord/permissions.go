package fakediscord

import "net/http"

// Permission bits.
const (
	Administrator       uint64 = 1 << 3
	ManageServer        uint64 = 1 << 5
	ViewChannel         uint64 = 1 << 10
	SendMessages        uint64 = 1 << 11
	ManageMessages      uint64 = 1 << 13
	EmbedLinks          uint64 = 1 << 14
	AttachFiles         uint64 = 1 << 15
	ReadMessageHistory  uint64 = 1 << 16
	MentionEveryone     uint64 = 1 << 17
	CreatePublicThreads uint64 = 1 << 35
	SendInThreads       uint64 = 1 << 38
	UseExternalApps     uint64 = 1 << 50

	// Ordinary is what members and the bot may do unless a test says otherwise.
	Ordinary = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | CreatePublicThreads | SendInThreads | UseExternalApps
)

// overwrite is a channel's exception for one member.
type overwrite struct{ allow, deny uint64 }

// Allow sets what the bot may do in the channel.
func (c *Channel) Allow(permissions uint64) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.botMay = permissions
}

// Overwrite grants and denies a member permissions in this channel and its threads alone.
func (c *Channel) Overwrite(m Member, allow, deny uint64) {
	c.server.mu.Lock()
	defer c.server.unlock()
	if c.overwrites == nil {
		c.overwrites = map[string]overwrite{}
	}
	c.overwrites[m.ID] = overwrite{allow, deny}
}

func (c *Channel) permissionsOf(m Member) uint64 {
	if c.parent != nil {
		return c.parent.permissionsOf(m)
	}
	if m.Permissions&Administrator != 0 {
		return m.Permissions
	}
	return m.Permissions&^c.overwrites[m.ID].deny | c.overwrites[m.ID].allow
}

// roleGranting gives the role through which members of the server have exactly these permissions.
func (g *Guild) roleGranting(permissions uint64) string {
	if g.roles[permissions] == "" {
		g.roles[permissions] = g.server.newTimelessID()
	}
	return g.roles[permissions]
}

func (g *Guild) json() object {
	roles := []object{
		{"id": g.ID, "name": "@everyone", "permissions": "0"},
		{"id": g.BotRole.ID, "name": "mazebot", "permissions": decimal(Ordinary), "managed": true, "tags": object{"bot_id": BotID}},
	}
	for permissions, id := range g.roles {
		roles = append(roles, object{"id": id, "name": "role", "permissions": decimal(permissions)})
	}
	for _, id := range g.addedRoles {
		roles = append(roles, object{"id": id, "name": "role", "permissions": "0"})
	}
	return object{"id": g.ID, "name": "server", "owner_id": "1", "roles": roles}
}

func (s *Server) getGuild(r *request) reply {
	for _, guild := range s.guilds {
		if guild.ID == r.PathValue("guild_id") && !guild.botAbsent {
			return ok(guild.json())
		}
	}
	return refuse(http.StatusNotFound, 10004, "Unknown Guild")
}
