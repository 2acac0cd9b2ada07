package discord

// GuildChange is news of which servers the bot is in.
type GuildChange struct {
	// Complete is set when Present is the whole list for Shard, so that any other server of that shard has left.
	Complete bool
	Shard    int
	Present  []ID
	Removed  ID
}

// DecodeGuildChange picks that news out of an event. An outage is none: the bot is still in that server.
func DecodeGuildChange(shard int, event string, data []byte) (GuildChange, bool) {
	if event != "READY" && event != "GUILD_CREATE" && event != "GUILD_DELETE" {
		return GuildChange{}, false
	}
	var body struct {
		ID          ID   `json:"id"`
		Unavailable bool `json:"unavailable"`
		Guilds      []struct {
			ID ID `json:"id"`
		} `json:"guilds"`
	}
	if Decode(data, &body) != nil {
		return GuildChange{}, false
	}
	change := GuildChange{Shard: shard}
	switch event {
	case "READY":
		change.Complete = true
		for _, guild := range body.Guilds {
			change.Present = append(change.Present, guild.ID)
		}
		return change, body.Guilds != nil
	case "GUILD_CREATE":
		change.Present = []ID{body.ID}
		return change, true
	default:
		change.Removed = body.ID
		return change, !body.Unavailable
	}
}
