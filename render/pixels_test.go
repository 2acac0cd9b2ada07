package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"mazebot/maze"
)

// photo is a decoded PNG, with the layout of its first scene.
type photo struct {
	*image.Paletted
	layout
	size int // of the file
}

func shoot(t *testing.T, scenes ...Scene) photo {
	t.Helper()
	file, err := PNG(scenes...)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	layouts, _ := arrange(scenes)
	return photo{decoded.(*image.Paletted), layouts[0], len(file)}
}

// at is the colour at a place given in cells, where whole numbers are the middles of cells.
func (p photo) at(row, col float64) color.Color {
	spot := p.centre(maze.Cell{}).plus(point{p.cells(col), p.cells(row)})
	return p.At(int(spot.x), int(spot.y))
}

func (p photo) expect(t *testing.T, what string, row, col float64, k ink) {
	t.Helper()
	if got := p.at(row, col); got != inks[k] {
		t.Errorf("%s: (%v, %v) is %v, want %v", what, row, col, got, inks[k])
	}
}

// count is how many pixels of r have the ink.
func (p photo) count(r image.Rectangle, k ink) int {
	r = r.Intersect(p.Rect)
	n := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		n += bytes.Count(canvas{p.Paletted}.row(r, y), []byte{byte(k)})
	}
	return n
}

func (p photo) cellPixels(row, col int) []uint8 {
	return canvas{p.Paletted}.copyOf(p.square(maze.Cell{Row: row, Col: col})).Pix
}

func brightness(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
