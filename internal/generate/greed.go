package generate

import "math"

// greedReachesPar plays without looking ahead. It always takes the roll that ends nearest the hole, counting
// rows plus columns, with ties in the order d, l, r, u. It never returns to a cell that it has rested on,
// and never rolls past par.
func greedReachesPar(sk *sketch, ball spot, par int) bool {
	var rested [spots]bool
	for left := par; ball != sk.hole; {
		rested[ball] = true
		next, nextCells, nearest := ball, 0, math.MaxInt
		for _, step := range steps {
			to, cells := sk.roll(ball, step)
			if gap := blocksApart(to, sk.hole); !rested[to] && cells <= left && gap < nearest {
				next, nextCells, nearest = to, cells, gap
			}
		}
		if next == ball {
			return false
		}
		ball, left = next, left-nextCells
	}
	return true
}

// blocksApart is the rows plus the columns between two spots.
func blocksApart(a, b spot) int {
	p, q := cellOf(a), cellOf(b)
	return max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col)
}
