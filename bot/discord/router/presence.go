package router

import (
	"maps"
	"sync"

	"mazebot/bot/discord"
)

// presence is what the gateway has said about the bot: who it is, which servers it is in, and its role in each.
type presence struct {
	mu          sync.Mutex
	self        discord.ID
	shardCount  int
	readyShards map[int]bool
	roles       map[discord.ID]discord.ID // by server; zero where the bot has no role of its own
}

type roleEvent struct {
	ID   discord.ID `json:"id"`
	Tags struct {
		Bot discord.ID `json:"bot_id"`
	} `json:"tags"`
}

// presenceEvent holds the fields of READY, GUILD_CREATE, GUILD_DELETE and GUILD_ROLE_CREATE that matter here.
type presenceEvent struct {
	User   discord.User `json:"user"`
	Shard  [2]int       `json:"shard"` // the id and the count
	Guilds []struct {
		ID discord.ID `json:"id"`
	} `json:"guilds"`

	ID          discord.ID  `json:"id"`
	Unavailable bool        `json:"unavailable"`
	Roles       []roleEvent `json:"roles"`

	GuildID discord.ID `json:"guild_id"`
	Role    roleEvent  `json:"role"`
}

func (p *presence) note(event string, data []byte) error {
	var e presenceEvent
	if err := discord.Decode(data, &e); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.roles == nil {
		p.roles, p.readyShards = map[discord.ID]discord.ID{}, map[int]bool{}
	}
	switch event {
	case "READY":
		p.self, p.shardCount, p.readyShards[e.Shard[0]] = e.User.ID, e.Shard[1], true
		maps.DeleteFunc(p.roles, func(guild, _ discord.ID) bool { return p.shardOf(guild) == e.Shard[0] })
		for _, guild := range e.Guilds {
			p.roles[guild.ID] = 0
		}
	case "GUILD_CREATE":
		p.roles[e.ID] = 0
		for _, role := range e.Roles {
			p.noteRole(e.ID, role)
		}
	case "GUILD_ROLE_CREATE":
		p.noteRole(e.GuildID, e.Role)
	case "GUILD_DELETE":
		if !e.Unavailable {
			delete(p.roles, e.ID)
		}
	}
	return nil
}

func (p *presence) noteRole(guild discord.ID, role roleEvent) {
	if role.Tags.Bot == p.self {
		p.roles[guild] = role.ID
	}
}

func (p *presence) shardOf(guild discord.ID) int { return int(guild>>22) % max(1, p.shardCount) }

// absentFrom reports whether the bot is known not to be in a server.
func (p *presence) absentFrom(guild discord.ID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, present := p.roles[guild]
	return !present && p.readyShards[p.shardOf(guild)]
}

// identityIn gives the bot's user, and its own role in a server.
func (p *presence) identityIn(guild discord.ID) (user, role discord.ID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.self, p.roles[guild]
}
