package paste

import (
	"context"
	"iter"
	"slices"

	"mazebot/maze"
)

// placement is a grid with the clues that belong to it.
type placement struct {
	grid          *grid
	before, after []clue
	afterBareGrid bool // the grid before has no ball and no hole
	breaksBefore  int  // from that grid to this
}

func (p placement) hasPiece() bool {
	givesCell := func(c clue) bool { return c.kind != statedRule && c.kind != passingCell }
	return p.grid.hasMark() || slices.ContainsFunc(p.before, givesCell) || slices.ContainsFunc(p.after, givesCell)
}

// placements yields the grids that are to be read or refused, each with the clues around it.
func placements(ctx context.Context, src *source) iter.Seq[placement] {
	return func(yield func(placement) bool) {
		var (
			p         placement
			vars      variables
			leftovers []*grid   // the first two
			spare     placement // it is refused only if there is nothing else to say
			lastMaze  *grid
			found     bool
		)
		// finish yields p, unless it is only a working copy of a maze. It reports whether p is a grid without its cells.
		finish := func(next *grid) (isBare, wantsMore bool) {
			isBare = !p.hasPiece() && p.grid.fault == nil
			if !isBare {
				lastMaze = p.grid
			} else if p.grid.isWorkingCopy(lastMaze, next) && !slices.ContainsFunc(slices.Concat(p.before, p.after), clue.isCell) {
				if spare.grid == nil {
					spare = p
				}
				return false, true
			}
			found = true
			return isBare, yield(p)
		}
		for next := range grids(ctx, src) {
			if next.standing == leftover {
				if len(leftovers) < 2 {
					leftovers = append(leftovers, next)
				}
				continue
			}
			clues := cluesIn(ctx, src, span{p.end(), next.start}, p.grid, &vars)
			if p.grid == nil || p.grid.mayBeChat && !next.hasMark() && !isFollowedByCell(src.text, next.end) {
				p = placement{grid: next, before: append(p.before, clues...)}
				continue
			}
			cut := p.cut(src.text, clues, next.start)
			p.after = clues[:cut]
			isBare, wantsMore := finish(next)
			if !wantsMore {
				return
			}
			if vars.from = p.grid.end; cut > 0 {
				vars.from = clues[cut-1].end
			}
			p = placement{grid: next, before: clues[cut:], afterBareGrid: isBare, breaksBefore: breaksIn(src.text[p.grid.end:next.start])}
		}
		switch {
		case p.grid != nil:
			p.after = cluesIn(ctx, src, span{p.end(), len(src.text)}, p.grid, &vars)
			if finish(nil); !found {
				yield(spare)
			}
		case leftovers != nil:
			yield(placeLeftover(ctx, src, leftovers))
		}
	}
}

// end is where the search for the next clues starts.
func (p placement) end() int {
	if p.grid == nil {
		return 0
	}
	return p.grid.end
}

// placeLeftover gives the first of the leftovers its clues, up to the second if there is one.
func placeLeftover(ctx context.Context, src *source, leftovers []*grid) placement {
	var vars variables
	p := placement{grid: leftovers[0]}
	p.before = cluesIn(ctx, src, span{0, p.grid.start}, nil, &vars)
	if len(leftovers) == 1 {
		p.after = cluesIn(ctx, src, span{p.grid.end, len(src.text)}, p.grid, &vars)
		return p
	}
	clues := cluesIn(ctx, src, span{p.grid.end, leftovers[1].start}, p.grid, &vars)
	p.after = clues[:p.cut(src.text, clues, leftovers[1].start)]
	return p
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

var breakStarts = setOf("\n}" + softBreak)

// breaksIn counts line breaks, and the edges between JSON's objects.
func breaksIn(gap string) int {
	breaks := 0
	for at := breakStarts.find(gap, 0); at < len(gap); at = breakStarts.find(gap, at+1) {
		if gap[at] != '}' || hasAnyPrefix(gap[at:], `},{"`, `}, {"`) {
			breaks++
		}
	}
	return breaks
}

// pair is a ball and a hole, as far as they are known.
type pair struct {
	at  [2]maze.Cell
	has [2]bool
}

func (p *pair) set(piece int, cell maze.Cell) { p.at[piece], p.has[piece] = cell, true }

func (p pair) isWhole() bool { return p.has[ball] && p.has[hole] }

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
