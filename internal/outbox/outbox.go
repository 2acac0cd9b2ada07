// Package outbox holds the stored state of the bot's own posts. Package store keeps it, and bot/posting works through it.
package outbox

import (
	"time"

	"mazebot/internal/game"
)

// Purpose says which of a puzzle's announcements a post is. The names are stored, and are part of button ids.
type Purpose string

// The purposes.
const (
	Opening Purpose = "opening"
	Results Purpose = "results"
)

// Post is a message that must appear in a channel exactly once.
type Post struct {
	Puzzle  game.PuzzleID
	Purpose Purpose
	Guild   game.GuildID
	Channel game.ChannelID
	Role    game.RoleID    // to ping
	Message game.MessageID // zero until it is known to be there
	// Claims counts how often a process has taken the post up. Only the latest may record a failure.
	Claims int
	// FirstTry and LastTry span the sends whose outcome is unknown. They are zero when the post is certainly not there.
	FirstTry, LastTry time.Time
}

// InDoubt reports whether the message may have been sent already.
func (p Post) InDoubt() bool { return !p.FirstTry.IsZero() }

// Listing is a puzzle with its opening post.
type Listing struct {
	Puzzle game.Puzzle
	Post   Post
}

// Cause is why a post could not be made. The names are stored.
type Cause string

// The causes.
const (
	ChannelGone   Cause = "channel-gone"
	Forbidden     Cause = "forbidden"
	HistoryHidden Cause = "history-hidden"
	Refused       Cause = "refused"
	Unreachable   Cause = "unreachable"
)

// Failure is a post that could not be made. The zero Failure means that there has been none.
type Failure struct {
	Cause Cause
	At    time.Time
}
