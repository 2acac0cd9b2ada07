package paste

import (
	"slices"
	"strings"
	"unicode"
)

// A picture's first and last rows touch chat, which has symbols by chance and may share a line with a row.
// This file decides where the picture ends. What looks like a row is never dropped: it is taken, and if it is
// mistyped or could as well be chat, the picture is refused.

// end is one of the two ends of a picture.
type end bool

const (
	top    end = false
	bottom end = true
)

// settleEdges keeps the rows that fit the picture's style, and adds what looks like a row at either end.
func (p *picture) settleEdges() {
	text := p.src.text
	s, ok := styleOf(text, p.rows)
	if p.style = s; !ok { // there is nothing to go by
		p.rows = slices.DeleteFunc(p.rows, func(r row) bool { return r.isWord })
		p.plainRows = len(p.rows)
		return
	}
	first, last := 0, len(p.rows)-1
	for !s.fits(text, &p.rows[first]) {
		first++
	}
	for !s.fits(text, &p.rows[last]) {
		last--
	}
	for first > 0 && !p.hasTextBeyond(text, &p.rows[0], top) && p.isAllRow(&p.rows[first-1], top) {
		first--
	}
	for last < len(p.rows)-1 && !p.hasTextBeyond(text, p.last(), bottom) && p.isAllRow(&p.rows[last+1], bottom) {
		last++
	}
	p.rows = slices.Delete(p.rows[:last+1], 0, first)
	p.plainRows = len(p.rows)
	p.addSharedRows()
}

func (p *picture) isAllRow(line *row, e end) bool {
	r, ok := p.style.touchingRow(p.src.text, line.span, e)
	return ok && r.span == line.span
}

// addSharedRows adds the row that ends the text before the picture, and the one that starts the text after it.
func (p *picture) addSharedRows() {
	above, hasAbove := p.sharedRow(top)
	if hasAbove && above.isClean() && p.style.set.goesWith(above.set) {
		p.style.set |= above.set & anyGround
	}
	below, hasBelow := p.sharedRow(bottom)
	if len(p.rows) == 1 && !p.last().hasBothPieces() && !(hasAbove && p.isTwin(&above, top)) && !(hasBelow && p.isTwin(&below, bottom)) {
		return // one row is too little to tell that another is mistyped, unless it would be a maze by itself
	}
	if hasAbove {
		p.rows = slices.Insert(p.rows, 0, above)
	}
	if hasBelow {
		p.add(below)
	}
	for _, e := range [2]end{top, bottom} {
		if len(p.rows) > 1 && p.couldBeChat(e) {
			p.unclear = &flaw{UnclearRow, p.rowAt(e).span}
		}
	}
}

// isTwin reports whether a shared row is whole words, and either as wide as the picture or the last before coordinates.
func (p *picture) isTwin(r *row, e end) bool {
	w, only := p.beyond(p.src.tidied, r, e), p.last()
	if r.balls()+only.balls() > 1 || r.holes()+only.holes() > 1 {
		return false
	}
	if next := symbolOf(w.peek()); next != unknownSymbol && !w.isAt(aroundRow) && symbols[next].role != routeRole {
		return false
	}
	return p.style.isAsWide(p.src.tidied, r) || e == bottom && r.words == 1 && w.endsLine() && !w.isAtEdge()
}

func (p *picture) sharedRow(e end) (r row, ok bool) {
	text, tidied, beside := p.src.text, p.src.tidied, p.textBeside(e)
	if p.style.width < 2 || beside.start == beside.end {
		return r, false
	}
	r, ok = p.style.touchingRow(text, beside, e)
	if !ok && beside.of(text) != beside.of(tidied) { // a row of walls, or the chat before a row, can look like a comment
		r, ok = p.style.touchingRow(tidied, beside, e)
		isLikeAHeadingAbove := isHeading(tidied, r.span) && strings.Contains(behind(tidied, p.rows[0].start), r.of(tidied)+" ")
		return r, ok && r.cells > 1 && !isLikeAHeadingAbove
	}
	// A broken line is left to be named whole.
	if ok && p.parting == byLines && !p.style.isAsWide(text, &r) {
		line := rowAt(text, beside)
		ok = !p.isBrokenRow(&line)
	}
	return r, ok
}

var aroundRow = setOf(separatorChars + "/([{}])")

