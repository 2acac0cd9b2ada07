package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A picture's first and last rows touch chat, which has symbols by chance and may share a line with a row.
// This file decides where the picture ends. What looks like a row is never dropped: it is taken, and if it is
// mistyped or could as well be chat, the picture is refused.

// side is one of the two ends of a picture.
type side uint8

const (
	top side = iota
	bottom
)

// settleEdges keeps the rows that fit the picture's style, and what looks like a row at either end of them.
func (p *picture) settleEdges() {
	text := p.src.text
	var hasStyle bool
	if p.style, hasStyle = styleOf(text, p.rows); !hasStyle {
		p.rows = slices.DeleteFunc(p.rows, func(r row) bool { return r.isWord })
		p.plainRows = len(p.rows)
		return
	}
	first, last := 0, len(p.rows)-1
	for !p.style.fits(text, &p.rows[first]) { // the row that gave the style fits it
		first++
	}
	for !p.style.fits(text, &p.rows[last]) {
		last--
	}
	for first > 0 && p.isMistyped(&p.rows[first-1], top) {
		first--
	}
	for last < len(p.rows)-1 && p.isMistyped(&p.rows[last+1], bottom) {
		last++
	}
	p.rows = slices.Delete(p.rows[:last+1], 0, first)
	p.plainRows, p.plain = len(p.rows), span{p.rows[0].start, p.last().end}
	p.isDoubleSpaced = p.isDoubleSpaced && len(p.rows) > 1
	p.addSharedRows()
}

// isMistyped reports whether all of a line that does not fit the picture still looks like one of its rows.
func (p *picture) isMistyped(line *row, at side) bool {
	r, ok := p.style.touchingRow(p.src.text, line.span, at)
	return ok && r.span == line.span
}

// addSharedRows adds the row that ends the text before the picture, and the one that starts the text after it.
func (p *picture) addSharedRows() {
	p.beside = [2]span{p.textBeside(top), p.textBeside(bottom)}
	above, hasAbove := p.sharedRow(top)
	if hasAbove {
		p.style.set |= above.set & anyGround
	}
	below, hasBelow := p.sharedRow(bottom)
	// One row is too little to tell that another is mistyped, unless it would be a maze by itself.
	isPicture := len(p.rows) > 1 || p.last().hasBothPieces() || hasAbove && p.isTwin(&above, top) || hasBelow && p.isTwin(&below, bottom)
	if !isPicture {
		return
	}
	if hasAbove {
		p.rows, p.beside[top] = slices.Insert(p.rows, 0, above), span{}
	}
	if hasBelow {
		p.rows, p.beside[bottom] = append(p.rows, below), span{}
	}
	for _, at := range [2]side{top, bottom} {
		if len(p.rows) > 1 && p.couldBeChat(at) {
			p.unclear = &flaw{UnclearRow, p.outerRow(at).span}
		}
	}
}

// isTwin reports whether a shared row makes a picture with the only other row. It must have other marks and the same
// kind of symbols, be no part of a longer drawing, and be as wide or else the last word before coordinates.
func (p *picture) isTwin(r *row, at side) bool {
	only := p.last()
	if r.balls()+only.balls() > 1 || r.holes()+only.holes() > 1 || r.set.has(nonASCII) && only.set.shares(^drawingOnly) {
		return false
	}
	w := p.beyond(r, at)
	rest := w
	gap := rest.skip(separators)
	if next := rowAt(w.text, rest.upTo(wordEnds)); next.isPlain(w.text) && (gap == "" && next.cells > 0 || next.cells == r.cells && next.set.has(anyGround)) {
		return false
	}
	return p.style.isAsWide(w.text, r) || r.words == 1 && w.endsLine() && !w.isAtLineEnd()
}

// sharedRow gives the row with which the text beside the picture touches it, if there is one.
func (p *picture) sharedRow(at side) (r row, ok bool) {
	text, tidied, beside := p.src.text, p.src.tidied, p.beside[at]
	if beside.start == beside.end {
		return r, false
	}
	if r, ok = p.style.touchingRow(text, beside, at); !ok && beside.of(text) != beside.of(tidied) {
		r, ok = p.rowInComment(beside, at)
	}
	switch {
	case !ok, p.parting == bySpaces && hasLineToItself(p.textOf(&r), r.span): // a whole line has been tried already
		return r, false
	case p.style.isAsWide(p.textOf(&r), &r):
		return r, true
	}
	line := rowAt(text, beside)
	return r, !p.isBrokenRow(&line) // the whole line names the fault better
}

