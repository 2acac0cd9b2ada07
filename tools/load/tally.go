package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

// tally gathers how interactions went.
type tally struct {
	mu               sync.Mutex
	waits, busyWaits []time.Duration
	silent, errors   int
}

// await times one interaction, from the member's act to the answer on their screen, and reports whether it did its job.
func (t *tally) await(act func() *fakediscord.Interaction) (fakediscord.Answer, bool) {
	start := time.Now()
	interaction := act()
	answer, answered := interaction.Await(time.Minute)
	wait := time.Since(start)
	if !answer.Deferred {
		interaction.Forget()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case !answered:
		t.silent++
	case strings.Contains(answer.Content, "too busy"):
		t.busyWaits = append(t.busyWaits, wait)
	case strings.Contains(answer.Content, "went wrong") || strings.Contains(answer.Content, "over the limit"):
		t.errors++
	default:
		t.waits = append(t.waits, wait)
		return answer, true
	}
	return answer, false
}

func (t *tally) unserved() int { return len(t.busyWaits) + t.silent + t.errors }

func percentile(waits []time.Duration, p int) time.Duration {
	if len(waits) == 0 {
		return 0
	}
	slices.Sort(waits)
	return waits[(len(waits)-1)*p/100].Round(100 * time.Microsecond)
}

func (t *tally) String() string {
	return fmt.Sprintf("%d answered (median %v, p99 %v, slowest %v), %d busy (slowest %v), %d errors, %d unanswered",
		len(t.waits), percentile(t.waits, 50), percentile(t.waits, 99), percentile(t.waits, 100),
		len(t.busyWaits), percentile(t.busyWaits, 100), t.errors, t.silent)
}
