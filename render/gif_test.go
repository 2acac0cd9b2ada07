package render

import (
	"bytes"
	"image"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func decodeGIF(t *testing.T, file []byte) *gif.GIF {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return film
}

// play lays each frame over those before it, as a viewer does, and returns the last screen.
func play(film *gif.GIF, watch func(screen canvas)) canvas {
	screen := newCanvas(film.Image[0].Rect)
	for _, frame := range film.Image {
		r := frame.Rect
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := screen.row(r, y)
			for x, pixel := range (canvas{frame}).row(r, y) {
				if pixel != unchanged {
					row[x] = pixel
				}
			}
		}
		if watch != nil {
			watch(screen)
		}
	}
	return screen
}

// expectEnding also shows that the ball leaves no smear and that no leg falls between frames.
func expectEnding(t *testing.T, s Scene, film *gif.GIF) {
	t.Helper()
	s.Rolled = true
	if !bytes.Equal(play(film, nil).Pix, shoot(t, s).Pix) {
		t.Errorf("%d×%d, path %.40s: the last frame is not the picture of the rolled scene", s.Maze.Rows(), s.Maze.Cols(), s.Path)
	}
}

func TestGIFRollsSmoothlyAndLoopsWithPauses(t *testing.T) {
	s := Scene{Maze: example, Path: "lul"}
	film := decodeGIF(t, must(GIF(s)))
	if last := len(film.Delay) - 1; film.LoopCount != 0 || film.Delay[0] < 50 || film.Delay[last] < 50 || slices.Min(film.Delay) < 2 {
		t.Errorf("loop count %d, delays %v", film.LoopCount, film.Delay)
	}
	if _, _, _, alpha := film.Image[1].Palette[unchanged].RGBA(); alpha != 0 {
		t.Error("unchanged pixels are not transparent")
	}
	bare := shoot(t, Scene{Maze: example})
	if !bytes.Equal(film.Image[0].Pix, bare.Pix) {
		t.Error("the first frame is not the bare board")
	}
	for i, frame := range film.Image[1:] {
		if size := frame.Rect.Size(); max(size.X, size.Y) > 2*bare.cell {
			t.Errorf("frame %d repaints %v", i+1, size)
		}
	}

	var visited []image.Point
	play(film, func(screen canvas) {
		for row := range example.Rows() {
			for col := range example.Cols() {
				middle := bare.centre(maze.Cell{Row: row, Col: col})
				if screen.ColorIndexAt(int(middle.x), int(middle.y)) == uint8(inkBall) {
					visited = append(visited, image.Pt(col, row))
				}
			}
		}
	})
	want := []image.Point{{3, 4}, {2, 4}, {2, 3}, {2, 2}, {2, 1}, {2, 0}, {1, 0}}
	if got := slices.Compact(visited); !slices.Equal(got, want) || len(film.Image) < 4*len(want) {
		t.Errorf("in %d frames the ball visits %v, want %v", len(film.Image), got, want)
	}
}

func TestGIFEndsOnTheRolledScene(t *testing.T) {
	rng := seeded(4)
	for _, side := range []int{4, 12, 30, 100, 400} {
		for range 5 {
			s := randomScene(rng, side)
			expectEnding(t, s, decodeGIF(t, must(GIF(s))))
		}
	}
}

func TestGIFWithNoMoveIsAStill(t *testing.T) {
	for _, s := range []Scene{{Maze: example}, {Maze: example, Path: "d"}, {Maze: mazetest.Draw("!"), Path: "r"}} {
		film := decodeGIF(t, must(GIF(s)))
		if len(film.Image) != 1 {
			t.Errorf("path %q gives %d frames", s.Path, len(film.Image))
		}
		expectEnding(t, s, film)
	}
}

func TestGIFOfLongRoutesIsBounded(t *testing.T) {
	weave, weaveRoute := zigzag(30)
	hugeWeave, hugeRoute := zigzag(1000)
	noise := mazetest.Random(seeded(3), 30, 30, 0.2)
	open := func(side int) maze.Maze {
		return must(maze.New(side, side, func(maze.Cell) bool { return false }, maze.Cell{}, maze.Cell{Row: 1, Col: 1}))
	}
	laps := maze.Path(strings.Repeat("rdlu", 200))
	tests := []struct {
		name  string
		scene Scene
		limit int
	}{
		{"30×30 weave", Scene{Maze: weave, Path: weaveRoute}, 1 << 20},
		{"30×30 wander", Scene{Maze: noise, Path: wander(seeded(1), noise, 3000), Reach: noisyReach{}}, 1 << 20},
		{"30×30 laps", Scene{Maze: open(30), Path: laps}, 1 << 20},
		{"the largest ball", Scene{Maze: garden, Path: wander(seeded(1), garden, 300)}, 1 << 20},
		{"1000×1000 weave", Scene{Maze: hugeWeave, Path: hugeRoute}, 8 << 20},
		{"2000×2000 laps", Scene{Maze: open(2000), Path: laps, Reach: noisyReach{}}, 8 << 20},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			file := must(GIF(tt.scene))
			film := decodeGIF(t, file)
			moves, frames := tt.scene.Maze.Replay(tt.scene.Path).Moves, len(film.Image)
			if moves < 200 || len(file) >= tt.limit || frames < 5 || frames > 750 {
				t.Errorf("%d moves take %d bytes and %d frames", moves, len(file), frames)
			}
			expectEnding(t, tt.scene, film)
		})
	}
}

func TestGIFDropsFramesToFit(t *testing.T) {
	s := Scene{Maze: garden, Path: gardenRoute}
	limit := len(must(GIF(s))) / 2
	file := must(gifWithin(s, limit))
	if len(file) >= limit {
		t.Errorf("%d bytes, want under %d", len(file), limit)
	}
	expectEnding(t, s, decodeGIF(t, file))
}
