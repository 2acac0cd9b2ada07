package paste

import (
	"context"
	"strings"
)

// pictureFinder finds the pictures in the text that lists and fences have left, and yields them as grids.
// Its methods report whether yield wants more.
type pictureFinder struct {
	ctx   context.Context
	src   *source
	yield func(*grid) bool

	held    *grid // the last picture, until it is known whether more of it follows
	heldRow row   // its last row
	strays  []row // the last few rows since then that made no picture

	// Most rows make no picture, so these are used again and again.
	pictures [bySpaces + 1]picture
	words    []row
}

// findBetweenCells finds the pictures within a span of text, where no cell has claimed it.
func (f *pictureFinder) findBetweenCells(within span) bool {
	done := within.start
	for cell := range cellSpans(f.ctx, f.src.text, within) {
		if !f.find(span{done, cell.start}, byLines) {
			return false
		}
		done = cell.end
	}
	if !f.find(span{done, within.end}, byLines) {
		return false
	}
	last := f.held
	f.held, f.strays = nil, f.strays[:0]
	return last == nil || f.yield(last)
}

// find finds the pictures whose rows have the given parting, and hands the text between them on to the next parting.
func (f *pictureFinder) find(within span, by parting) bool {
	text := f.src.text
	if by > bySpaces || spaces.skip(text[:within.end], within.start) == within.end {
		return true
	}
	if by == bySlashes && !strings.Contains(within.of(text), "/") {
		return f.find(within, bySpaces)
	}
	p := &f.pictures[by]
	p.src, p.parting = f.src, by
	p.restart(within)
	for r, at := nextRow(text, within, by); r.cells > 0 && f.ctx.Err() == nil; r, at = nextRow(text, span{at, within.end}, by) {
		if len(p.rows) > 0 && !p.goesOnWith(&r) && !f.finish(p) {
			return false
		}
		if r.start >= p.room.start { // else the picture before has taken it
			p.add(r)
		}
	}
	return (len(p.rows) == 0 || f.finish(p)) && f.find(p.room, by+1)
}

// finish takes a picture that has all its rows, after any in the text before it. It leaves p ready for the next.
func (f *pictureFinder) finish(p *picture) bool {
	if p.parting == bySpaces {
		f.words = append(f.words[:0], p.rows...)
	}
	room := p.room
	if g := p.grid(); g != nil {
		if g.standing == leftover && p.plain.end > 0 { // it may be chat, which must not take a row from the maze beside it
			g.span = p.plain
		}
		if !f.find(span{room.start, g.start}, p.parting+1) || !f.take(g, &p.rows[0], p.last()) {
			return false
		}
		room.start = g.end
	}
	if p.parting == bySpaces { // the last parting, so the words that are left will make no picture
		for i := range f.words {
			if f.words[i].start >= room.start {
				f.noteStray(&f.words[i])
			}
		}
	}
	p.restart(room)
	return true
}
