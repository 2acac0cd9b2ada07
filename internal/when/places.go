package when

import (
	_ "embed" // for the table
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// zoneTable is made by tools/zones. Its first lines give its format and credit its sources.
//
//go:embed zones.tsv
var zoneTable string

// entry is a zone and what people call it.
type entry struct {
	zone    string
	zoneKey string
	places  []string // its own city first; none if the zone is only an old name for another
	keys    []string // of places
}

// entries has the likeliest zones first.
var entries = sync.OnceValue(func() []entry {
	var all []entry
	for line := range strings.Lines(zoneTable) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		e := entry{zone: fields[0], zoneKey: keyOf(fields[0]), places: fields[1:]}
		for _, place := range e.places {
			e.keys = append(e.keys, keyOf(place))
		}
		all = append(all, e)
	}
	return all
})

// find looks for a name whose key fits. It gives no place if that is the zone's full name or its own city.
func (e entry) find(fits func(key string) bool) (place string, found bool) {
	i := slices.IndexFunc(e.keys, fits)
	if i == 0 || fits(e.zoneKey) {
		return "", true
	}
	if i < 0 {
		return "", false
	}
	return e.places[i], true
}

// fillers are words that do not tell zones apart, as in "Pacific Standard Time".
var fillers = []string{"time", "zone", "timezone", "standard", "daylight", "summer", "the", "and"}

// keyOf is a name without its case, accents, punctuation and fillers.
func keyOf(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || strings.ContainsRune(".'’", r):
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		default:
			return ' '
		}
	}, norm.NFKD.String(name))
	words := slices.DeleteFunc(strings.Fields(plain), func(word string) bool { return slices.Contains(fillers, word) })
	return strings.ReplaceAll(strings.Join(words, " "), "saint ", "st ")
}
