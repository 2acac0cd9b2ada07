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
	r = rowAt(text, s.ownCells(w))
	if past := w.past(r.span); !s.isAsWide(text, &r) || past.peek() != 0 && !past.isAt(aroundRow) {
		loose := rowAt(text, s.cellsPastASlip(w))
		isMore := s.drawn(&loose) > s.drawn(&r) || loose.cells > r.cells && (past.isAt(nameChars) || !s.isAsWide(text, &r))
		if isMore && s.isNearlyARow(text, &loose) {
			r = loose
		}
	}
	written, shares, past := r.of(text), r.set.shares(s.set), w.past(r.span)
	isInAWord := past.isAt(nameChars)
	switch {
	case r.cells == 0, isInAWord && !shares, !r.set.has(anyGround) && isLineOfSigns(written):
		return r, false
	case r.isWord, !r.isClean() && isSmallWord(written):
		return r, shares && s.set.has(inProse)
	case past.endsLine():
		return r, s.isAsWide(text, &r) || r.set.has(anyGround) && !isTwoNumbers(written)
	case r.balls() > 1, r.holes() > 1: // such as "E.g."
		return r, false
	case isWriting(written):
		// In a script without spaces, a number may touch the letters too, but dots that do are an ellipsis.
		isInAWord = isInAWord || written[0] == '.' && unicode.IsLetter(past.peek())
		excess := s.excess(text, &r)
		return r, !isInAWord && !s.isSpaced && (excess == 0 || excess*excess == 1 && !isShortWriting(written))
	}
	return r, s.isAsWide(text, &r) || 2*s.drawn(&r) >= max(s.width, 3) && !isHeading(text, r.span)
}

// isNearlyARow reports whether some cells with a slip among them lack at most one of a row's.
func (s *style) isNearlyARow(text string, r *row) bool {
	isSpacedAlike := !s.isSpaced || s.isFrame || r.words >= s.width-1
	return isSpacedAlike && s.drawn(r) >= max(2, s.width-1) && !isPunctuatedNumber(r.of(text))
}

// drawn counts the cells of r that are symbols. Signs such as = count only in a picture that has a route, or is in emoji.
func (s *style) drawn(r *row) int {
	if s.set.has(inCode | nonASCII) {
		return r.cells - int(r.roles[noRole])
	}
	return r.cells - int(r.roles[noRole]+r.roles[routeRole])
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
			goesOn = gap == "" || cells < s.width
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
