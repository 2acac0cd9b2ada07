package render

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// allocated is the bytes that draw allocates when there is no workspace to reuse.
func allocated(draw func()) int64 {
	runtime.GC() // it takes two collections to empty a sync.Pool
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	draw()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

func TestCostsAreAboveWhatIsAllocatedAndNearIt(t *testing.T) {
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector changes what is allocated")
	}
	must(PNG(Scene{Maze: garden, Path: gardenRoute})) // loads the font, which happens once
	for _, side := range []int{9, 114, 400, maze.MaxSide} {
		noise := mazetest.Random(seeded(3), side, side, 0.3)
		empty := must(maze.New(side, side, func(maze.Cell) bool { return false }, maze.Cell{}, maze.Cell{Row: 1, Col: 1}))
		weave, weaveRoute := zigzag(min(side, 400))
		for name, s := range map[string]Scene{
			"noise": {Maze: noise, Path: wander(seeded(1), noise, 10), Reach: noisyReach{}, Caption: "Your route"},
			"weave": {Maze: weave, Path: weaveRoute},
			"laps":  {Maze: empty, Path: maze.Path(strings.Repeat("rdlu", 200))},
		} {
			t.Run(fmt.Sprint(name, side), func(t *testing.T) {
				expect := func(what string, estimate int64, draw func()) {
					if got := allocated(draw); got > estimate || 4*got < estimate {
						t.Errorf("%s allocated %d KiB, and the estimate is %d", what, got>>10, estimate>>10)
					}
				}
				expect("a PNG", PNGCost(s), func() { must(PNG(s)) })
				expect("a pair", PNGCost(s, s), func() { must(PNG(s, s)) })
				expect("a GIF", GIFCost(s), func() { must(GIF(s)) })
			})
		}
	}
}
