package router

import (
	"maps"
	"sync"
	"time"

	"mazebot/bot/discord"
)

const (
	// maxHandlers is how many handlers may run at once, for events of every kind together.
	maxHandlers = 512
	// crowded is the number from which a member gets only one. The rest are then left for those who have none.
	crowded = maxHandlers * 3 / 4
	// maxPerMember is how many of one member's events may be in hand, from receipt until the answer is sent.
	maxPerMember = 32
	// apologyGap is the least time between two apologies for one member's messages, which everyone sees.
	apologyGap = time.Minute
	// busyLogGap is the least time between two lines of the log about being busy, which can happen thousands of times a second.
	busyLogGap = 10 * time.Second
)

// load keeps the work in hand within its limits. An answer that waits for a channel's rate limit counts
// against its member but no longer against maxHandlers, so that a slow channel holds up nobody else.
type load struct {
	mu         sync.Mutex
	handlers   int
	byMember   map[discord.ID]int
	apologised map[discord.ID]time.Time

	busyTimes    int // since the last line of the log
	busyLoggedAt time.Time
}

// admit reports whether there is room for an event. If so, endHandler and then endEvent must follow.
func (l *load) admit(member discord.ID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.handlers == maxHandlers || l.byMember[member] == maxPerMember || l.handlers >= crowded && l.byMember[member] > 0 {
		return false
	}
	if l.byMember == nil {
		l.byMember = map[discord.ID]int{}
	}
	l.handlers++
	l.byMember[member]++
	return true
}

func (l *load) endHandler() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.handlers--
}

func (l *load) endEvent(member discord.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byMember[member]--; l.byMember[member] == 0 {
		delete(l.byMember, member)
	}
}

// mayApologise reports whether the member has had no apology in a channel lately, and counts this one.
func (l *load) mayApologise(member discord.ID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.apologised[member]) < apologyGap {
		return false
	}
	if l.apologised == nil {
		l.apologised = map[discord.ID]time.Time{}
	}
	maps.DeleteFunc(l.apologised, func(_ discord.ID, at time.Time) bool { return time.Since(at) >= apologyGap })
	l.apologised[member] = time.Now()
	return true
}

// countBusy counts one "busy". It reports whether a line of the log is due, and for how many.
func (l *load) countBusy() (times int, due bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.busyTimes++; time.Since(l.busyLoggedAt) < busyLogGap {
		return 0, false
	}
	times, l.busyTimes, l.busyLoggedAt = l.busyTimes, 0, time.Now()
	return times, true
}