// rowInComment is for a row of walls, or the chat before a row, that looks like a comment.
func (p *picture) rowInComment(beside span, at side) (r row, ok bool) {
	tidied := p.src.tidied
	r, ok = p.style.touchingRow(tidied, beside, at)
	r.isInComment = true
	isLikeAHeadingAbove := isHeading(tidied, r.span) && !smallLetters.has(tidied, r.end+1) &&
		strings.Contains(behind(tidied, p.rows[0].start), r.of(tidied)+" ")
	return r, ok && r.cells > 1 && !isLikeAHeadingAbove
}

// couldBeChat reports whether the first or last row could as well be a part of the text that it shares its line with.
func (p *picture) couldBeChat(at side) bool {
	r, own := p.outerRow(at), p.style.set
	w := p.beyond(r, at)
	isUnmarked := !r.hasMark()
	switch {
	case !p.style.isAsWide(w.text, r) || !r.isClean(): // it is refused for that
		return false
	case r.isInComment && strings.Contains(w.upTo(lineEnds).of(w.text), "//"): // it may have been taken out on purpose
		return true
	case at == top && isUnmarked && p.parting == bySpaces && strings.HasSuffix(r.of(w.text), ":"): // such as "so...:"
		return true
	case !w.hasProse():
		return false
	case isWordChar(w.peek()):
		return true
	case isUnmarked && !r.set.has(own&anyGround|drawingOnly|zeroAndOne): // such as "www"
		return true
	case r.set.shares(^p.set) && !p.set.goesWith(r.set): // such as "1st" under dots
		return true
	case isUnmarked && r.set.has(inCode) && !p.style.hasRoute: // such as ". =" before "floor"
		return true
	case p.isWallOfFrame(at), at == top && isIntroduced(w.text, r.start):
		return false
	}
	return isShortWriting(r.of(w.text)) && p.parting != bySlashes || isHeading(w.text, r.span)
}

// isWallOfFrame reports whether the first or last row is all wall, and the row beside it starts and ends with that wall.
func (p *picture) isWallOfFrame(at side) bool {
	r, inner := p.outerRow(at), p.rows[1].of(p.src.tidied)
	if at == bottom {
		inner = p.rows[len(p.rows)-2].of(p.src.tidied)
	}
	written := r.of(p.src.tidied)
	wall := written[:1]
	isBetweenWalls := strings.HasPrefix(inner, wall) && strings.HasSuffix(inner, wall) && inner != written
	return r.set.has(walls) && strings.Trim(written, wall) == "" && isBetweenWalls
}

func (p *picture) outerRow(at side) *row {
	if at == top {
		return &p.rows[0]
	}
	return p.last()
}

// textOf gives the text that a row was read from.
func (p *picture) textOf(r *row) string {
	if r.isInComment {
		return p.src.tidied
	}
	return p.src.text
}

// beyond walks away from one end of a row, within the picture's room, and no further than another row could reach.
func (p *picture) beyond(r *row, at side) walk {
	farthest := utf8.UTFMax*(r.end-r.start) + reach/2
	if at == top {
		return walk{text: p.textOf(r), left: span{max(p.room.start, r.start-farthest), r.start}, backwards: true}
	}
	return walk{text: p.textOf(r), left: span{r.end, min(p.room.end, r.end+farthest)}}
}

var besideWord = setOf(separatorChars + "[]")

// textBeside gives where another row could be at one end of the picture: the rest of its line, or the next line.
func (p *picture) textBeside(at side) span {
	w := p.beyond(p.outerRow(at), at)
	if w.skip(separators); p.parting == bySpaces && symbolOf(w.peek()) != unknownSymbol {
		return w.upTo(lineAndSlash)
	}
	ends, margin := lineAndSlash, besideWord
	if p.parting == byLines {
		ends, margin = lineEnds, besideRow
	}
	// Rows that are parted within a line do not go on in the next.
	if w.skip(margin); !w.isAt(ends) || p.parting == bySlashes && w.peek() != '/' || p.parting == bySpaces && len(p.rows) > 1 {
		return span{}
	}
	if w.step(); p.isDoubleSpaced {
		if w.skip(blanks); !w.isAt(lineEnds) {
			return span{}
		}
		w.step()
	}
	return w.upTo(ends)
}
