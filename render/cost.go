package render

// What drawing allocates besides its pixels, in bytes. A test holds these above the measured figures.
const (
	encoderCost      = 2 << 20  // the compressor's tables, and a small file
	cellCost         = 2        // the part of the file that grows with the maze
	detailedCellCost = 200      // the lanes and turns of a route that fills the board
	frameCost        = 76 << 10 // image/gif makes a new compressor for each frame
)

// PNGCost is an upper estimate of the bytes that PNG allocates for the scenes. It looks only at their
// sizes and captions, so it takes no time and can be asked before the route is known.
func PNGCost(scenes ...Scene) int64 {
	layouts, bounds := arrange(scenes)
	cost := encoderCost + area(bounds)*3/2
	for i, s := range scenes {
		perCell := cellCost
		if layouts[i].detailed() {
			perCell = detailedCellCost
		}
		cost += s.Maze.Rows() * s.Maze.Cols() * perCell
	}
	return int64(cost)
}

// GIFCost is an upper estimate of the bytes that GIF allocates for the scene, which depend on its route.
// It draws nothing. If a file comes out too large, GIF's further tries are smaller and are not counted.
func GIFCost(s Scene) int64 {
	p := picture{Scene: s, layout: newLayout(s, s.Caption != ""), run: s.Maze.Replay(s.Path)}
	cost := 2 * area(p.panel) // the screen and the first frame; PNGCost has the board itself
	if p.run.Moves > 0 {
		for _, shot := range p.timeline(mostFrames) {
			cost += frameCost + area(shot.changed)*3/2
		}
	}
	return PNGCost(s) + int64(cost)
}
