package paste

import (
	"context"
	"strings"

	"mazebot/maze"
)

// pictureFinder finds the pictures in the text that lists and fences have left, and yields them as grids.
// Its methods report whether yield wants more.
type pictureFinder struct {
	ctx   context.Context
	src   *source
	yield func(*grid) bool

	pictures [bySpaces + 1]picture // one for each parting, used again for the next
	held     *grid                 // the last picture, until it is known whether more of it follows
	heldRow  row                   // its last row
	cells    grid                  // used again for as long as pictures are passed over
	words    []row                 // those that were last tried as a picture
	strays   []row                 // the last few rows since then that made no picture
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
	if by > bySpaces || within.start == within.end {
		return true
	}
	if by == bySlashes && !strings.Contains(within.of(text), "/") {
		return f.find(within, bySpaces)
	}
	p := &f.pictures[by]
	*p = picture{src: f.src, parting: by, room: within, rows: p.rows[:0], cells: &f.cells}
	for r, at := nextRow(text, within, by); r.cells > 0 && f.ctx.Err() == nil; r, at = nextRow(text, span{at, within.end}, by) {
		if len(p.rows) == 1 && isTableRule(r.of(text)) && emptyLinesBetween(text, p.end, r.start) == 0 {
			p.end = r.end
			continue
		}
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
	if p.parting == bySpaces { // the last parting, so the words that make no picture here are strays
		f.words = append(f.words[:0], p.rows...)
	}
	g := p.grid()
	room, rows := p.room, p.rows
	if g != nil {
		if !f.find(span{room.start, g.start}, p.parting+1) || !f.take(g, &rows[0], &rows[len(rows)-1]) {
			return false
		}
		room.start = g.end
	}
	for i := 0; i < len(f.words) && p.parting == bySpaces; i++ {
		if f.words[i].start >= room.start {
			f.noteStray(&f.words[i])
		}
	}
	*p = picture{src: p.src, parting: p.parting, room: room, rows: rows[:0], cells: p.cells}
	return true
}

// picture is rows that touch.
type picture struct {
	src     *source
	parting parting
	room    span // the text that it may take: what no claim and no earlier picture has
	rows    []row
	set     symbolSet // of all its rows
	surplus int       // how many more rows there are, far past the limit
	isAiry  bool      // an empty line parts each row from the next

	end int // of the last row, or of a table's rule under it

	cells     *grid
	style     style
	plainRows int   // how many rows it had before it took any that share their line
	unclear   *flaw // a first or last row that could as well be prose
}

func (p *picture) add(r row) {
	if len(p.rows) > 2*maze.MaxSide {
		p.rows, p.surplus = p.rows[:len(p.rows)-1], p.surplus+1
	}
	p.rows, p.end, p.set = append(p.rows, r), r.end, p.set|r.set
}

func (p *picture) last() *row { return &p.rows[len(p.rows)-1] }

var besideRow = setOf(separatorChars + "/[]")

// goesOnWith reports whether r is the picture's next row. A word is one only if it is as wide as its neighbour.
func (p *picture) goesOnWith(r *row) bool {
	text, last := p.src.text, p.last()
	if (last.isWord || r.isWord) && (last.cells != r.cells || last.words != r.words) {
		return false
	}
	if last.cells != r.cells && !r.set.shares(p.set) && (p.set.hasWallAndFloor() && r.set.has(anyGround) || last.isSpaced() != r.isSpaced() && p.parting == byLines) {
		return false
	}
	switch at := separators.skip(text, last.end); p.parting {
	case bySpaces:
		return at == r.start
	case bySlashes:
		return strings.HasPrefix(text[at:], "/") && separators.skip(text, at+1) == r.start
	}
	breaks := emptyLinesBetween(text, p.end, r.start) + 1
	if breaks == 2 && (p.isAiry || len(p.rows) == 1) && p.mayBeAiry(r) {
		p.isAiry = true
		return true
	}
	return breaks == 1 && !p.isAiry
}

// isTableRule reports whether a line is the one under the first row of a Markdown table.
func isTableRule(line string) bool {
	return hasAnyPrefix(line, "--", ":-") && strings.Contains(line, "|") && strings.Trim(line, "-|: ") == ""
}

// emptyLinesBetween counts the empty lines between two rows. It gives -1 if there is anything else.
func emptyLinesBetween(text string, end, start int) int {
	lines := -1
	for at := besideRow.skip(text, end); at < start; at = besideRow.skip(text, at+1) {
		if lineEnds[text[at]] {
			lines++
		} else {
			return -1
		}
	}
	return lines
}

// mayBeAiry reports whether r, after an empty line, is a row of this picture. It is not if it is drawn in another way,
// if both are mazes of one row, or if it starts a picture of its own.
func (p *picture) mayBeAiry(r *row) bool {
	text, last := p.src.text[:p.room.end], p.last()
	isAlike := (r.isSpaced() == last.isSpaced() || r.set.shares(last.set) && r.words > 1 && last.words > 1) && r.set.has(nonASCII) == last.set.has(nonASCII) && (r.cells == last.cells && r.isClean() && last.isClean() || r.set.shares(last.set))
	if r.cells < 2 || !isAlike || r.hasBothPieces() && last.hasBothPieces() {
		return false
	}
	next := rowAt(text, lineFrom(text, min(len(text), lineEnds.find(text, r.end)+1)))
	return !next.isClean() || next.isWord || next.cells < 2 || next.end-next.start != r.end-r.start && (p.isAiry || !next.set.shares(r.set))
}
