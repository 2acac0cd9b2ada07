package game

import (
	"testing"
	"time"
)

func TestWhichDaysAreExcused(t *testing.T) {
	// hours gives spans from pairs of hours after the daily was posted. It closes at 24.
	hours := func(pairs ...float64) (spans []Span) {
		at := func(hour float64) time.Time { return noon.Add(time.Duration(hour * float64(time.Hour))) }
		for i := 0; i < len(pairs); i += 2 {
			spans = append(spans, Span{at(pairs[i]), at(pairs[i+1])})
		}
		return spans
	}
	daily, always := Puzzle{PostedAt: noon, ClosesAt: noon.Add(24 * time.Hour)}, hours(-100, 100)
	for name, c := range map[string]struct {
		daily    Puzzle
		presence Presence
		want     bool
	}{
		"there throughout":             {daily, Presence{Connected: always}, false},
		"no record":                    {daily, Presence{}, true},
		"down for 4 hours":             {daily, Presence{Connected: hours(0, 10, 14, 24)}, false},
		"down for just over 4 in all":  {daily, Presence{Connected: hours(15.01, 24, 0, 5, 7, 13)}, true},
		"down at closing":              {daily, Presence{Connected: hours(0, 23.9, 24.1, 30)}, true},
		"two processes in turn":        {daily, Presence{Connected: hours(0, 13, 12, 24)}, false},
		"two processes at once":        {daily, Presence{Connected: hours(12, 24, 12, 24)}, true},
		"removed for 5 hours":          {daily, Presence{always, hours(3, 8)}, true},
		"removed at closing":           {daily, Presence{always, hours(23, 25)}, true},
		"removed before it opened":     {daily, Presence{always, hours(-9, 1)}, false},
		"3 down, and 3 others removed": {daily, Presence{hours(3, 24), hours(5, 8)}, true},
		"3 down, and the same removed": {daily, Presence{hours(3, 24), hours(0, 3)}, false},
		"open for 20 hours":            {Puzzle{PostedAt: noon, ClosesAt: noon.Add(20 * time.Hour)}, Presence{Connected: always}, false},
		"open for less":                {Puzzle{PostedAt: noon, ClosesAt: noon.Add(20*time.Hour - time.Second)}, Presence{Connected: always}, true},
		"never posted":                 {Puzzle{ClosesAt: daily.ClosesAt}, Presence{Connected: always}, true},
		"damaged":                      {Puzzle{PostedAt: noon, ClosesAt: daily.ClosesAt, Damaged: true}, Presence{Connected: always}, true},
	} {
		if got := c.presence.Excuses(c.daily); got != c.want {
			t.Errorf("%s: excused is %v", name, got)
		}
	}
}
