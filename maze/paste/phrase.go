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
	inBrackets   = `\(+n,?n,?\)`
	bare         = `n,?n(?:$|[^no,]|,$|,[^n])`
	listType     = `(?:\(n?\))?` // as in new int[]{0, 1}
)

var (
	plainCell     = regexp.MustCompile(`^` + typesAndAxes + `(?:` + inBrackets + `|` + bare + `)`)
	cellByAxes    = regexp.MustCompile(`^=*\(?(?:r=?n[,/]*c|c=?n[,/]*r|x=?n[,/]*x)=?n(?:$|[^o])`)
	almostACell   = regexp.MustCompile(`^` + typesAndAxes + `(?:\(+no*n?,|\(*n,?n)`)
	twoLabels     = regexp.MustCompile(`^,?L=*` + listType + inBrackets)
	nextCell      = regexp.MustCompile(`^(?:[,)/]|\(\))*(?:\(??` + listType + inBrackets + `|n,n(?:$|[^no,])|/nn(?:$|/))`)
	columnIsFirst = regexp.MustCompile(`^[^nr]*(?:x|c,r)`)
)

var (
	decoration = setOf(" \t\"'`*!&@<>.-")
	operators  = setOf("+-*/%.")
	axisTokens = map[wordKind]byte{rowWord: 'r', columnWord: 'c', xyWord: 'x'}
)

// phraseAt reads the phrase that starts at text[start], which follows the given label or, if that is unknownWord, none.
func phraseAt(text string, start int, label wordKind) phrase {
	p := phrase{text: text}
	shape := make([]byte, 0, longestPhrase)
	depth, nameCount, last := 0, 0, byte(0)
	for at := start; at < min(len(text), start+4*reach) && len(shape) < longestPhrase && last != '?'; {
		char, end, token := text[at], at+1, byte(0)
		switch {
		case nameEnd(text, at) > at:
			end = nameEnd(text, at)
			token = nameToken(text, span{at, end}, label, depth)
			if nameCount++; nameCount > longestPhrase/2 {
				token = '?'
			}
		case digits[char], char == '-' && digits.has(text, end) && !digits.has(text, at-1):
			end, token = digits.skip(text, end), 'n'
		case last == 'n' && operators[char] && nameChars.has(text, blanks.skip(text, end)) && !hasAnyPrefix(text[at:], ". "):
			token = 'o'
		case hasAnyPrefix(text[at:], "==", "!=", "<=", ">=", ". "):
			token = '?'
		case openers[char]:
			token, depth = '(', depth+1
		case closers[char]:
			token, depth = ')', max(0, depth-1)
		case char == '=', char == ':':
			token = '='
		case char == ',', char == ';':
			token = ','
		case lineEnds[char]:
			if depth == 0 && last != '=' && last != '/' {
				token = '/'
			}
		case !decoration[char]:
			token = '?'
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

// nameToken gives the letter for a name in a phrase's shape, or 0 for a filler.
func nameToken(text string, name span, label wordKind, depth int) byte {
	m := meaningOf(name.of(text))
	isOwnLabel := m.kind.isLabel() && label.isLabel() && m.kind.piece() == label.piece()
	switch {
	case digits.has(text, name.start-1):
		return 'o'
	case strings.HasSuffix(text[:name.start], "new "), hasAnyPrefix(text[name.end:], "::"),
		strings.HasSuffix(text[:name.start], ".") && hasAnyPrefix(text[name.end:], "()"),                 // [0, 1].to_vec()
		hasAnyPrefix(ahead(text, name.start)[constructorChars.skip(ahead(text, name.start), 0):], `("[`): // parse("[0,1]")
		return 0
	case m.kind == fillerWord, isOwnLabel && (depth > 0 || m.axis != unknownWord):
		return axisTokens[m.axis]
	case m.kind.isLabel() && !isOwnLabel:
		return 'L'
	}
	return '?'
}

// cell gives the cell that the phrase starts with in the given shape: the last two numbers of the match.
func (p phrase) cell(shape *regexp.Regexp) (c clue, ok bool) {
	if strings.Count(p.shape, "n") < 2 {
		return c, false
	}
	match := shape.FindString(p.shape)
	second := strings.LastIndexByte(match, 'n')
	if second < 0 {
		return c, false
	}
	first := strings.LastIndexByte(match[:second], 'n')
	row, rowErr := strconv.Atoi(p.tokens[first].of(p.text))
	col, colErr := strconv.Atoi(p.tokens[second].of(p.text))
	if strings.Contains(match[first:], "r") {
		row, col = col, row
	}
	c = clue{span: span{p.tokens[first].start, p.tokens[second].end}, cell: maze.Cell{Row: row, Col: col}}
	if first > 0 && match[first-1] == '(' {
		c.span = span{p.tokens[first-1].start, p.tokens[len(match)-1].end}
	}
	return c, rowErr == nil && colErr == nil
}
