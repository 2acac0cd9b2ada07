package paste

import (
	"cmp"
	"context"
	"iter"
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
)

// placement is a grid with the clues that belong to it.
type placement struct {
	grid          *grid
	before, after []clue
	previous      *grid // the grid before, if any
	previousBare  bool  // that grid has no ball and no hole
}

func (p placement) hasPiece() bool {
	givesCell := func(c clue) bool { return c.kind != statedRule && c.kind != passingCell }
	return p.grid.balls()+p.grid.holes() > 0 || slices.ContainsFunc(p.before, givesCell) || slices.ContainsFunc(p.after, givesCell)
}

// placements gives each grid the clues around it.
func placements(ctx context.Context, src source, grids iter.Seq[*grid]) iter.Seq[placement] {
	return func(yield func(placement) bool) {
		var p placement
		cluesUpTo := func(end int) []clue {
			gap := span{0, end}
			if p.grid != nil {
				gap.start = p.grid.end
			}
			gap.start = min(gap.start, end)
			clues := append(cluesIn(ctx, src.text, gap, p.grid), statedRules(ctx, src.opened, gap)...)
			slices.SortStableFunc(clues, func(a, b clue) int { return cmp.Compare(a.start, b.start) })
			return clues
		}
		for next := range grids {
			clues := cluesUpTo(next.start)
			if p.grid == nil {
				p = placement{grid: next, before: clues}
				continue
			}
			cut := p.cut(src.text, clues, next.start)
			if p.after = clues[:cut]; !yield(p) {
				return
			}
			p = placement{grid: next, before: clues[cut:], previous: p.grid, previousBare: !p.hasPiece() && p.grid.fault == nil}
		}
		if p.grid != nil {
			p.after = cluesUpTo(len(src.text))
			yield(p)
		}
	}
}

// cut says how many of the clues between this grid and the next are this one's. It cuts at the most line breaks.
// Among equals it takes the last, unless this grid's cells came before it or in it: then the first that completes it.
func (p placement) cut(text string, clues []clue, nextStart int) int {
	has := [2]bool{p.grid.balls() > 0, p.grid.holes() > 0}
	hasRule := false
	note := func(c clue) {
		if hasRule = hasRule || c.kind == statedRule; c.isCell() {
			has[c.label.piece()] = true
		}
	}
	for _, c := range p.before {
		note(c)
	}
	cameFirst := has[ball] || has[hole]
	best, most, complete := 0, -1, false
	for i, from := 0, p.grid.end; i <= len(clues); i++ {
		to := nextStart
		if i < len(clues) {
			to = clues[i].start
		}
		breaks := breaksIn(text[min(from, to):to])
		if breaks > most || breaks == most && !complete {
			wantsRule := i < len(clues) && clues[i].kind == statedRule && !hasRule
			best, most, complete = i, breaks, cameFirst && has[ball] && has[hole] && !wantsRule
		}
		if i < len(clues) {
			note(clues[i])
			if from = max(from, clues[i].end); clues[i].bound {
				most = -1
			}
		}
	}
	return best
}

// breaksIn counts line breaks, and the edges between JSON's objects.
func breaksIn(gap string) int {
	return strings.Count(gap, "\n") + strings.Count(gap, softBreak) + strings.Count(gap, `},{"`) + strings.Count(gap, `}, {"`)
}

// pair is a ball and a hole, as far as they are known.
type pair struct {
	at  [2]maze.Cell
	has [2]bool
}

func (p *pair) set(piece int, cell maze.Cell) { p.at[piece], p.has[piece] = cell, true }

func (p pair) isWhole() bool { return p.has[ball] && p.has[hole] }

