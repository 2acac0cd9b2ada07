package discord

import "time"

// Sent names a message in a channel.
type Sent struct {
	ID        ID `json:"id"`
	ChannelID ID `json:"channel_id"`
}

// Search describes a message to look for in a channel's history.
type Search struct {
	Channel, Author ID
	Button          string    // the id of a button that only this message has
	Since, Until    time.Time // when it can have been sent
}
