package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"sync"
)

var errNoMaze = errors.New("render: there is no maze to draw")

// PNG draws one scene, or several to compare: side by side, or stacked if they are wide.
func PNG(scenes ...Scene) ([]byte, error) {
	if len(scenes) == 0 || slices.ContainsFunc(scenes, Scene.blank) {
		return nil, errNoMaze
	}
	layouts, bounds := arrange(scenes)
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	c := w.canvas(bounds)
	c.fill(bounds, inkBackdrop)
	for i, s := range scenes {
		newPicture(s, layouts[i]).drawStill(c)
	}

	w.file.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: w}
	if err := encoder.Encode(&w.file, c.Paletted); err != nil {
		return nil, fmt.Errorf("render: encoding a PNG: %w", err)
	}
	return bytes.Clone(w.file.Bytes()), nil
}

func (s Scene) blank() bool { return s.Maze.Rows() == 0 }

// workspace is the memory that one PNG needs. It is reused, since a game draws one for every move.
type workspace struct {
	pixels  []uint8
	encoder *png.EncoderBuffer
	file    bytes.Buffer
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// canvas gives a canvas of the size of r. It is not cleared: it may hold an earlier picture.
func (w *workspace) canvas(r image.Rectangle) canvas {
	size := area(r)
	w.pixels = slices.Grow(w.pixels[:0], size)[:size]
	return canvas{&image.Paletted{Pix: w.pixels, Stride: r.Dx(), Rect: r, Palette: palette}}
}

// Get and Put make a workspace a png.EncoderBufferPool.
func (w *workspace) Get() *png.EncoderBuffer  { return w.encoder }
func (w *workspace) Put(b *png.EncoderBuffer) { w.encoder = b }
