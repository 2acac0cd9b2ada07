package game

import (
	"errors"
	"fmt"
	"slices"

	"mazebot/maze"
	"mazebot/solver"
)

// Bounds on a challenge.
const (
	MaxTitle = 80
	// MaxOpenChallenges is the highest limit that a server can set.
	MaxOpenChallenges = 100
)

// ChallengeRules is a server's set-up of challenges.
type ChallengeRules struct {
	Off                 bool
	Role                RoleID    // if set, only its holders create them
	Channel             ChannelID // if set, only there
	PerMember, PerGuild int       // open at once
}

// DefaultChallengeRules hold until a server sets its own.
var DefaultChallengeRules = ChallengeRules{PerMember: 3, PerGuild: 25}

// Obstacle is a rule that stands in the way of a new challenge.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	ChallengesOff
	NeedsRole
	WrongChannel
	MemberAtLimit
	GuildAtLimit
)

// Applicant is a member who wants to post a challenge.
type Applicant struct {
	User     UserID
	Roles    []RoleID
	Channels []ChannelID // where they are: a channel, and its parent if it is a thread
}

// Check gives what stops the applicant. authors has the author of each of the server's open challenges.
func (r ChallengeRules) Check(a Applicant, authors []UserID) Obstacle {
	own := 0
	for _, author := range authors {
		if author == a.User {
			own++
		}
	}
	switch {
	case r.Off:
		return ChallengesOff
	case r.Role != 0 && !slices.Contains(a.Roles, r.Role):
		return NeedsRole
	case r.Channel != 0 && !slices.Contains(a.Channels, r.Channel):
		return WrongChannel
	case own >= r.PerMember:
		return MemberAtLimit
	case len(authors) >= r.PerGuild:
		return GuildAtLimit
	}
	return NoObstacle
}

// CheckPlayable says why a member's maze would make no contest.
func CheckPlayable(m maze.Maze) error {
	if m.Rows() > MaxPlaySide || m.Cols() > MaxPlaySide {
		return fmt.Errorf("it is %d×%d, and a challenge is at most %d×%d", m.Rows(), m.Cols(), MaxPlaySide, MaxPlaySide)
	}
	switch best := solver.Solve(m); {
	case !best.Possible():
		return errors.New("it is impossible: no route reaches the hole")
	case len(best.Path) < 2:
		return errors.New("its best route takes under two moves")
	}
	return nil
}
