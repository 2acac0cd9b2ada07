package paste

import "unicode"

var aroundRow = setOf(separatorChars + "/([{}])")

// touchingRow reads the picture's symbols where some text touches one end of it. It reports whether they look like a
// row: if the line has nothing else, or if they are at least half a row and no word or number.
func (s *style) touchingRow(text string, beside span, at side) (r row, ok bool) {
	w := walk{text: text, left: beside, backwards: at == top}
	if w.skip(aroundRow); w.peek() == 0 {
		return r, false
	}
	r = s.touchingCells(w)
	written, shares, past := r.of(text), r.set.shares(s.set), w.past(r.span)
	isInAWord := past.isAt(nameChars)
	switch {
	case r.cells == 0, isInAWord && !shares:
		return r, false
	case !r.set.has(anyGround) && isLineOfSigns(written): // only a route that wanders can draw such a row
		return r, s.hasRoute && s.isAsWide(text, &r) && written[0] != '='
	case r.isWord, !r.isClean() && isSmallWord(written):
		return r, shares && s.set.has(inProse)
	case past.endsLine():
		return r, s.isAsWide(text, &r) || r.set.has(anyGround) && !isTwoNumbers(written) && !isItemNumber(beside.of(text))
	case r.balls() > 1, r.holes() > 1: // such as "E.g."
		return r, false
	case isWriting(written):
		// In a script without spaces, a number may touch the letters too, but dots that do are an ellipsis.
		isInAWord = isInAWord || written[0] == '.' && unicode.IsLetter(past.peek())
		excess := s.excess(text, &r)
		return r, !isInAWord && !s.isSpaced && (excess == 0 || excess*excess == 1 && !isShortWriting(written))
	}
	return r, s.isAsWide(text, &r) || 2*s.drawn(text, &r) >= max(s.width, 3) && !isHeading(text, r.span)
}

// touchingCells gives the picture's own cells that a walk meets first, or else nearly a whole row with one slip in it.
func (s *style) touchingCells(w walk) row {
	text := w.text
	own := rowAt(text, s.ownCells(w))
	past, isAsWide := w.past(own.span), s.isAsWide(text, &own)
	if isAsWide && (past.peek() == 0 || past.isAt(aroundRow)) {
		return own
	}
	loose := rowAt(text, s.cellsPastASlip(w))
	isMore := s.drawn(text, &loose) > s.drawn(text, &own) || loose.cells > own.cells && (!isAsWide || past.isAt(nameChars))
	if !isMore || !s.isNearlyARow(text, &loose) {
		return own
	}
	if isPunctuatedNumber(loose.of(text)) && !w.past(loose.span).endsLine() { // as in "Example 10:"
		return own
	}
	return loose
}

// isNearlyARow reports whether some cells with a slip among them lack at most one of a row's, and are no number.
func (s *style) isNearlyARow(text string, r *row) bool {
	if isNumber(r.of(text)) && !s.set.has(zeroAndOne) {
		return false
	}
	isSpacedAlike := !s.isSpaced || s.isFrame || r.words >= s.width-1
	return isSpacedAlike && r.set.has(anyGround|nonASCII) && s.drawn(text, r) >= max(2, s.width-1)
}

// drawn counts the cells of r that are symbols. Signs such as = count only in a picture that has a route, or is in emoji.
func (s *style) drawn(text string, r *row) int {
	cells := s.width + s.excess(text, r) - int(r.roles[noRole])
	if s.hasRoute || s.set.has(nonASCII) {
		return cells
	}
	return cells - int(r.roles[routeRole])
}

// ownCells walks on for as long as it meets the picture's symbols, spaced as they are there.
// It has its own copy of the style, as admits may add to it.
func (s style) ownCells(w walk) span {
	start, found, cells := w, w.to(w), 0
	for char := w.peek(); s.admits(char); char = w.peek() {
		if cells >= s.width && symbols[symbolOf(char)].role > eitherRole { // the colon of "maze:" is no route
			break
		}
		w.step()
		afterCell := w
		gap := w.skip(separators)
		if next := w.peek(); s.isSpaced && !s.isFrame && gap == "" && (isWordChar(next) || next != ':' && s.admits(next)) {
			break // the cell is part of a word
		}
		found, cells = start.to(afterCell), cells+1
		goesOn := s.isSpaced == (gap != "")
		if s.isFrame {
			cells += len(gap)
			goesOn = gap == "" || cells < s.width || s.isSpaced && symbols[symbolOf(w.peek())].set.shares(s.set)
		}
		if !goesOn || signOf(gap) != s.sign {
			break
		}
	}
	return found
}

// cellsPastASlip is like ownCells, but takes only whole words, and passes one thing that does not belong: a character,
// or a gap in a packed row.
func (s style) cellsPastASlip(w walk) span {
	start, found, hasSlipped := w, w.to(w), false
	most := 2*s.width + 1 // the slip may stand for the break between two rows
	for char := w.peek(); char != 0 && most > 0; char = w.peek() {
		isGap := w.isAt(separators)
		isSlip := !s.isSpaced && !s.isFrame
		if !isGap {
			isSlip, most = !s.admits(char), most-1
		}
		if isSlip && hasSlipped {
			break
		}
		hasSlipped = hasSlipped || isSlip
		if w.step(); w.peek() == 0 || w.isAt(aroundRow) {
			found = start.to(w)
		}
	}
	return found
}
