package paste

import "strings"

// phrase reads the words and signs that follow a label or a grid, and leaves out the fillers. Each is a token, with
// a letter for its kind, so that the ways to write a cell can be listed as strings of those letters, called shapes:
//
//	n  a whole number       ( )  any bracket      =  an equals sign or a colon
//	r  the word row         ,    or a semicolon   /  a line break that ends a statement, or the end of the text
//	c  the word column      o    an operator      L  the other piece's label, or the second of two variables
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
	decoration     = setOf("\"'`*!&@<>.-").withNonASCII()
	betweenNumbers = setOf(" \t\"'`*")
	comparisons    = setOf("=!<>")
	operators      = setOf("+-*/%.")
	axisKinds      = [...]byte{rowWord: 'r', columnWord: 'c', xyWord: 'x'}
	signKinds      = [256]byte{'(': '(', '[': '(', '{': '(', ')': ')', ']': ')', '}': ')', '=': '=', ':': '=', ',': ',', ';': ','}
)

// nextToken reads on to the next token. Fillers and decoration have the kind 0.
func (p *phrase) nextToken() (token span, kind byte) {
	text, last := p.text, byte(0)
	if p.read > 0 {
		last = p.kinds[p.read-1]
	}
	for passed := 0; kind == 0; p.at, passed = token.end, passed+token.end-token.start {
		at := blanks.skip(text, p.at)
		if at == len(text) {
			return span{at, at}, '/'
		}
		char := text[at]
		token, kind = span{at, at + 1}, signKinds[char]
		switch {
		case passed > reach/2:
			kind = '?'
		case letters[char]:
			token.end = nameChars.skip(text, at)
			kind = p.nameKind(token)
		case digits[char], char == '-' && digits.has(text, at+1) && !digits.has(text, at-1):
			token.end = digits.skip(text, at+1)
			kind = p.numberKind(token, last)
		case last == 'n' && isArithmetic(text[at:]):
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

// numberKind gives the letter for some digits. Outside brackets they are no coordinate if they look like a row, as
// 0010 and 10010 do, or if words part them from the number before, as in "2 of 3".
func (p *phrase) numberKind(number span, last byte) byte {
	size := number.end - number.start
	isRow := size > 4 || size > 2 && p.text[number.start] == '0'
	isProse := (last == 'n' || last == ',') && betweenNumbers.skip(p.text, p.tokens[p.read-1].end) < number.start
	if p.depth == 0 && (isRow || isProse) {
		return '?'
	}
	return 'n'
}

// isArithmetic reports whether text starts with an operator and its operand. A full stop or a dash before a word is none.
func isArithmetic(text string) bool {
	if !operators[text[0]] || strings.HasPrefix(text, ". ") {
		return false
	}
	next := blanks.skip(text, 1)
	return digits.has(text, next) || letters.has(text, next) && !strings.HasPrefix(text, "- ")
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
	m, next := meaningOf(name.of(text)), blanks.skip(text, name.end)
	isLoneLetter := name.end-name.start == 1 && hasAnyPrefix(text[next:], "=", "{") // a variable such as a, and not the word
	switch {
	case m.kind.isLabel() && m.kind.piece() != p.label.piece():
		return 'L'
	case m.axis != unknownWord:
		return axisKinds[m.axis]
	case m.kind == fillerWord && !isLoneLetter:
		return 0
	case p.read == 1 && p.kinds[0] == ',' && isAssignment(text[next:]):
		return 'L'
	}
	return '?'
}

var qualifiedNameChars = setOf(letterChars + digitChars + "_.")

// qualifiedNameEnd gives the end of a name such as Util.parse.
func qualifiedNameEnd(text string, at int) int {
	return at + qualifiedNameChars.skip(text[at:min(len(text), at+reach/3)], 0)
}
