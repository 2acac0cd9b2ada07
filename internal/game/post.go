package game

import "time"

// Purpose says which of a puzzle's announcements a post is.
type Purpose string

// The purposes.
const (
	Opening Purpose = "opening"
	Results Purpose = "results"
)

// Post is a message that must appear in a channel exactly once.
type Post struct {
	Puzzle  PuzzleID
	Purpose Purpose
	Guild   GuildID
	Channel ChannelID
	Role    RoleID    // to ping
	Message MessageID // once it is known to be there
	// Claims counts how often a process has taken the post up. Only the latest may record a failure.
	Claims int
	// FirstTry and LastTry span the sends whose outcome is unknown. They are zero when the post is certainly not there.
	FirstTry, LastTry time.Time
}

// InDoubt reports whether the message may have been sent already.
func (p Post) InDoubt() bool { return !p.FirstTry.IsZero() }

// Failure is why a post could not be made.
type Failure string

// The failures.
const (
	ChannelGone   Failure = "channel-gone"
	Forbidden     Failure = "forbidden"
	HistoryHidden Failure = "history-hidden"
	Refused       Failure = "refused"
	Unreachable   Failure = "unreachable"
)

// Shards picks out the servers that one process looks after.
type Shards struct {
	Count int
	IDs   []int
}
