package when

import (
	_ "embed" // for the names of the zones
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for hosts that have no zone files
)

// zoneList names the zones in time/tzdata, which has no listing of its own. It leaves out EST and MST:
// those never change to summer time, which is not what people who type them mean.
//
//go:embed zones.txt
var zoneList string

var (
	zoneNames = strings.Fields(zoneList)
	utcOffset = regexp.MustCompile(`^(?:utc|gmt)? ?([-+−]) ?(0?\d|1[0-4])(?::?(00|30|45))?$`)
)

func zoneKey(name string) string { return tidy(strings.ReplaceAll(name, "_", " ")) }

// ParseZone reads a zone in any letter case: its full name, its city, or a fixed offset such as UTC+2.
// It also reads the String of any zone that it returns.
func ParseZone(typed string) (*time.Location, error) {
	if _, exact := slices.BinarySearch(zoneNames, typed); exact {
		return time.LoadLocation(typed)
	}
	key := zoneKey(typed)
	if parts := utcOffset.FindStringSubmatch(key); parts != nil {
		hours, _ := strconv.Atoi(parts[2])
		minutes, _ := strconv.Atoi(parts[3]) // absent is 0
		sign, seconds := "+", (hours*60+minutes)*60
		if parts[1] != "+" {
			sign, seconds = "-", -seconds
		}
		return time.FixedZone(fmt.Sprintf("UTC%s%02d:%02d", sign, hours, minutes), seconds), nil
	}
	var cities []string
	for _, name := range zoneNames {
		if zoneKey(name) == key {
			return time.LoadLocation(name)
		} else if zoneKey(path.Base(name)) == key {
			cities = append(cities, name)
		}
	}
	switch len(cities) {
	case 0:
		return nil, errors.New("that is no time zone I know: type a city and pick from the list, such as America/New_York")
	case 1:
		return time.LoadLocation(cities[0])
	}
	return nil, errors.New("that could be " + strings.Join(cities, " or "))
}

// SuggestZones gives at most limit zones for what has been typed so far, those whose city begins so first.
func SuggestZones(typed string, limit int) []string {
	key := zoneKey(typed)
	if key == "" {
		return []string{
			"UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "Europe/London",
			"Europe/Berlin", "Asia/Kolkata", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney",
		}
	}
	if utcOffset.MatchString(key) { // and not Etc/GMT+2, whose sign is the other way round
		zone, _ := ParseZone(key)
		return []string{zone.String()}
	}
	var first, others []string
	for _, name := range zoneNames {
		if strings.HasPrefix(zoneKey(path.Base(name)), key) {
			first = append(first, name)
		} else if strings.Contains(zoneKey(name), key) {
			others = append(others, name)
		}
	}
	slices.SortStableFunc(first, func(a, b string) int { return len(a) - len(b) })
	all := slices.Concat(first, others)
	return all[:min(limit, len(all))]
}