// readings yields a maze for each pair of cells that the grid has, and then any refusal.
func (p placement) readings(src source, said remarks, lines *lineCounter) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		refuse := func(f *flaw) { yield(Reading{}, &TextError{Fault: f.fault, Line: lines.lineAt(f.at), Found: f.found}) }
		if p.grid.fault != nil {
			refuse(p.grid.fault)
			return
		}
		l, err := p.grid.layout()
		if err != nil {
			yield(Reading{}, err)
			return
		}
		clues := slices.Concat(p.before, p.after)
		if p.hasPiece() {
			clues = slices.DeleteFunc(clues, func(c clue) bool { return c.kind == passingCell })
		}
		if f := p.objection(src, said, l, clues); f != nil {
			refuse(f)
			return
		}
		pairs, conflict := pairsOf(l.marks, clues)
		if len(pairs) == 0 && conflict == nil || len(pairs) == 1 && !pairs[0].isWhole() {
			if i := slices.IndexFunc(clues, func(c clue) bool { return c.kind == badCell }); i >= 0 {
				refuse(&flaw{BadCoordinates, clues[i].start, clues[i].of(src.text)})
				return
			}
			yield(Reading{}, &MissingError{Line: lines.lineAt(p.grid.start), Ball: !pairs[0].has[ball], Hole: !pairs[0].has[hole]})
			return
		}
		if f := p.ambiguity(src.text, pairs); f != nil {
			refuse(f)
			return
		}
		rule, basis := ruleOf(l, clues, said)
		var first maze.Maze // the later mazes share its walls
		for _, cells := range pairs {
			var m maze.Maze
			if first.Rows() > 0 {
				m, err = first.WithPieces(cells.at[ball], cells.at[hole])
			} else {
				m, err = maze.New(l.rows, l.cols, func(c maze.Cell) bool { return l.walls>>p.grid.cells[c.Row*l.cols+c.Col]&1 != 0 }, cells.at[ball], cells.at[hole])
				first = m
			}
			reading := Reading{}
			if err == nil {
				reading = Reading{Maze: m.WithRule(rule), Basis: basis}
			}
			if !yield(reading, err) {
				return
			}
		}
		if conflict != nil {
			yield(Reading{}, conflict)
		}
	}
}

var axesAfterCell = regexp.MustCompile(`(?i)^[ ,;]*(?:as |in )?\((?:x, ?y|col\w*, ?row)\)`)

// objection gives what the clues, or the remarks of the whole text, have against reading the grid in the usual way.
func (p placement) objection(src source, said remarks, l layout, clues []clue) *flaw {
	if said.digits != nil && p.grid.ground&zeroAndOne != 0 && p.grid.ground&^zeroAndOne == 0 {
		return said.digits
	}
	var stated *clue
	for i, c := range clues {
		switch {
		case c.kind == refusal:
			return &flaw{c.fault, c.start, c.of(src.opened)}
		case c.kind == statedRule && stated != nil && stated.rule != c.rule:
			return &flaw{fault: TwoRules, at: c.start}
		case c.kind == statedRule:
			stated = &clues[i]
		case !c.isCell():
		case said.coordinates != nil:
			return said.coordinates
		case axesAfterCell.MatchString(ahead(src.opened, c.end)):
			return &flaw{fault: ColumnFirst, at: c.start}
		case c.kind == unlabelledCell && said.order != nil:
			return said.order
		case isContradicted(src, c):
			return &flaw{fault: HoleFirst, at: c.start}
		case p.grid.spaced && mayHaveLostAWall(src, p.grid, l):
			return &flaw{fault: MarkOrWall, at: p.grid.start}
		}
	}
	return nil
}

var lineComment = regexp.MustCompile(`^[ ,;)\]}]*(?://|#|--|%|/\*) *(?:the )?(\w+)(?: position| cell)? *(?:\*/|\n|$)`)

// isContradicted reports whether the one cell of a line has a comment that gives it the other piece's label.
func isContradicted(src source, c clue) bool {
	var label string
	head := behind(src.tidied, c.start)
	head = head[lineEnds.findBack(head, len(head)):]
	if inline := commentBefore.FindStringSubmatch(head); inline != nil {
		label = inline[1]
	} else if after := lineComment.FindStringSubmatch(ahead(src.tidied, c.end)); after != nil && !strings.Contains(head, ",") {
		label = after[1]
	} else if above := commentAbove.FindStringSubmatch(behind(src.tidied, c.start)); above != nil {
		label = above[1]
	}
	kind := meaningOf(label).kind
	return kind.isLabel() && kind.piece() != c.label.piece()
}

