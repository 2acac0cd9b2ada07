package maze

import "strings"

// literal reads the grid that opens at the bracket in hand, if one does.
func (s *scanner) literal() bool {
	if s.at < s.noLiteralBefore {
		return false
	}
	s.sheet.reset()
	list := listParser{text: s.text, at: s.at, sheet: &s.sheet}
	closed := list.nested()
	if list.lastRow == 0 && s.opensStackedRows() {
		list.at, list.inList = s.at, false
		if closed = list.stacked(); s.sheet.rows < 2 {
			s.noLiteralBefore = list.at
			return false
		}
		// Rows that end a list whose start did not parse are not all of its rows.
		closed = closed && (s.depth == 0 || !closers.has(s.text, listSeparators.skip(s.text, list.at)))
	}
	// The row that did not parse may itself be the grid. Nothing before it is tried again, which keeps time linear.
	s.noLiteralBefore = list.at
	if list.inRow {
		s.noLiteralBefore = list.lastRow
	}
	if !s.isGrid(&list, closed) {
		return false
	}
	g := s.sheet.grid()
	if !closed {
		g.err = s.listError(list.at)
	}
	slight := (g.rows == 1 || g.cols <= 2) && (s.phrase.name != "" || s.depth > 0) // queue = [(0, 0)]
	g.doubtful = !s.phrase.namesMaze && g.marks == pieces{} && (slight || !s.mostlySymbols())
	if closed && s.isScratchTable(g) {
		s.at, s.phrase = list.at, phrase{}
		return true
	}
	if closed && g.err == nil {
		g.err = s.strayRowError(list.at, g.cols)
	}
	if !closed {
		list.at = restOfList(s.text, list.at)
	}
	s.emitGrid(g, list.at)
	return true
}

var bullets = setOf(" \t-")

// opensStackedRows reports whether the bracket in hand may open the first of several rows with none around them.
func (s *scanner) opensStackedRows() bool {
	before := spaces.skipBack(s.text, s.at)
	return !isPairAt(s.text, s.at) && !s.phrase.awaitsCell() && (s.phrase.namesMaze || startsLine(s.text, bullets.skipBack(s.text, s.at))) &&
		!closers.has(s.text, before-1) && !strings.HasSuffix(s.text[:before], "],")
}

// isGrid tells a grid, whole or broken, from the other things that code puts in brackets.
func (s *scanner) isGrid(list *listParser, closed bool) bool {
	rows, cells := s.sheet.rows, len(s.sheet.cells)
	typed := isTypeName(list.rowType)
	switch {
	case cells == 0:
		return s.phrase.namesMaze && (closed || list.inRow && strings.HasPrefix(s.text[list.at:], ","))
	case !typed && cells < 3*rows, s.text[list.lastRow] == '[' && nameChars.has(s.text, list.lastRow-1): // f(at[0], at[1])
		return false
	case !closed:
		return (rows >= 2 || typed && (cells >= 3 || s.phrase.namesMaze)) && s.mostlySymbols() && (list.bits >= 2 || hasGround(s.sheet.cells))
	case rows > 1:
		return s.phrase.namesMaze || s.sheet.stranger == "" || list.bits > 0 || s.mostlySymbols()
	}
	// One row in two brackets is also a call or a coordinate: print(max(0, 1)), ball({0, 0}).
	outer, inner := s.text[s.at], s.text[list.lastRow]
	if !typed || outer != inner && (outer == '(' || list.rowType != "") || cells == 2 && s.phrase.awaitsCell() && !s.phrase.namesMaze {
		return false
	}
	return list.bits == cells || outer != '(' && s.mostlySymbols() && (list.bits > 0 || cells > 2 && hasGround(s.sheet.cells))
}

// isTypeName reports whether name is nothing, or a word such as vec! or intArrayOf.
func isTypeName(name string) bool {
	main, _ := meaningOf(name)
	return main == meansFiller
}

// hasGround reports whether cells could not be names in code, as in [[s, e]].
func hasGround(cells []symbolID) bool {
	for _, id := range cells {
		if symbols[id].look == lookGround {
			return true
		}
	}
	return false
}

func (s *scanner) mostlySymbols() bool {
	if s.sheet.stranger == "" {
		return true
	}
	known := 0
	for _, id := range s.sheet.cells {
		if id != 0 {
			known++
		}
	}
	return 4*known >= 3*len(s.sheet.cells)
}

// isScratchTable recognises what a solution keeps beside its maze: directions, visited cells, a list of names.
func (s *scanner) isScratchTable(g grid) bool {
	if s.phrase.namesMaze {
		return false
	}
	if hasAnyPrefix(strings.ToLower(s.phrase.name), scratchNames...) || g.cols <= 3 && s.sheet.stranger == "-1" {
		return true
	}
	var seen tally
	for _, id := range s.sheet.cells {
		seen[symbols[id].look]++
	}
	return seen[lookSmallMark] > 0 && seen[lookGround] == 0 && g.cols < 3 // [(s, 0), (e, 1)]
}

var scratchNames = []string{"dir", "delta", "move", "offset", "visit", "seen", "dist", "dp", "memo", "expected", "output"}

func (s *scanner) listError(at int) error {
	if at == len(s.text) || s.text[at] == fence[0] {
		return s.fault(CutOff, spaces.skipBack(s.text, at), "")
	}
	return s.fault(BrokenList, at, s.text[at:max(at+1, tokenEnds.find(s.text, at))])
}

// strayRowError reports a row left outside the grid by a bracket too many.
func (s *scanner) strayRowError(end, cols int) error {
	next := listSeparators.skip(s.text, closers.skip(s.text, end))
	if !openers.has(s.text, next) || cols == 2 {
		return nil
	}
	if list, ok := numbersAt(s.text, next); !ok || list.count != cols {
		return nil
	}
	return s.fault(BrokenList, end-1, s.text[end-1:end])
}

var listChars = setOf("01.#BHSE,\"'()[]{} \t\n")

// restOfList passes what is left of a broken list, whose later rows must not pass for a grid of their own.
func restOfList(text string, at int) int {
	for at = tokenEnds.find(text, at); listChars.has(text, at); at++ {
		if closers[text[at]] && closers.has(text, at+1) {
			return at + len("]]")
		}
	}
	return at
}
