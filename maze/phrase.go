package maze

import (
	"regexp"
	"strings"
)

// phrase is what the latest words say about the value that comes next.
type phrase struct {
	name       string // that the value is assigned to
	namesMaze  bool
	labels     [2]meaning // waiting for their cells: two after "ball, hole ="
	labelCount int
	labelEnd   int
	firstAxis  meaning // as in (row, column) or (x, y)
	lastAxis   meaning
	digit      byte // the 0 or 1 that a legend may be about to explain

	followsGrid bool // so two pairs with no labels are the ball and the hole
	unlabelled  int
	firstPair   span

	half half
}

// span is a list of numbers and where it starts.
type span struct {
	numberList
	start int
}

func (p *phrase) awaitsCell() bool { return p.labelCount > 0 }

func (s *scanner) endPhrase() {
	if first := s.phrase.firstPair; s.phrase.unlabelled == 1 {
		s.emit(clue{err: s.fault(UnlabelledCoordinates, first.start, s.text[first.start:first.end])}, first.start, first.end)
	}
	s.phrase = phrase{half: s.phrase.half}
}

// cellAssignment follows a grid's name in maze[2][3] = 1 and maze[2, 3] = 1.
var cellAssignment = regexp.MustCompile(`^\[\d+(\]\[|, ?)\d+\] *[|^]?= *\d`)

// word takes in the name in hand, with the = or : after it.
func (s *scanner) word() {
	start := s.at
	var main, axis meaning
	if letters[s.text[start]] {
		s.at = nameChars.skip(s.text, start)
		main, axis = meaningOf(s.text[start:s.at])
	} else {
		var size int
		main, size = meaningOfScript(s.text[start:])
		s.at += size
	}
	name, end := s.text[start:s.at], s.at
	assigned := s.skipAssignment()
	if assigned && len(name) == 1 && initials[name] != meansOther {
		main = initials[name]
	}
	switch main {
	case meansFiller:
		if assigned && !s.phrase.namesMaze {
			s.phrase.name = name
		}
	case meansMaze:
		s.endPhrase()
		s.phrase.name, s.phrase.namesMaze = name, true
	case meansBall, meansHole, meansDestination:
		s.label(main, start, end)
	case meansRule:
		s.rule(start, assigned)
	default:
		s.remark(main, start, assigned)
		s.endPhrase()
		if assigned || openers.has(s.text, s.at) {
			s.phrase.name = name
		}
	}
	if axis != 0 {
		s.axis(axis, start)
	}
	if name == s.gridName && cellAssignment.MatchString(ahead(s.text, end, 32)) {
		s.emit(clue{err: s.fault(GridEdited, start, "")}, start, end)
	}
	if name == s.gridName && strings.HasPrefix(s.text[s.at:], ",") { // solve(maze, [0, 0], [1, 3])
		s.phrase = phrase{followsGrid: true}
	}
}

func (s *scanner) skipAssignment() bool {
	at := s.at
	if quotes.has(s.text, at) {
		at++
	}
	rest := s.text[blanks.skip(s.text, at):]
	for _, sign := range []string{":=", "=>", ":", "="} {
		if strings.HasPrefix(rest, sign) && !hasAnyPrefix(rest, "==", "::") {
			s.at = len(s.text) - len(rest) + len(sign)
			return true
		}
	}
	return false
}

func (s *scanner) label(piece meaning, start, end int) {
	before := s.phrase
	s.endPhrase()
	p := &s.phrase
	p.labels[0], p.labelCount, p.labelEnd = piece, 1, end
	if before.labelCount != 1 {
		p.firstAxis = before.firstAxis
		return
	}
	switch link := strings.Trim(s.text[before.labelEnd:start], ` "`); {
	case (before.labels[0] == meansBall) == (piece == meansBall): // ball (rowBall, colBall)
		p.labels[0], p.firstAxis = max(piece, before.labels[0]), before.firstAxis
	case link == "," || link == "and" || link == "and the" || link == "/" || link == "\t":
		p.labels, p.labelCount = [2]meaning{before.labels[0], piece}, 2
	}
}

func (s *scanner) axis(axis meaning, start int) {
	if s.phrase.firstAxis == 0 {
		s.phrase.firstAxis = axis
	}
	s.phrase.lastAxis = axis
	// Code is full of x, y, so away from a label only a remark on coordinates counts.
	next := strings.ToLower(strings.ReplaceAll(ahead(s.text, start, 12), " ", ""))
	if hasAnyPrefix(next, "x,y", "x/y", "col,row", "column,row") {
		before := strings.ToLower(s.text[max(0, start-24):start])
		afterCell := s.lastEnd > 0 && start-s.lastEnd < 10 && strings.Trim(s.text[min(s.lastEnd, start):start], " (#/asin") == ""
		if afterCell || strings.Contains(before, "coord") || strings.Contains(before, "positions") {
			s.matcher.coordinatesDoubt = s.fault(ColumnFirst, start, "")
		}
	}
}

// rule reads the value of the label rule.
func (s *scanner) rule(start int, assigned bool) {
	s.endPhrase()
	from := separators.skip(s.text, s.at)
	if strings.HasPrefix(s.text[from:], "is ") {
		from += len("is ")
	}
	end := letters.skip(s.text, from)
	value := s.text[from:end]
	switch rule, err := ParseRule(strings.ToLower(ahead(value, 0, longestName))); {
	case err == nil:
		s.emit(clue{meaning: meansRule, rule: rule}, start, end)
		s.at = end
	case assigned && value != "" && (endsLine(s.text, end) || quotes[s.text[end]] || s.text[end] == ','):
		s.emit(clue{err: s.fault(UnknownRule, start, value)}, start, end)
	}
}

// remark notices words that would change what the numbers mean: "1-based", "0 = wall", "open: 1".
func (s *scanner) remark(word meaning, start int, assigned bool) {
	digit := s.phrase.digit
	if value := blanks.skip(s.text, s.at); assigned && digits.has(s.text, value) && numberEnd(s.text, value) == value+1 {
		digit = s.text[value]
	}
	name := s.text[start:nameChars.skip(s.text, start)]
	switch {
	case word == meansBased && (digit == '1' || strings.EqualFold(s.text[max(0, start-4):start], "one-")),
		name == "from" && hasAnyPrefix(s.text[s.at:], " 1)", " 1.", " 1\n", " 1:") && strings.Contains(s.text[max(0, start-12):start], "count"):
		s.matcher.coordinatesDoubt = s.fault(CountedFromOne, start, "")
	case word == meansWall && digit == '0' && (name != "walls" || !assigned && !digits.has(s.text, start-2)),
		word == meansOpen && digit == '1':
		s.matcher.digitsDoubt = s.fault(SwappedDigits, start, "")
	}
}
