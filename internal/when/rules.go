package when

import (
	"embed"
	"io/fs"
	"os"
	"time"
	_ "time/tzdata" // for a build that is no release, on a host that has no zone files
)

// releaseRules holds zone files only in a release: tools/release.sh adds those of the day.
//
//go:embed rules
var releaseRules embed.FS

// loadRules prefers the host's zone files, which its owner can renew, then a release's, and last Go's own, which can be a year old.
func loadRules(name string) (*time.Location, error) {
	return loadRulesFrom(releaseRules, "/usr/share/zoneinfo", name)
}

func loadRulesFrom(release fs.FS, hostFolder, name string) (*time.Location, error) {
	_, err := os.Stat(hostFolder)
	if hostHasRules := err == nil || os.Getenv("ZONEINFO") != ""; !hostHasRules {
		if data, err := fs.ReadFile(release, "rules/"+name); err == nil {
			return time.LoadLocationFromTZData(name, data)
		}
	}
	return time.LoadLocation(name)
}
