package render

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestPNGShowsEveryCell(t *testing.T) {
	for _, side := range []int{9, 30, 60, 200} {
		m := mazetest.CornerToCorner(seeded(1), side)
		p := shoot(t, Scene{Maze: m})
		for row := range side {
			for col := range side {
				if nearPiece := min(row+col, 2*side-2-row-col) <= side/12; nearPiece {
					continue
				}
				light := brightness(p.at(float64(row), float64(col))) > 200
				if light != m.Open(maze.Cell{Row: row, Col: col}) {
					t.Fatalf("side %d: (%d, %d) is drawn as the wrong kind of cell", side, row, col)
				}
			}
		}
	}
}

// Android crops the edges of a picture, and a transparent one would change with the theme.
func TestPNGHasOpaqueMargins(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {9, 9}, {30, 30}, {47, 47}, {1, 2000}, {2000, 1}, {500, 500}} {
		corner := maze.Cell{Row: size[0] - 1, Col: size[1] - 1}
		m := must(maze.New(size[0], size[1], func(maze.Cell) bool { return false }, maze.Cell{}, corner))
		for _, caption := range []string{"", strings.Repeat("Wide é ", 30)} {
			p := shoot(t, Scene{Maze: m, Path: "u", Caption: caption})
			inside := p.Rect.Inset(12)
			blank := p.count(p.Rect, inkBackdrop) - p.count(inside, inkBackdrop)
			if margin := p.Rect.Dx()*p.Rect.Dy() - inside.Dx()*inside.Dy(); blank != margin || !p.Opaque() {
				t.Errorf("%v %q: %d of %d margin pixels are clear, opaque: %v", size, caption, blank, margin, p.Opaque())
			}
		}
	}
}

func TestPNGReadsInGreyscale(t *testing.T) {
	p := shoot(t, Scene{Maze: mazetest.Draw("B...# ..... ....H"), Path: "r", Reach: drawnReach{".....", "~o...", "....."}})
	lightToDark := []struct {
		name     string
		row, col float64
	}{{"floor", 2, 0}, {"reach", 1, 0}, {"route", 0, 1}, {"ball", 0, 0}, {"wall", 0, 4}, {"hole", 2.15, 4.15}}
	for i, dark := range lightToDark[1:] {
		light := lightToDark[i]
		if gap := brightness(p.at(light.row, light.col)) - brightness(p.at(dark.row, dark.col)); gap < 30 {
			t.Errorf("%s is only %d lighter than %s", light.name, gap, dark.name)
		}
	}
	if gap := brightness(p.at(1, 0)) - brightness(p.at(1, 1)); gap < 60 {
		t.Errorf("a resting cell is only %d darker than a passed one", gap)
	}
}

func TestPNGHasSmoothEdges(t *testing.T) {
	shades := slices.Compact(slices.Sorted(slices.Values(shoot(t, Scene{Maze: example}).cellPixels(4, 3))))
	if len(shades) < 10 {
		t.Errorf("the ball is drawn in %d shades", len(shades))
	}
}

func TestPNGGoalFollowsTheRule(t *testing.T) {
	shoot(t, Scene{Maze: example}).expect(t, "pit", 0, 0.82, inkHole)
	shoot(t, Scene{Maze: example.WithRule(maze.Stop)}).expect(t, "target", 0, 0.82, inkFloor)
}

func TestPNGNumbersRowsAndColumnsUnderItsCaption(t *testing.T) {
	p := shoot(t, Scene{Maze: example, Caption: "Best route"})
	numbersTop := p.frame().Min.Y - 2*p.font
	for i := range 5 {
		square := p.square(maze.Cell{Row: i, Col: i})
		above := image.Rect(square.Min.X, numbersTop, square.Max.X, p.frame().Min.Y)
		beside := image.Rect(0, square.Min.Y, p.frame().Min.X, square.Max.Y)
		if p.count(above, inkWall) == 0 || p.count(beside, inkWall) == 0 {
			t.Errorf("row or column %d has no number", i)
		}
	}
	if p.count(image.Rect(0, 0, p.Rect.Dx(), numbersTop), inkWall) < 300 {
		t.Error("the caption is missing")
	}
}

