package maze

import "strings"

// MaxDepth is how deep brackets may nest.
const MaxDepth = 32

// scanner goes through cleaned text once, and hands the grids and clues in it to a matcher.
type scanner struct {
	text    string
	at      int
	depth   int
	matcher matcher

	phrase     phrase
	gridName   string // of the latest grid
	lacksMarks bool   // the latest grid has neither ball nor hole in it
	size       statedSize
	lastEnd    int // of the latest grid or clue

	// A failed attempt is not made again from inside the text that it read.
	noLiteralBefore, noPictureBefore int

	countedTo, linesBefore int // line numbers are counted from the last one asked for

	sheet             sheet
	block, spareBlock block
}

func (s *scanner) run() {
	for s.at < len(s.text) && !s.matcher.stopped {
		char := s.text[s.at]
		switch {
		case openers[char]:
			s.bracket()
		case wordEnds[char]:
			s.punctuation(char)
		case s.bareCoordinates(), s.startsWord() && s.picture():
		case digits[char]:
			s.number()
		case letters[char] || char >= 0x80:
			s.word()
		default:
			s.punctuation(char)
		}
	}
	s.endPhrase()
	s.matcher.finish()
}

func (s *scanner) startsWord() bool {
	return s.at == 0 || wordEnds[s.text[s.at-1]] || s.text[s.at-1] == ':' || s.text[s.at-1] == '='
}

func (s *scanner) bracket() {
	if s.depth < MaxDepth-1 && s.literal() || s.depth < MaxDepth && s.bracketedCoordinates() {
		return
	}
	if s.depth++; s.depth > MaxDepth {
		s.matcher.abort(s.fault(TooDeep, s.at, ""))
	}
	s.at++
}

func (s *scanner) punctuation(char byte) {
	s.at++
	switch {
	case closers[char]:
		s.depth = max(0, s.depth-1)
	case char == '=' && strings.HasPrefix(s.text[s.at:], "="), char == '?',
		char == '.' && !letters.has(s.text, s.at),
		char == ';' && !digits.has(s.text, blanks.skip(s.text, s.at)): // but for the type [i32; 2]
		s.endPhrase()
	}
	if char == ',' || char == '\n' || closers[char] {
		s.phrase.digit = 0
	}
}

func (s *scanner) line(at int) int {
	if at < s.countedTo {
		s.linesBefore -= strings.Count(s.text[at:s.countedTo], "\n")
	} else {
		s.linesBefore += strings.Count(s.text[s.countedTo:at], "\n")
	}
	s.countedTo = at
	return s.linesBefore + 1
}

func (s *scanner) fault(fault Fault, at int, found string) error {
	return &TextError{Fault: fault, Line: s.line(at), Found: strings.Clone(ahead(found, 0, 64))}
}

// distanceTo measures the break between the last grid or clue and the one at start.
func (s *scanner) distanceTo(start int) distance {
	between := s.text[max(min(s.lastEnd, start), start-4*longestNote):start]
	breaks := strings.Count(between, "\n")
	if closed := strings.IndexByte(between, '}'); closed >= 0 && strings.Contains(between[closed:], `{"`) {
		breaks++ // a new JSON object
	}
	return min(distance(breaks), paragraphApart)
}

// emitGrid hands on the grid that runs from the place in hand to end.
func (s *scanner) emitGrid(g grid, end int) {
	before := s.phrase
	s.endPhrase()
	g.line, g.name = s.line(s.at), before.name
	s.matcher.addGrid(g, s.distanceTo(s.at))
	if !g.doubtful {
		s.gridName, s.lacksMarks, s.lastEnd = before.name, g.marks == pieces{}, end
	}
	s.at, s.phrase.followsGrid = end, true
	if before.labelCount == len(before.labels) { // maze, ball, hole = …
		s.phrase.labels, s.phrase.labelCount = before.labels, before.labelCount
	}
}

// emit hands on a clue that runs from start to end.
func (s *scanner) emit(c clue, start, end int) {
	c.line, c.distance, s.lastEnd = s.line(start), s.distanceTo(start), end
	s.matcher.addClue(c)
}
