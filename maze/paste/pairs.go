package paste

import "mazebot/maze"

// pair is a ball and a hole, as far as they are known.
type pair struct {
	at  [2]maze.Cell
	has [2]bool
}

func (p *pair) set(piece int, cell maze.Cell) { p.at[piece], p.has[piece] = cell, true }

func (p pair) isWhole() bool { return p.has[ball] && p.has[hole] }

// pairsOf joins the grid's marks and the clues' cells into pairs of a ball and a hole. Each further pair is another
// maze, unless the grid has marks. A cell that is given again is ignored. A last, lone cell that differs from the pair
// before it is a conflict, and that pair is left out. If no pair is whole, it gives what there is of one.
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
