package discord

// GuildChange is news of which servers the bot is in.
type GuildChange struct {
	// Complete is set when Present is the whole list for Shard, so that any other server of that shard has left.
	Complete bool
	Shard    int
	Present  []ID
	Removed  ID
	// Unavailable servers have the bot, but nobody can use it there: they have an outage, or have yet to load.
	Unavailable []ID
}

// DecodeGuildChange picks that news out of an event. One that cannot be read has none, and the router logs it.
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
	switch {
	case event == "READY":
		change.Complete = true
		for _, guild := range body.Guilds {
			change.Present = append(change.Present, guild.ID)
		}
		change.Unavailable = change.Present // until each one's GUILD_CREATE
		return change, body.Guilds != nil
	case body.Unavailable:
		change.Present, change.Unavailable = []ID{body.ID}, []ID{body.ID}
	case event == "GUILD_CREATE":
		change.Present = []ID{body.ID}
	default:
		change.Removed = body.ID
	}
	return change, true
}
