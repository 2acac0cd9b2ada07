package maze

// distance is how far apart two things are in the text: 0 on one line, 1 on the next, and so on.
type distance uint8

const paragraphApart distance = 2

// clue is something said about a maze outside its grid: a cell for a piece, or the rule.
type clue struct {
	meaning  meaning
	cell     Cell
	rule     Rule
	err      error
	line     int
	distance distance // from the grid or clue before it
}

// mostClues bounds the clues held between two grids. Older ones go to the earlier grid.
const mostClues = 16

// matcher gives each clue to the grid that it belongs to, and yields the mazes that result.
type matcher struct {
	yield            func(Maze, error) bool
	yielded, stopped bool

	draft   draft
	leading int    // how many of the draft's clues came before its grid
	clues   []clue // since the draft's grid

	spare         grid // the latest doubtful grid
	spareDistance distance

	// Remarks that make coordinates, or the digits 0 and 1, unsafe to read from there on.
	coordinatesDoubt, digitsDoubt error
}

func (m *matcher) addClue(c clue) {
	if m.spare.doubtful && c.meaning != meansRule {
		if !m.draft.hasGrid || m.draft.with(m.clues).pieces.complete() {
			m.adoptSpare()
		}
		m.spare = grid{}
	}
	if len(m.clues) == mostClues {
		m.draft = m.draft.with(m.clues[:1])
		m.clues = append(m.clues[:0], m.clues[1:]...)
	}
	m.clues = append(m.clues, c)
}

func (m *matcher) adoptSpare() {
	g := m.spare
	g.doubtful = false
	m.addGrid(g, m.spareDistance)
}

func (m *matcher) addGrid(g grid, apart distance) {
	if g.doubtful {
		m.spare, m.spareDistance = g, apart
		return
	}
	m.spare = grid{}
	cut := 0
	if m.draft.hasGrid {
		cut = m.cut(apart)
		done := m.draft.with(m.clues[:cut])
		m.send(done)
		m.draft = draft{}
		// Of two bare grids under different names, the second may be a table that the first one's solution uses.
		if len(m.clues) == 0 && done.isBare() && done.grid.name != g.name && !g.marks.complete() {
			m.draft.err = &TextError{Fault: SharedCoordinates, Line: g.line}
		}
	}
	m.draft.setGrid(g)
	m.draft, m.leading = m.draft.with(m.clues[cut:]), len(m.clues)-cut
	m.clues = m.clues[:0]
}

// cut tells how many of the clues between two grids belong to the first.
// They part at the widest break. Among equal breaks, the second grid gets as many clues before it as the first had.
func (m *matcher) cut(gridApart distance) int {
	breakAt := func(i int) distance {
		if i == len(m.clues) {
			return gridApart
		}
		return m.clues[i].distance
	}
	cut := len(m.clues)
	for i := cut - 1; i >= 0; i-- {
		if breakAt(i) > breakAt(cut) || breakAt(i) == breakAt(cut) && len(m.clues)-i == m.leading {
			cut = i
		}
	}
	return cut
}

func (m *matcher) finish() {
	claimed := len(m.clues) > 0 || m.spare.marks != pieces{}
	if m.spare.doubtful && !m.draft.hasGrid && claimed {
		m.adoptSpare()
	}
	if m.draft.hasGrid {
		m.send(m.draft.with(m.clues))
	}
	if !m.yielded {
		m.abort(ErrNoMaze)
	}
}

// abort ends the reading with err, after the maze in hand if that is whole.
func (m *matcher) abort(err error) {
	if done := m.draft.with(m.clues); done.hasGrid && done.pieces.complete() {
		m.send(done)
	}
	m.give(Maze{}, err)
	m.stopped = true
}

func (m *matcher) send(d draft) {
	switch {
	case d.err != nil:
	case d.labelled && m.coordinatesDoubt != nil:
		d.err = m.coordinatesDoubt
	case d.grid.zeroIsOpen && m.digitsDoubt != nil:
		d.err = m.digitsDoubt
	}
	m.give(d.maze())
}

func (m *matcher) give(maze Maze, err error) {
	m.stopped = m.stopped || !m.yield(maze, err)
	m.yielded = true
}
