package paste

import (
	"strconv"
	"strings"

	"mazebot/maze"
)

// phrase reads the words and signs that follow a label or a grid, and leaves out the fillers. Each is a token, with
// a letter for its kind, so that the ways to write a cell can be listed as strings of those letters, called shapes:
//
//	n  a whole number       ( )  any bracket      =  an equals sign or a colon
//	r  the word row         ,    or a semicolon   /  a line break that ends a statement, or the end of the text
//	c  the word column      o    an operator      L  the other piece's label
//	x  x or y               ?    anything else
type phrase struct {
	text  string
	label wordKind // what the phrase follows, or unknownWord
	at    int      // where the next token is looked for
	depth int      // how many brackets are open there

	kinds       [longestPhrase]byte
	tokens      [longestPhrase]span
	read, taken int // how many tokens have been read, and how many of those take has passed
}

const longestPhrase = 20

// isAt reports whether the phrase goes on with one of the shapes.
func (p *phrase) isAt(shapes ...string) bool { return p.match(shapes) != "" }

// take passes the first of the shapes that the phrase goes on with, and reports whether there is one.
func (p *phrase) take(shapes ...string) bool {
	shape := p.match(shapes)
	p.taken += len(shape)
	return shape != ""
}

// takeAll passes any number of the shapes.
func (p *phrase) takeAll(shapes ...string) {
	for p.take(shapes...) {
		continue
	}
}

func (p *phrase) match(shapes []string) string {
	first := p.kindAt(p.taken)
	for _, shape := range shapes {
		if shape[0] != first {
			continue
		}
		matched := 1
		for matched < len(shape) && shape[matched] == p.kindAt(p.taken+matched) {
			matched++
		}
		if matched == len(shape) {
			return shape
		}
	}
	return ""
}

// kindAt reads tokens only as they are needed, since most phrases fail at their first.
func (p *phrase) kindAt(i int) byte {
	if i >= longestPhrase {
		return '?'
	}
	for p.read <= i {
		p.tokens[p.read], p.kinds[p.read] = p.nextToken()
		p.read++
	}
	return p.kinds[i]
}

var (
	decoration     = setOf(" \t\"'`*!&@<>.-").withNonASCII()
	betweenNumbers = setOf(" \t\"'`*")
	comparisons    = setOf("=!<>")
	operators      = setOf("+-*/%.")
	axisKinds      = [...]byte{rowWord: 'r', columnWord: 'c', xyWord: 'x'}
	signKinds      = [256]byte{'(': '(', '[': '(', '{': '(', ')': ')', ']': ')', '}': ')', '=': '=', ':': '=', ',': ',', ';': ','}
)

func (p *phrase) nextToken() (token span, kind byte) {
	text, last := p.text, byte(0)
	if p.read > 0 {
		last = p.kinds[p.read-1]
	}
	for limit := p.at + reach/2; kind == 0; p.at = token.end {
		at := p.at
		if at == len(text) {
			return span{at, at}, '/'
		}
		char := text[at]
		token, kind = span{at, at + 1}, signKinds[char]
		switch {
		case at > limit:
			kind = '?'
		case letters[char]:
			token.end = nameChars.skip(text, at)
			kind = p.nameKind(token)
		case digits[char], char == '-' && digits.has(text, at+1) && !digits.has(text, at-1):
			token.end, kind = digits.skip(text, at+1), 'n'
			isRow := p.depth == 0 && (char == '0' && token.end-at > 2 || token.end-at > 4)                                                           // 0010
			if isProse := (last == 'n' || last == ',') && p.depth == 0 && betweenNumbers.skip(text, p.tokens[p.read-1].end) < at; isRow || isProse { // 2 of 3
				kind = '?'
			}
		case last == 'n' && operators[char] && digits.has(text, blanks.skip(text, at+1)) && !strings.HasPrefix(text[at:], ". "):
			kind = 'o'
		case kind == '(':
			p.depth++
		case kind == ')':
			p.depth = max(0, p.depth-1)
		case lineEnds[char]:
			if p.depth == 0 && last != '=' {
				kind = '/'
			}
		case kind == 0 && !decoration[char], isComparisonOrStop(text[at:]):
			kind = '?'
		}
	}
	return token, kind
}

func isComparisonOrStop(text string) bool {
	return len(text) > 1 && (text[1] == '=' && comparisons[text[0]] || text[:2] == ". ")
}

// nameKind gives the letter for a name, or 0 for a filler. Scopes such as std:: are fillers, and so are conversions
// such as .to_vec() and parse("[0, 1]").
func (p *phrase) nameKind(name span) byte {
	text := p.text
	switch {
	case digits.has(text, name.start-1):
		return 'o'
	case hasAnyPrefix(text[name.end:], "::", "()"), strings.HasPrefix(text[qualifiedNameEnd(text, name.end):], `("[`):
		return 0
	}
	switch m := meaningOf(name.of(text)); {
	case m.kind.isLabel() && m.kind.piece() != p.label.piece():
		return 'L'
	case m.axis != unknownWord:
		return axisKinds[m.axis]
	case m.kind == fillerWord && !strings.HasPrefix(text[name.start:], "a ="): // there, a is a variable
		return 0
	}
	return '?'
}