// touchingRow reads the picture's symbols where some text touches one end of it. It reports whether they look like a
// row: if the line has nothing else, if they are at least half a row, or if they are nearly all of one but for a slip.
func (s *style) touchingRow(text string, beside span, e end) (r row, ok bool) {
	w := walk{text: text, left: beside, backwards: e == top}
	if w.skip(aroundRow); w.peek() == 0 {
		return r, false
	}
	r = rowAt(text, s.ownCells(w))
	if past := w.past(r.span); !s.isAsWide(text, &r) || isWordChar(past.peek()) {
		loose := rowAt(text, s.cellsPastASlip(w))
		isNearlyWhole := s.drawn(&loose) >= max(2, s.width-1) && (!s.isSpaced || s.isFrame || loose.words >= s.width-1)
		if isNearlyWhole && loose.cells > r.cells && !isPunctuatedWriting(loose.of(text)) {
			r = loose
		}
	}
	written, excess, shares, past := r.of(text), s.excess(text, &r), r.set.shares(s.set), w.past(r.span)
	isInAWord := isWordChar(past.peek()) && past.peek() != '/'
	switch {
	case r.cells == 0, isLineOfSigns(written) && !r.set.has(anyGround), isInAWord && !shares:
		return r, false
	case r.isWord, isSmallWord(written) && !r.isClean():
		return r, shares && (s.set.has(inProse) || !r.set.has(inProse) && !isSmallWord(written))
	case past.endsLine():
		return r, s.isAsWide(text, &r) || r.set.has(anyGround) && !isTwoNumbers(written)
	case r.balls() > 1, r.holes() > 1, r.hasMark() && !r.set.has(anyGround) && strings.HasSuffix(written, " ="): // such as "E.g." or "S ="
		return r, false
	case isWriting(written):
		isInAWord = isInAWord || written[0] == '.' && unicode.IsLetter(past.peek())
		return r, !isInAWord && !s.isSpaced && (excess == 0 || len(written) > 4 && excess*excess == 1)
	}
	return r, r.cells > 1 && (s.isAsWide(text, &r) || 2*s.drawn(&r) >= max(s.width, 3) && !isHeading(text, r.span))
}

// couldBeChat reports whether the first or last row could as well be a part of the text that it shares its line with.
func (p *picture) couldBeChat(e end) bool {
	text, r := p.src.text, p.rowAt(e)
	isInComment := r.of(text) != r.of(p.src.tidied)
	if isInComment {
		text = p.src.tidied
	}
	w := p.beyond(text, r, e)
	switch {
	case !p.style.isAsWide(text, r) || !r.isClean(): // it is refused for that
		return false
	case isInComment && strings.Contains(w.upTo(lineEnds).of(text), "//"): // it may have been taken out on purpose
		return true
	case !p.hasTextBeyond(text, r, e):
		return r.set == nonASCII && !r.hasMark() && p.style.set.has(groundOf(".#01")) // moves, beside a picture in letters
	case isWordChar(w.peek()) && p.parting != bySlashes, !r.hasMark() && !r.set.has(p.style.set&anyGround|drawingOnly|zeroAndOne):
		return true
	case !r.hasMark() && r.set.has(inCode) && !p.style.set.has(inCode): // such as ". = floor"
		return true
	case p.isWallOfFrame(e), e == top && isIntroduced(text, r.start):
		return false
	}
	return isShortWriting(r.of(text)) && p.parting != bySlashes || isHeading(text, r.span)
}

// isWallOfFrame reports whether a first or last row is all wall, and the row beside it starts and ends with that wall.
func (p *picture) isWallOfFrame(e end) bool {
	r, inner := p.rowAt(e), p.rows[1].of(p.src.tidied)
	if e == bottom {
		inner = p.rows[len(p.rows)-2].of(p.src.tidied)
	}
	written := r.of(p.src.tidied)
	wall := written[:1]
	return r.cells > 2 && r.set.has(walls) && strings.Trim(written, wall) == "" && strings.HasPrefix(inner, wall) && strings.HasSuffix(inner, wall)
}

func (p *picture) rowAt(e end) *row {
	if e == top {
		return &p.rows[0]
	}
	return p.last()
}

// beyond walks away from one end of a row, within the picture's room, and no further than another row could reach.
func (p *picture) beyond(text string, r *row, e end) walk {
	farthest := 4*(r.end-r.start) + reach/2
	if e == top {
		return walk{text: text, left: span{max(p.room.start, r.start-farthest), r.start}, backwards: true}
	}
	return walk{text: text, left: span{r.end, min(p.room.end, r.end+farthest)}}
}

// hasTextBeyond reports whether a row shares its line with prose at one end. Coordinates are no prose, unless they touch it.
func (p *picture) hasTextBeyond(text string, r *row, e end) bool {
	w := p.beyond(text, r, e)
	touchesACell := w.peek() == 0 && !w.isAtEdge()
	w.skip(besideRow)
	return touchesACell || w.peek() != 0 && !w.isAt(lineEnds)
}

var besideWord = setOf(separatorChars + "[]")

// textBeside gives where another row could be at one end of the picture: the rest of its line, or the next line.
func (p *picture) textBeside(e end) span {
	w := p.beyond(p.src.text, p.rowAt(e), e)
	if w.skip(separators); p.parting == bySpaces && !w.isAt(aroundRow) && !w.isAt(lineEnds) {
		if symbolOf(w.peek()) == unknownSymbol {
			return span{}
		}
		return w.upTo(lineAndSlash)
	}
	if p.parting == byLines {
		w.skip(besideRow)
	} else {
		w.skip(besideWord)
	}
	if !w.isAt(lineAndSlash) || p.parting == bySlashes && w.peek() != '/' || p.parting == bySpaces && len(p.rows) > 1 {
		return span{}
	}
	w.step()
	line := w.upTo(lineAndSlash)
	if p.parting == byLines {
		line = w.upTo(lineEnds)
	}
	if !p.isAiry {
		return line
	}
	if w.skip(blanks); !w.isAt(lineEnds) {
		return span{}
	}
	w.step()
	return w.upTo(lineEnds)
}
