package maze

import (
	"slices"
	"strings"
)

// layOut puts the cells of the block on the sheet, and reports a layout that could be read in two ways.
func (s *scanner) layOut(b *block) error {
	s.sheet.reset()
	switch {
	case b.count == 1:
		return s.layOutLine(&b.rows[0])
	case s.hasBlankFloor(b):
		for _, row := range b.rows {
			s.sheet.addEach(s.text[row.start:row.end])
			s.sheet.endRow()
		}
		return nil
	}
	var err error
	floorless, firstIndent := !s.hasFloor(b), s.indent(&b.rows[0])
	for i := range b.rows {
		row := &b.rows[i]
		even := s.layOutRow(row) && (!floorless || s.leavesNoBlanks(row, firstIndent))
		switch {
		case err != nil:
		case !even && s.sheet.stranger == "":
			err = s.fault(UnevenGaps, row.start, "")
		case (row.headed || row.tailed) && s.text[row.start:row.end] == "...":
			err = s.fault(UnclearEllipsis, row.start, "")
		}
	}
	s.sheet.rows = b.count
	return err
}

// nextWord gives the word at text[at], the gap after it, and where the next word starts.
func nextWord(text string, at int) (word, gap string, next int) {
	end := separators.find(text, at)
	next = separators.skip(text, end)
	return text[at:end], text[end:next], next
}

// addCell adds a word as one cell. A spreadsheet may write 1 as 1.0.
func (s *sheet) addCell(word string) (isCell bool) {
	char, size := runeAt(word, 0)
	if size == len(word) || isNumber(word) && word[1] == '.' && strings.Trim(word[2:], "0") == "" {
		s.add(idOf(char), word)
		return true
	}
	s.add(0, word)
	return isNumber(word)
}

// layOutRow reports whether the row is one word, or else single cells with the same separator between them all.
func (s *scanner) layOutRow(row *stretch) (even bool) {
	defer s.sheet.endRow()
	text := s.text[:row.end]
	if row.words == 1 {
		s.sheet.addEach(text[row.start:])
		return true
	}
	even = true
	stranger := s.sheet.stranger
	_, firstGap, _ := nextWord(text, row.start)
	for at := row.start; at < len(text); {
		word, gap, next := nextWord(text, at)
		even = s.sheet.addCell(word) && even && (gap == firstGap || gap == "" || bareGap(gap) == bareGap(firstGap))
		at = next
	}
	if even = even && len(bareGap(firstGap)) <= 1; !even {
		s.sheet.stranger = stranger
	}
	return even
}

func bareGap(gap string) string { return strings.Trim(gap, " \"'`") }

// layOutLine reads rows that were run together on one line: whole words, or cells with another separator between rows.
func (s *scanner) layOutLine(line *stretch) error {
	text := s.text[:line.end]
	_, cellGap, _ := nextWord(text, line.start)
	wordsAreRows := int(line.size) > line.words || strings.ContainsAny(cellGap, "/"+softBreak)
	for at := line.start; at < len(text); {
		word, gap, next := nextWord(text, at)
		s.sheet.addEach(word)
		if wordsAreRows || gap != cellGap || gap == "" {
			s.sheet.endRow()
		}
		at = next
	}
	if s.sheet.rows == 1 && line.words > 1 && (strings.Trim(cellGap, " ") == "" || openers.has(s.text, separators.skipBack(s.text, line.start)-1)) {
		return s.fault(LostRowBreaks, line.start, "")
	}
	return nil
}

// hasFloor reports whether some symbol of the block could be its floor. If none can, blanks may be.
func (s *scanner) hasFloor(b *block) bool {
	return slices.ContainsFunc(b.rows, func(row stretch) bool {
		return strings.ContainsFunc(s.text[row.start:row.end], func(char rune) bool {
			r := symbols[idOf(char)].role
			return char != ' ' && (r == roleFloor || r == roleEither || r == roleRoute)
		})
	})
}

// indent counts the separators before row, or is -1 if other text comes before them.
func (s *scanner) indent(row *stretch) int {
	if start := separators.skipBack(s.text, row.start); startsLine(s.text, start) {
		return row.start - start
	}
	return -1
}

// leavesNoBlanks reports whether row starts where the first does and has no double spaces, which could be open cells.
func (s *scanner) leavesNoBlanks(row *stretch, firstIndent int) bool {
	return (firstIndent < 0 || s.indent(row) == firstIndent) && !strings.Contains(s.text[row.start:row.end], "  ")
}

// hasBlankFloor recognises spaces as floor. That needs a frame of walls, since spaces at the edges get lost.
func (s *scanner) hasBlankFloor(b *block) bool {
	isFrame := func(row *stretch) bool {
		return row.words <= 2 && int(row.size) > row.words && row.size > 2*row.marks() &&
			strings.Trim(s.text[row.start:row.end], "#XxWw*█▓■ BHSEGF") == ""
	}
	return b.whole.words > b.count && b.count == len(b.rows) && isFrame(&b.rows[0]) && isFrame(&b.last)
}
