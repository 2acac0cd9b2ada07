package game

import (
	"slices"
	"time"
)

const (
	// fairChance is how long a daily must have been open for missing it to end a streak.
	fairChance = 20 * time.Hour
	// maxAway is how long in all the bot may be away from an open daily, before missing it is excused.
	maxAway = 4 * time.Hour
	// PresenceLifetime is how long the record of presence is kept. No daily is open for nearly as long.
	PresenceLifetime = 7 * 24 * time.Hour
)

// Span is a stretch of time.
type Span struct{ From, To time.Time }

// Presence says when the bot was there for a server. Spans come in any order, and may overlap.
type Presence struct {
	Connected []Span // answering members on the server's shard, with a working database
	Removed   []Span // out of the server, or with the server unavailable
}

// Excuses reports whether members had no fair chance at a daily that has closed, so that missing it ends no streak.
func (p Presence) Excuses(daily Puzzle) bool {
	if daily.Damaged || daily.PostedAt.IsZero() || daily.ClosesAt.Sub(daily.PostedAt) < fairChance {
		return true
	}
	lastMoment := Span{daily.ClosesAt.Add(-time.Millisecond), daily.ClosesAt}
	return p.away(lastMoment) > 0 || p.away(Span{daily.PostedAt, daily.ClosesAt}) > maxAway
}

// away is how much of a span the bot spent disconnected, or out of the server.
func (p Presence) away(during Span) time.Duration {
	// An edge is a moment at which the number of spans that are under way changes.
	type edge struct {
		at                 time.Time
		connected, removed int
	}
	edges := []edge{{at: during.To}}
	for _, span := range p.Connected {
		edges = append(edges, edge{at: span.From, connected: +1}, edge{at: span.To, connected: -1})
	}
	for _, span := range p.Removed {
		edges = append(edges, edge{at: span.From, removed: +1}, edge{at: span.To, removed: -1})
	}
	slices.SortFunc(edges, func(a, b edge) int { return a.at.Compare(b.at) })

	var away time.Duration
	var connected, removed int
	counted := during.From
	for _, e := range edges {
		if e.at.After(during.To) {
			break
		}
		if e.at.After(counted) {
			if connected <= 0 || removed > 0 {
				away += e.at.Sub(counted)
			}
			counted = e.at
		}
		connected += e.connected
		removed += e.removed
	}
	return away
}
