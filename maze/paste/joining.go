package paste

import (
	"strings"

	"mazebot/maze"
)

// picture is rows that touch, and the work of making a grid of them.
type picture struct {
	src     *source
	parting parting
	room    span // the text that it may take: what no claim and no earlier picture has

	rows           []row
	surplus        int       // how many more rows there are, far past the limit
	set            symbolSet // of all its rows
	isDoubleSpaced bool      // an empty line parts each row from the next

	style     style
	plainRows int     // how many rows it had before it took any that share their line
	plain     span    // where those are
	beside    [2]span // the text that touches it at the top and the bottom, if that gave no row
	unclear   *flaw   // a first or last row that could as well be chat
	draft     grid
}

// restart empties the picture, and keeps its memory.
func (p *picture) restart(room span) {
	p.room, p.rows, p.surplus, p.set, p.isDoubleSpaced = room, p.rows[:0], 0, 0, false
	p.plainRows, p.plain, p.beside, p.unclear = 0, span{}, [2]span{}, nil
}

func (p *picture) add(r row) {
	if len(p.rows) > 2*maze.MaxSide {
		p.rows, p.surplus = p.rows[:len(p.rows)-1], p.surplus+1
	}
	p.rows, p.set = append(p.rows, r), p.set|r.set
}

func (p *picture) last() *row { return &p.rows[len(p.rows)-1] }

// goesOnWith reports whether r touches the picture's last row, and may be its next.
func (p *picture) goesOnWith(r *row) bool {
	text, last := p.src.text, p.last()
	isUnlike := last.cells != r.cells || last.set.has(nonASCII) != r.set.has(nonASCII)
	if isUnlike && (last.isWord || r.isWord || !r.set.shares(p.set)) {
		return false
	}
	switch at := separators.skip(text, last.end); p.parting {
	case bySpaces:
		return at == r.start
	case bySlashes:
		return strings.HasPrefix(text[at:], "/") && separators.skip(text, at+1) == r.start
	}
	breaks := breaksBetween(text, last.end, r.start)
	if breaks == 2 && (p.isDoubleSpaced || len(p.rows) == 1) && p.standsApart(r) {
		p.isDoubleSpaced = true
		return true
	}
	return breaks == 1 && !p.isDoubleSpaced
}

// standsApart reports whether a row after an empty line neither starts a picture of its own, nor is a second maze of one row.
func (p *picture) standsApart(r *row) bool {
	if r.hasBothPieces() && p.last().hasBothPieces() {
		return false
	}
	text := p.src.text[:p.room.end]
	next := rowAt(text, lessPrintedBrackets(text, lineFrom(text, min(len(text), lineEnds.find(text, r.end)+1))))
	isAsWide := next.cells == r.cells || next.end-next.start == r.end-r.start
	return !next.isPlain(text) || !isAsWide && !next.set.shares(r.set)
}

var besideRow = setOf(separatorChars + "/[]")

// breaksBetween counts the line breaks between two rows. It gives 0 if there is other text.
func breaksBetween(text string, end, start int) (breaks int) {
	for at := besideRow.skip(text, end); at < start; at = besideRow.skip(text, at+1) {
		if !lineEnds[text[at]] {
			return 0
		}
		breaks++
	}
	return breaks
}
