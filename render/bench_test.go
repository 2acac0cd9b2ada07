package render

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
)

func BenchmarkPNG(b *testing.B) {
	benchmark(b, func(s Scene) ([]byte, error) { return PNG(s) })
}

func BenchmarkGIF(b *testing.B) { benchmark(b, GIF) }

func benchmark(b *testing.B, draw func(Scene) ([]byte, error)) {
	random := func(side, moves int) Scene {
		m := mazetest.Random(seeded(3), side, side, 0.2)
		return Scene{Maze: m, Path: wander(seeded(1), m, moves)}
	}
	weave, route := zigzag(1000)
	for _, bench := range []struct {
		name  string
		scene Scene
	}{
		{"9x9", Scene{Maze: garden, Path: gardenRoute}},
		{"30x30", random(30, 30)},
		{"1000x1000", random(1000, 1000)},
		{"1000x1000-zigzag", Scene{Maze: weave, Path: route}}, // over 300,000 moves
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			file := must(draw(bench.scene)) // also loads the font
			for b.Loop() {
				must(draw(bench.scene))
			}
			b.ReportMetric(float64(len(file))/1024, "KiB/file")
		})
	}
}