var (
	commentBefore = regexp.MustCompile(`/\* *(\w+)[ =:]*\*/[^,]*$`)
	commentAbove  = regexp.MustCompile(`\n\s*(?://|#) *(\w+):? *\n[^,\n]*$`)
)

// mayHaveLostAWall reports whether the marks of the comment that holds a picture could as well be its first column.
func mayHaveLostAWall(src source, g *grid, l layout) bool {
	at := blanks.skipBack(src.tidied, g.start) - 1
	if at < 0 || src.tidied[at] == src.text[at] {
		return false
	}
	mark := symbolOf(rune(src.tidied[at])).ground()
	return mark != 0 && g.ground&zeroAndOne == 0 && (l.walls == 0 || l.walls == mark)
}

// pairsOf joins cells into pairs. A further whole pair is another maze, unless the grid has marks. A repeat is
// ignored, and a lone cell that differs is a conflict, which takes the place of the pair before it.
// If no pair is whole, it gives what there is of one.
func pairsOf(marks pair, clues []clue) (pairs []pair, conflict error) {
	open, last := marks, pair{}
	seen := map[pair]bool{}
	for _, c := range clues {
		if !c.isCell() {
			continue
		}
		piece := c.label.piece()
		isRepeat := last.has[piece] && last.at[piece] == open.at[piece]
		if open.has[piece] && open.at[piece] != c.cell && !isRepeat {
			return nil, &DuplicateError{Piece: pieceNames[piece], First: open.at[piece], Second: c.cell}
		}
		if open.set(piece, c.cell); open.isWhole() && marks == (pair{}) {
			if !seen[open] {
				pairs, seen[open] = append(pairs, open), true
			}
			open, last = pair{}, open
		}
	}
	if pairs == nil {
		return []pair{open}, nil
	}
	for piece, has := range open.has {
		if has && open.at[piece] != last.at[piece] {
			return pairs[:len(pairs)-1], &DuplicateError{Piece: pieceNames[piece], First: last.at[piece], Second: open.at[piece]}
		}
	}
	return pairs, nil
}

// ambiguity refuses cells that may as well belong to a neighbouring grid.
func (p placement) ambiguity(text string, pairs []pair) *flaw {
	isLoose := func(c clue) bool { return c.isCell() && !c.bound }
	before, after := slices.IndexFunc(p.before, isLoose), slices.IndexFunc(p.after, isLoose)
	onBothSides := len(pairs) > 1 && before >= 0 && slices.ContainsFunc(p.after, clue.isCell)
	afterBareGrid := p.previousBare && !p.grid.isWhole() && before < 0 && after >= 0 &&
		(len(pairs) > 1 || breaksIn(text[p.previous.end:p.grid.start]) <= max(1, breaksIn(text[p.grid.end:p.after[after].start])))
	if onBothSides || afterBareGrid {
		return &flaw{fault: SharedCoordinates, at: p.grid.start}
	}
	return nil
}

// ruleOf chooses by the strongest that there is: a stated rule, the function, the goal's label or mark.
func ruleOf(l layout, clues []clue, said remarks) (maze.Rule, Basis) {
	hasLabel := func(label wordKind) bool {
		return slices.ContainsFunc(clues, func(c clue) bool { return c.isCell() && c.label == label })
	}
	if i := slices.IndexFunc(clues, func(c clue) bool { return c.kind == statedRule }); i >= 0 {
		return clues[i].rule, Stated
	}
	switch {
	case len(said.rules) == 1:
		return said.rules[0], Implied
	case l.marksHole, hasLabel(holeWord):
		return maze.Drop, Implied
	case hasLabel(destinationWord):
		return maze.Stop, Implied
	}
	return maze.Drop, Assumed
}
