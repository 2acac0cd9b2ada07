// Package when reads times of day, time zones and durations as people type them.
package when

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"
)

// TimeOfDay counts minutes from midnight.
type TimeOfDay int

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", int(t)/60, int(t)%60) }

// tidy removes the differences of case, width and spacing between keyboards.
func tidy(typed string) string {
	return strings.ToLower(strings.Join(strings.Fields(width.Fold.String(typed)), " "))
}

var timeOfDay = regexp.MustCompile(`^(\d{1,2}) ?(?:[:.h ]? ?(\d\d)(?::00)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|o['’]?clock)?$`)

// ParseTimeOfDay reads a time such as 9, 09:00, 2130 or 9:30 pm. Without am or pm it is on the 24-hour clock.
func ParseTimeOfDay(typed string) (TimeOfDay, error) {
	parts := timeOfDay.FindStringSubmatch(strings.NewReplacer("noon", "12:00", "midnight", "0:00").Replace(tidy(typed)))
	if parts == nil {
		return 0, errors.New("that is no time of day I know: try 9, 09:00, 21:30 or 9:30 pm, with the zone in its own option")
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2]) // absent is 0
	half := parts[3]
	switch {
	case hour > 23 || minute > 59:
		return 0, errors.New("a time of day runs from 00:00 to 23:59")
	case half != "" && (hour < 1 || hour > 12):
		return 0, errors.New("with am or pm, the hour runs from 1 to 12")
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	}
	return TimeOfDay(hour*60 + minute), nil
}

var (
	// Three digits after a comma may be thousands, so they match nothing.
	durationTerm = regexp.MustCompile(`^(\d+(?:\.\d+|,\d\d?)?|an? |one ) ?([a-z]*)\.?,? ?(?:and )?`)
	units        = map[time.Duration]*regexp.Regexp{
		time.Second:        regexp.MustCompile(`^(s|secs?|seconds?)$`),
		time.Minute:        regexp.MustCompile(`^(m|mins?|minutes?)$`),
		time.Hour:          regexp.MustCompile(`^(h|hrs?|hours?)$`),
		24 * time.Hour:     regexp.MustCompile(`^(d|days?)$`),
		7 * 24 * time.Hour: regexp.MustCompile(`^(w|wks?|weeks?)$`),
	}
)

// Bounds on how long a challenge runs.
const (
	MinDuration     = 10 * time.Minute
	MaxDuration     = 14 * 24 * time.Hour
	DefaultDuration = 24 * time.Hour
)

// ParseDuration reads how long a challenge runs, such as 90m, 1h30, 1.5 hours or 3 days. Nothing means a day.
func ParseDuration(typed string) (time.Duration, error) {
	rest := tidy(typed)
	if rest == "" {
		return DefaultDuration, nil
	}
	var total float64
	for previous := time.Duration(0); rest != ""; {
		term := durationTerm.FindStringSubmatch(rest)
		if term == nil {
			return 0, errors.New("that is no duration I know: try 90m, 2h or 3 days")
		}
		rest = rest[len(term[0]):]
		unit := unitNamed(term[2])
		if term[2] == "" && previous == time.Hour && rest == "" {
			unit = time.Minute
		}
		if unit == 0 {
			return 0, errors.New("a duration needs a unit of minutes, hours, days or weeks: try 90m, 2h or 3 days")
		}
		count, err := strconv.ParseFloat(strings.Replace(term[1], ",", ".", 1), 64)
		if errors.Is(err, strconv.ErrSyntax) {
			count = 1 // "a", "an" or "one"
		}
		total, previous = total+count*float64(unit), unit
	}
	if total < float64(MinDuration) || total > float64(MaxDuration) {
		return 0, errors.New("a challenge runs from 10 minutes to 14 days")
	}
	return time.Duration(total).Round(time.Second), nil
}

func unitNamed(name string) time.Duration {
	for unit, names := range units {
		if names.MatchString(name) {
			return unit
		}
	}
	return 0
}