var qualifiedNameChars = setOf(letterChars + digitChars + "_.")

// qualifiedNameEnd gives the end of a name such as Util.parse.
func qualifiedNameEnd(text string, at int) int {
	return at + qualifiedNameChars.skip(text[at:min(len(text), at+reach/3)], 0)
}

// takeTypesAndAxes passes what may stand between a label and its cell, as in ball[2] =, ball: [i32; 2] = and
// ball (row, column) =. It reports whether the axes are other than the row and then the column.
func (p *phrase) takeTypesAndAxes() (isColumnFirst bool) {
	for {
		p.takeAll("=", "()", "(,)", "(n)", "(,n)", "(r,c)", "(rc)", "r,c)", "r,c")
		if !p.take("(c,r)", "(cr)", "c,r)", "c,r", "(x,x)", "(xx)", "(x)", "x,x)", "x,x") {
			return isColumnFirst
		}
		isColumnFirst = true
	}
}

// takeBracketed passes a cell in brackets, after any type, as in new int[]{0, 1}.
func (p *phrase) takeBracketed() bool {
	start := p.taken
	p.take("()", "(n)")
	if p.isAt("((") { // as in ball({0, 1})
		p.taken++
	}
	if p.take("(n,n)", "(nn)", "(n,n,)", "(nn,)") {
		return true
	}
	p.taken = start
	return false
}

// takeBare passes a cell with no brackets, if no further number or arithmetic comes after it.
func (p *phrase) takeBare() bool {
	start := p.taken
	isAColumn := p.isAt("n/n/") && !p.isAt("n/n/n") && lineEnds.has(p.text, blanks.skipBack(p.text, p.tokens[start].start)-1)
	hasComma := p.take("n,n", "n,/n")
	if (hasComma || p.take("nn") || isAColumn && p.take("n/n")) && (!p.isAt("n", "o", ",n") || hasComma && p.isAt("n?", "no")) {
		return true
	}
	p.taken = start
	return false
}

// takeByAxes passes a cell such as {row: 0, column: 1}, and gives the letter of its first axis, or 0.
func (p *phrase) takeByAxes() (axis byte) {
	start := p.taken
	p.takeAll("=")
	p.take("(")
	axis = p.kindAt(p.taken)
	if p.take("rn", "r=n", "cn", "c=n", "xn", "x=n") {
		p.takeAll(",", "/")
		other := p.kindAt(p.taken)
		isPair := axis == 'r' && other == 'c' || axis == 'c' && other == 'r' || axis == 'x' && other == 'x'
		if isPair && p.take("rn", "r=n", "cn", "c=n", "xn", "x=n") && !p.isAt("o") {
			return axis
		}
	}
	p.taken = start
	return 0
}

// takeSpreadsheetRow passes the rest of a line such as ball,0,1,, in which empty cells may follow.
func (p *phrase) takeSpreadsheetRow() bool {
	start := p.taken
	if p.take(",n,n") {
		if end := separators.skip(p.text, p.tokens[p.taken-1].end); end == len(p.text) || lineEnds[p.text[end]] {
			return true
		}
	}
	p.taken = start
	return false
}

// cell gives the last two numbers that were taken, as a row and a column. It fails if they overflow.
func (p *phrase) cell() (c clue, ok bool) {
	shape := string(p.kinds[:p.taken])
	second := strings.LastIndexByte(shape, 'n')
	first := strings.LastIndexByte(shape[:second], 'n')
	row, rowErr := strconv.Atoi(p.tokens[first].of(p.text))
	col, colErr := strconv.Atoi(p.tokens[second].of(p.text))
	c = clue{span: span{p.tokens[first].start, p.tokens[p.taken-1].end}, cell: maze.Cell{Row: row, Col: col}}
	if strings.HasSuffix(shape[:first], "(") {
		c.start = p.tokens[first-1].start
	}
	return c, rowErr == nil && colErr == nil
}

// badCell gives a clue for what starts as a cell does but is none, such as [0, 1.5] or {0,}, if that comes next.
func (p *phrase) badCell() (c clue, ok bool) {
	start := p.taken
	p.take("((", "(")
	if !p.isAt("nn", "n,n") && (p.taken == start || !p.isAt("n,", "no")) {
		return c, false
	}
	from := openers.skipBack(p.text, p.tokens[p.taken].start)
	shown := ahead(p.text, from)
	if end := strings.IndexAny(shown, ")]}\n"); end >= 0 {
		shown = shown[:end+1]
	}
	return clue{span: span{from, from + len(shown)}, kind: badCell, fault: BadCoordinates}, true
}
