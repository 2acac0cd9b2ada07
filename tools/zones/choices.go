package main

// leading is the zones that are offered before anything is typed, and first where a name fits several.
// The sources do not say how many people live in a zone.
var leading = []string{
	"UTC", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Toronto",
	"America/Mexico_City", "America/Sao_Paulo", "America/Argentina/Buenos_Aires", "Europe/London", "Europe/Berlin",
	"Europe/Madrid", "Europe/Kyiv", "Europe/Moscow", "Africa/Lagos", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata",
	"Asia/Jakarta", "Asia/Shanghai", "Asia/Manila", "Asia/Seoul", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
	"America/Halifax", "America/Santiago", "America/Guayaquil", "Europe/Lisbon", "Africa/Kinshasa", "Asia/Ulaanbaatar", "Pacific/Port_Moresby",
}

// leftOut is the names that must not be taken as zones. The zones EST and MST never change to summer time,
// which is not what most people who type them mean.
var leftOut = []string{"EST", "MST", "Factory"}

// otherCountryNames is what the sources lack, by ISO 3166 code.
var otherCountryNames = map[string][]string{
	"AE": {"UAE"},
	"BR": {"Brasil"},
	"CZ": {"Czechia"},
	"DE": {"Deutschland"},
	"ES": {"España"},
	"GB": {"UK", "Britain", "Great Britain", "England", "Scotland", "Wales", "Northern Ireland"},
	"KR": {"Korea"},
	"MM": {"Burma"},
	"NL": {"Holland"},
	"US": {"US", "USA", "America"},
}

// otherNames is well-known names that the sources lack, since they give only four cities for a zone.
var otherNames = map[string]string{
	"America/New_York": "ET, NYC, Boston, Atlanta, Miami, Pittsburgh, Washington, Washington DC, DC, " +
		"Florida, Georgia, Massachusetts, New Jersey, North Carolina, Ohio, Pennsylvania, Virginia",
	"America/Chicago":     "CT, Austin, Minneapolis, Nashville, New Orleans, St Louis, Illinois, Minnesota, Texas, Wisconsin",
	"America/Denver":      "MT, Salt Lake City, Colorado, Utah",
	"America/Los_Angeles": "PT, LA, SF, Seattle, Portland, Las Vegas, California, Nevada, Oregon, Washington",
	"America/Toronto":     "Ontario, Quebec",
	"America/Vancouver":   "British Columbia",
	"America/Edmonton":    "Alberta",
	"Europe/London":       "Edinburgh, Cardiff, Leeds, Liverpool",
	"Europe/Berlin":       "Cologne, Frankfurt, München",
	"Asia/Kolkata":        "New Delhi, Bangalore, Bombay, Chennai, Pune",
	"Asia/Karachi":        "Islamabad",
	"Asia/Shanghai":       "Peking, Guangzhou, Shenzhen, Hangzhou",
	"Asia/Tokyo":          "Kyoto",
}
