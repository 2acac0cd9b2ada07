package paste

import (
	"unicode/utf8"
)

// style is how a picture is drawn. It is what tells the picture's rows from the chat around them.
type style struct {
	set      symbolSet // its wall and floor, and their traits
	width    int
	isSpaced bool   // gaps part its cells
	sign     string // the comma, tab or the like in those gaps
	isFrame  bool   // it has no floor but, perhaps, spaces between its walls
	hasMark  bool
}

// styleOf gives the style of some rows. It fails if none of them is plainly a row.
func styleOf(text string, rows []row) (s style, ok bool) {
	typical := typicalRow(text, rows)
	if typical == nil {
		return s, false
	}
	s.set, s.width, s.isSpaced = typical.set, typical.cells, typical.isSpaced()
	for i := range rows {
		r := &rows[i]
		isAsWide := r.cells == typical.cells || r.end-r.start == typical.end-typical.start
		if isAsWide && r.isPlain(text) && (r.set.shares(s.set) || r.set.has(anyGround) && !s.set.hasWallAndFloor()) {
			s.set, s.hasMark = s.set|r.set, s.hasMark || r.hasMark()
		}
	}
	written := typical.of(text)
	gap := separators.find(written, 0)
	s.sign = signOf(written[gap:separators.skip(written, gap)])
	if s.isFrame = s.set.has(walls) && !s.set.shares(^walls) && s.sign == ""; s.isFrame {
		s.width = utf8.RuneCountInString(written)
	}
	return s, s.isFrame || s.isSpaced || typical.words == 1
}

// typicalRow prefers a row that is as wide as the one before it, then one that is packed or spaced throughout, and
// then the widest.
func typicalRow(text string, rows []row) (typical *row) {
	best := 0
	for i := range rows {
		r := &rows[i]
		score := r.cells
		if i > 0 && rows[i-1].cells == r.cells && rows[i-1].words == r.words {
			score += 2 * MaxText
		} else if r.words == 1 || r.isSpaced() {
			score += MaxText
		}
		if score > best && r.isPlain(text) {
			typical, best = r, score
		}
	}
	return typical
}

var padding = setOf(" \"'`")

func signOf(gap string) string {
	gap = gap[padding.skip(gap, 0):]
	return gap[:padding.skipBack(gap, len(gap))]
}

// excess gives how many more cells r has than the picture's rows.
func (s *style) excess(text string, r *row) int {
	if s.isFrame && r.words > 1 {
		return utf8.RuneCountInString(r.of(text)) - s.width
	}
	return r.cells - s.width
}

// isAsWide reports whether r has as many cells as the picture's rows, and is spaced as they are.
func (s *style) isAsWide(text string, r *row) bool {
	return s.excess(text, r) == 0 && (s.isFrame || s.isSpaced && r.isSpaced() || !s.isSpaced && r.words == 1)
}

// fits reports whether r is plainly one of the picture's rows.
func (s *style) fits(text string, r *row) bool {
	if !r.isClean() || r.set.shares(^s.set) || !s.isAsWide(text, r) {
		return false
	}
	if r.set.has(anyGround) {
		return !r.isWord || s.set.has(inProse)
	}
	return r.isPlain(text) && (!r.set.has(inProse) || s.set.has(inProse))
}

// admits reports whether a character may be a cell of the picture. If it is the wall or floor that the picture
// has lacked so far, it becomes part of the style.
func (s *style) admits(char rune) bool {
	info, isDigits := &symbols[symbolOf(char)], s.set.has(zeroAndOne) && !s.set.shares(^zeroAndOne)
	switch {
	case info.role == noRole, char == '!', char == ' ':
		return false
	case info.set.has(inProse) && !s.set.has(inProse) && (isDigits || s.hasMark): // a small letter among capitals
		return false
	case info.role == routeRole:
		return !isDigits && info.set.has(nonASCII) == s.set.has(nonASCII)
	case info.role >= ballRole, info.set.shares(s.set):
		return true
	case s.set.goesWith(info.set):
		s.set |= info.set
		return true
	}
	return false
}

// ownCells walks on for as long as it meets the picture's symbols, spaced as they are there.
func (s style) ownCells(w walk) span {
	start, found, cells := w, w.to(w), 0
	for char := w.peek(); s.admits(char); char = w.peek() {
		if cells >= s.width && symbols[symbolOf(char)].role > eitherRole { // the colon of "maze:" is no route
			break
		}
		w.step()
		afterCell := w
		gap := w.skip(separators)
		if next := w.peek(); s.isSpaced && !s.isFrame && gap == "" && (isWordChar(next) || s.admits(next) && next != ':' && next != '=') {
			break // the cell is part of a word
		}
		found, cells = start.to(afterCell), cells+1
		if s.isFrame {
			cells += len(gap)
		}
		isInFrame := s.isFrame && (cells < s.width || gap == "")
		if signOf(gap) != s.sign || !isInFrame && (s.isFrame || s.isSpaced == (gap == "")) {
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
		if !isGap {
			most--
		}
		if isGap && !s.isSpaced && !s.isFrame || !isGap && !s.admits(char) {
			if hasSlipped {
				break
			}
			hasSlipped = true
		}
		if w.step(); !isGap && (w.peek() == 0 || w.isAt(aroundRow)) {
			found = start.to(w)
		}
	}
	return found
}

// drawn counts the cells of r that are symbols. Signs such as = count only in a picture that has a route, or may have.
func (s *style) drawn(r *row) int {
	if s.set.has(inCode | nonASCII) {
		return r.cells - int(r.roles[noRole])
	}
	return r.cells - int(r.roles[noRole]+r.roles[routeRole])
}