func TestPNGComparesScenes(t *testing.T) {
	for _, tt := range []struct {
		board  string
		second image.Point // in panels
	}{{"B.. ... ..H", image.Pt(1, 0)}, {"B....... .......H", image.Pt(0, 1)}} {
		m := mazetest.Draw(tt.board)
		yours, best := Scene{Maze: m, Path: "rd", Caption: "Yours"}, Scene{Maze: m, Path: "dr", Caption: "Best"}
		both := shoot(t, yours, best)
		for i, s := range []Scene{yours, best} {
			alone := shoot(t, s)
			place := alone.Rect.Add(image.Pt(tt.second.X*alone.Rect.Dx(), tt.second.Y*alone.Rect.Dy()).Mul(i))
			if !place.In(both.Rect) || !bytes.Equal(canvas{both.Paletted}.copyOf(place).Pix, alone.Pix) {
				t.Errorf("%q: scene %d is not at %v", tt.board, i, place)
			}
		}
	}
}

func TestPNGKeepsPiecesAndRouteVisibleOnHugeBoards(t *testing.T) {
	for _, size := range [][2]int{{100, 100}, {1, 2000}, {2000, 1}, {2000, 2000}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			corner := maze.Cell{Row: size[0] - 1, Col: size[1] - 1}
			m := must(maze.New(size[0], size[1], func(maze.Cell) bool { return false }, maze.Cell{}, corner))
			path := maze.Path("rd")
			if size[1] == 1 {
				path = "d"
			}
			p := shoot(t, Scene{Maze: m, Path: path})
			// Shrunk to 400 pixels, each piece still covers 50, and the route is nearly 1 wide.
			shrink := float64(max(p.Rect.Dx(), p.Rect.Dy())) / 400
			for k, at := range map[ink]maze.Cell{inkBall: m.Ball(), inkHole: m.Hole()} {
				if area := float64(p.count(box(p.centre(at), p.centre(at), 16*shrink), k)) / shrink / shrink; area < 50 {
					t.Errorf("the piece at %v covers %.0f pixels", at, area)
				}
			}
			if width := float64(p.count(p.Rect, inkTurn)) / p.cells(float64(m.Replay(path).Distance)) / shrink; width < 0.6 {
				t.Errorf("the route is %.2f pixels wide", width)
			}
		})
	}
}

func TestPNGOfTheLargestNoiseFitsIn8MiB(t *testing.T) {
	s := Scene{Maze: mazetest.Random(seeded(1), maze.MaxSide, maze.MaxSide, 0.3), Reach: noisyReach{}}
	if size := shoot(t, s, s).size; size >= 8<<20 {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestNothingToDrawIsAnError(t *testing.T) {
	_, none := PNG()
	_, blank := PNG(Scene{Maze: example}, Scene{})
	_, blankGIF := GIF(Scene{})
	if none == nil || blank == nil || blankGIF == nil {
		t.Errorf("errors: %v, %v, %v", none, blank, blankGIF)
	}
}

func TestPicturesAreTheSameWhenDrawnAtOnce(t *testing.T) {
	rng := seeded(3)
	var wg sync.WaitGroup
	for range 6 {
		s := randomScene(rng, 12)
		wantPNG, wantGIF := must(PNG(s)), must(GIF(s))
		for range 3 {
			wg.Go(func() {
				if !bytes.Equal(must(PNG(s)), wantPNG) || !bytes.Equal(must(GIF(s)), wantGIF) {
					t.Errorf("pictures differ for\n%s", Text(s))
				}
			})
		}
	}
	wg.Wait()
}

func TestPNGTellsBuiltWallsFromFixedOnesInGreyscale(t *testing.T) {
	p := shoot(t, Scene{Maze: mazetest.Draw("B.# #.H"), Built: []maze.Cell{{Row: 0, Col: 2}}})
	floor, built, fixed := brightness(p.at(0, 1)), brightness(p.at(0.25, 2)), brightness(p.at(1.25, 0))
	if floor-built < 60 || built-fixed < 60 {
		t.Errorf("brightness: floor %d, built wall %d, fixed wall %d", floor, built, fixed)
	}
	p.expect(t, "the cross", 0, 2, inkWall)
}
