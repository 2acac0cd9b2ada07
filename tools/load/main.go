// Load drives the real program through the loopback Discord, prints what it measures, and fails if a target is missed.
// docs/performance.md describes the scenarios.
package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

var scenarios = map[string]func(*run){
	"presses": presses, "memory": memory, "leaderboard": leaderboard, "overload": overload, "dailies": dailies,
	"abuse": abuse, "faults": faults,
}

type flags struct {
	Scenarios []string      `arg:"" enum:"${scenarios}" help:"Some of: ${scenarios}."`
	Postgres  string        `placeholder:"URL" help:"A server on this machine on which to create a database. SQLite if left out."`
	Restart   string        `placeholder:"COMMAND" help:"For faults: a shell command that restarts that server."`
	Program   string        `type:"existingfile" placeholder:"PATH" help:"The build to measure. It is built from this source if left out."`
	Wave      string        `placeholder:"WORD" help:"For abuse: run only the waves with this in their name."`
	Duration  time.Duration `default:"60s" help:"How long presses and faults go on."`
	Seed      uint64        `default:"1" help:"Decides the members' choices and the order of faults."`
}

func main() {
	var f flags
	kong.Parse(&f, kong.Name("load"), kong.Vars{"scenarios": strings.Join(slices.Sorted(maps.Keys(scenarios)), ",")})
	engine, missed := "SQLite", false
	if f.Postgres != "" {
		engine = "PostgreSQL"
	}
	for _, name := range f.Scenarios {
		fmt.Printf("%s on %s\n", name, engine)
		missed = !runScenario(f, scenarios[name]) || missed
	}
	if missed {
		os.Exit(1)
	}
}
