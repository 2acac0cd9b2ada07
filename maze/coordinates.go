package maze

import "strings"

// bracketedCoordinates reads the numbers in the bracket in hand, if the phrase calls for a cell.
func (s *scanner) bracketedCoordinates() bool {
	p := &s.phrase
	if !p.awaitsCell() && !p.followsGrid {
		return false
	}
	list, ok := numbersAt(s.text, s.at)
	if !ok || list.count < 2 || list.count > 2 && !p.awaitsCell() {
		return false
	}
	pair := span{list, s.at}
	s.at = list.end
	if p.awaitsCell() {
		s.labelledCell(pair)
		return true
	}
	if piece, end := labelInComment(s.text, list.end); piece != meansOther {
		s.emitCell(piece, pair)
		s.at = end
		return true
	}
	s.unlabelledCell(pair)
	return true
}

// unlabelledCell takes the first pair after a grid for the ball, once a second has come for the hole.
func (s *scanner) unlabelledCell(pair span) {
	p := &s.phrase
	switch p.unlabelled++; p.unlabelled {
	case 1:
		p.firstPair = pair
	case 2:
		s.emitCell(meansBall, p.firstPair)
		fallthrough
	default:
		s.emitCell(meansHole, pair)
	}
}

var commentChars = setOf(" \t,;)/#<-")

// labelInComment reads the label of "[0, 0], // ball".
func labelInComment(text string, at int) (piece meaning, end int) {
	start := commentChars.skip(text, at)
	end = nameChars.skip(text, start)
	piece, _ = meaningOf(text[start:end])
	if !piece.isPiece() || !strings.ContainsAny(text[at:start], "/#-") || !endsLine(text, blanks.skip(text, end)) {
		return meansOther, at
	}
	return piece, end
}

// bareCoordinates reads the numbers of "ball: 0, 0", of "ball at row 0, column 0", or of two lines under a grid.
func (s *scanner) bareCoordinates() bool {
	p := &s.phrase
	if !p.awaitsCell() && !p.followsGrid || numberEnd(s.text, s.at) == s.at {
		return false
	}
	list, ok := numbersAt(s.text, s.at)
	onOwnLine := startsLine(s.text, blanks.skipBack(s.text, s.at))
	switch {
	case !p.awaitsCell():
		if !ok || !onOwnLine || !s.lacksMarks || p.unlabelled != 1 && !twoPairLines(s.text, s.at) {
			return false
		}
		s.unlabelledCell(span{list, s.at})
	case ok && list.count == 1 && p.lastAxis != 0:
		s.halfCell(list)
	case ok && (list.count == 2 || list.count == 3 && !onOwnLine):
		s.labelledCell(span{list, s.at})
	default:
		return false
	}
	s.at = list.end
	return true
}

// half is a row or a column that waits for the other.
type half struct {
	piece, axis meaning
	number      string
	start       int
}

func (s *scanner) halfCell(list numberList) {
	p := &s.phrase
	first := p.half
	p.half = half{p.labels[0], p.lastAxis, list.first[0], s.at}
	if first.piece != p.half.piece || first.axis == p.half.axis && first.axis != meansXY || s.at-first.start > longestNote {
		return
	}
	list.count, list.first = 2, [2]string{first.number, list.first[0]}
	if first.axis == meansColumn {
		list.first = [2]string{list.first[1], list.first[0]}
	}
	if p.half, p.firstAxis = (half{}), first.axis; first.axis == meansColumn {
		p.firstAxis = meansRow
	}
	s.labelledCell(span{list, first.start})
}

// labelledCell gives pair to the first label that waits.
func (s *scanner) labelledCell(pair span) {
	p := s.phrase
	if p.firstAxis == meansXY || p.firstAxis == meansColumn {
		s.emit(clue{meaning: p.labels[0], err: s.fault(ColumnFirst, pair.start, "")}, pair.start, pair.end)
	} else {
		s.emitCell(p.labels[0], pair)
	}
	s.phrase = phrase{labels: [2]meaning{p.labels[1]}, labelCount: p.labelCount - 1, labelEnd: pair.end}
}

func (s *scanner) emitCell(piece meaning, pair span) {
	cell, ok := pair.cell()
	c := clue{meaning: piece, cell: cell}
	if !ok {
		c.err = s.fault(BadCoordinates, pair.start, s.text[pair.start:pair.end])
	}
	s.emit(c, pair.start, pair.end)
}

// number passes a number that is no coordinate. It ends the phrase, unless it is the size in int ball[2] = {0, 0}.
func (s *scanner) number() {
	start := s.at
	s.at = numberEnd(s.text, start)
	if strings.HasPrefix(s.text[s.at:], "]") {
		if next := blanks.skip(s.text, s.at+1); letters.has(s.text, s.at+1) || hasAnyPrefix(s.text[next:], "=", "{", "[", "]") {
			return
		}
	}
	s.endPhrase()
	if s.at == start+1 && !strings.HasSuffix(s.text[:start], "xample ") { // but for Example 1: open maze
		s.phrase.digit = s.text[start]
	}
}
