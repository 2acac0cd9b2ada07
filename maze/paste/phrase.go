package paste

import (
	"regexp"
	"strconv"
	"strings"

	"mazebot/maze"
)

// phrase is the words and signs that follow a label or a grid, less the fillers. Its shape has a letter for each:
//
//	n  a whole number       ( )  any bracket      =  an equals sign or a colon
//	r  the word row         ,    or a semicolon   /  a line break that ends a statement
//	c  the word column      o    an operator      L  the other piece's label
//	x  x or y               ?    anything else, which ends the phrase
type phrase struct {
	text   string
	shape  string
	tokens [longestPhrase]span
}

const longestPhrase = 20

// The shapes in which a cell is written.
const (
	typesAndAxes = `(?:=|\([,rcx]*\)|\(,?n\)|[rcx],[rcx])*` // as in ball[2] =, ball: [i32; 2] = and ball (row, column) =
	inBrackets   = `(?:\(n?\))?\(+n,?n,?\)`                 // after any type, as in new int[]{0, 1}
	bare         = `n,?n(?:$|[^no,]|,$|,[^n])`
	byAxes       = `=*\(?(?:r=?n[,/]*c|c=?n[,/]*r|x=?n[,/]*x)=?n(?:$|[^o])`
	spreadsheet  = `,n,n,*(?:/|$)`
)

var (
	afterLabel    = regexp.MustCompile(`^(?:` + typesAndAxes + `(?:` + inBrackets + `|` + bare + `)|` + byAxes + `|` + spreadsheet + `)`)
	almostACell   = regexp.MustCompile(`^` + typesAndAxes + `(?:\(+no*n?,|\(*n,?n)`)
	twoLabels     = regexp.MustCompile(`^,?L=*` + inBrackets)
	nextCell      = regexp.MustCompile(`^(?:[,)/]|\(\))*(?:\(??` + inBrackets + `|n,n(?:$|[^no,])|/nn(?:$|/))`)
	columnIsFirst = regexp.MustCompile(`^[^nr]*(?:x|c,r)`)

	parser     = regexp.MustCompile(`^[\w.]+\("\[`)
	decoration = setOf(" \t\"'`*!&@<>.-").withNonASCII()
	operators  = setOf("+-*/%.")
	axisTokens = map[wordKind]byte{rowWord: 'r', columnWord: 'c', xyWord: 'x'}
	signTokens = [256]byte{'(': '(', '[': '(', '{': '(', ')': ')', ']': ')', '}': ')', '=': '=', ':': '=', ',': ',', ';': ','}
)

// phraseAt reads the phrase that starts at text[start], which follows the given label or, if that is unknownWord, none.
func phraseAt(text string, start int, label wordKind) phrase {
	p := phrase{text: text}
	if rest := ahead(text, start); digits.find(rest, 0) == len(rest) {
		return p
	}
	shape := make([]byte, 0, longestPhrase)
	depth, last := 0, byte(0)
	for at := start; at < min(len(text), start+2*reach) && len(shape) < longestPhrase && last != '?'; {
		char, end, token := text[at], at+1, signTokens[text[at]]
		switch {
		case letters[char]:
			end = nameChars.skip(text, at)
			token = nameToken(text, span{at, end}, label)
		case digits[char], char == '-' && digits.has(text, end) && !digits.has(text, at-1):
			end, token = digits.skip(text, end), 'n'
		case last == 'n' && operators[char] && nameChars.has(text, blanks.skip(text, end)) && !hasAnyPrefix(text[at:], ". "):
			token = 'o'
		case hasAnyPrefix(text[at:], "==", "!=", "<=", ">=", ". "), token == 0 && !decoration[char] && !lineEnds[char]:
			token = '?'
		case token == '(':
			depth++
		case token == ')':
			depth = max(0, depth-1)
		case lineEnds[char] && depth == 0 && last != '=':
			token = '/'
		}
		if token != 0 {
			p.tokens[len(shape)] = span{at, end}
			shape, last = append(shape, token), token
		}
		at = end
	}
	p.shape = string(shape)
	return p
}

// nameToken gives the letter for a name in a phrase's shape, or 0 for a filler. Scopes such as std:: are fillers, and so
// are conversions such as .to_vec() and parse("[0, 1]").
func nameToken(text string, name span, label wordKind) byte {
	m := meaningOf(name.of(text))
	switch {
	case digits.has(text, name.start-1):
		return 'o'
	case hasAnyPrefix(text[name.end:], "::", "()"), parser.MatchString(ahead(text, name.start)):
		return 0
	case m.kind.isLabel() && m.kind.piece() != label.piece():
		return 'L'
	case m.kind == fillerWord, m.axis != unknownWord:
		return axisTokens[m.axis]
	}
	return '?'
}

// cell gives the cell that the phrase starts with in the given shape: the last two numbers of the match.
func (p phrase) cell(shape *regexp.Regexp) (c clue, ok bool) {
	match := shape.FindString(p.shape)
	if match == "" {
		return c, false
	}
	second := strings.LastIndexByte(match, 'n')
	first := strings.LastIndexByte(match[:second], 'n')
	row, rowErr := strconv.Atoi(p.tokens[first].of(p.text))
	col, colErr := strconv.Atoi(p.tokens[second].of(p.text))
	if strings.Contains(match[first:], "r") {
		row, col = col, row
	}
	c = clue{span: span{p.tokens[first].start, p.tokens[second].end}, cell: maze.Cell{Row: row, Col: col}}
	if strings.HasSuffix(match[:first], "(") {
		c.span = span{p.tokens[first-1].start, p.tokens[len(match)-1].end}
	}
	return c, rowErr == nil && colErr == nil
}
