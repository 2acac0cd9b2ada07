package maze

// draft is a maze being put together from a grid and its clues.
type draft struct {
	grid        grid
	hasGrid     bool
	pieces      pieces
	labelled    bool // a piece was placed by coordinates
	destination bool
	rule        Rule
	hasRule     bool
	err         error // the first thing found wrong
}

func (d *draft) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *draft) setGrid(g grid) {
	d.grid, d.hasGrid = g, true
	if g.marks.hasBall {
		d.fail(d.pieces.mark(roleBall, g.marks.ball))
	}
	if g.marks.hasHole {
		d.fail(d.pieces.mark(roleHole, g.marks.hole))
	}
}

// isBare reports whether the draft is a sound grid with neither piece.
func (d draft) isBare() bool { return d.grid.err == nil && d.pieces == pieces{} }

// with returns the draft with clues applied.
func (d draft) with(clues []clue) draft {
	for _, c := range clues {
		d.fail(c.err)
		switch c.meaning {
		case meansRule:
			if d.hasRule && d.rule != c.rule {
				d.fail(&TextError{Fault: TwoRules, Line: c.line})
			}
			d.rule, d.hasRule = c.rule, true
		case meansBall:
			d.labelled = true
			d.fail(d.pieces.mark(roleBall, c.cell))
		case meansHole, meansDestination:
			d.labelled, d.destination = true, d.destination || c.meaning == meansDestination
			d.fail(d.pieces.mark(roleHole, c.cell))
		}
	}
	return d
}

func (d draft) maze() (Maze, error) {
	switch {
	case d.grid.err != nil:
		return Maze{}, d.grid.err
	case d.err != nil:
		return Maze{}, d.err
	case !d.pieces.complete():
		return Maze{}, &MissingError{Line: d.grid.line, Ball: !d.pieces.hasBall, Hole: !d.pieces.hasHole}
	}
	m, err := assemble(d.grid.rows, d.grid.cols, d.grid.walls, d.pieces.ball, d.pieces.hole)
	if err == nil && (d.rule == Stop || d.destination && !d.hasRule) {
		m.rule = Stop
	}
	return m, err
}

// pieces are the places of the ball and the hole, as far as they are known.
type pieces struct {
	ball, hole       Cell
	hasBall, hasHole bool
}

func (p pieces) complete() bool { return p.hasBall && p.hasHole }

// mark puts what r stands for on a cell. A piece may be placed again, but not moved.
func (p *pieces) mark(r role, at Cell) error {
	if r != roleHole {
		if p.hasBall && p.ball != at {
			return &DuplicateError{Piece: Ball, First: p.ball, Second: at}
		}
		p.ball, p.hasBall = at, true
	}
	if r != roleBall {
		if p.hasHole && p.hole != at {
			return &DuplicateError{Piece: Hole, First: p.hole, Second: at}
		}
		p.hole, p.hasHole = at, true
	}
	return nil
}
