package paste

import (
	"context"
	"iter"
	"strings"
)

// maxDepth is how many brackets may open in a row.
const maxDepth = 32

// lists yields the nested lists of text, in order.
//
//	list = opener row {row} closer | row row {row}
//	row  = [constructor] opener cell {cell} closer | constructor "(" row ")" | string
//
// Rows and cells are parted by white space, a comma or a semicolon.
func lists(ctx context.Context, text string) iter.Seq[*grid] {
	return func(yield func(*grid) bool) {
		p := listParser{text: text}
		for at := openers.find(text, 0); at < len(text) && ctx.Err() == nil; at = openers.find(text, at) {
			if end := openers.skip(text, at); end-at > maxDepth {
				p.grid = grid{span: span{at, end}, standing: doubtful, fault: &flaw{fault: TooDeep, at: at}}
			} else if !p.nested(at) && !p.bare(at) {
				at++
				continue
			}
			list := p.grid
			p.grid.cells, p.grid.widths = nil, nil
			if !yield(&list) {
				return
			}
			at = list.end
		}
	}
}

// listParser reads one list after another into grid.
type listParser struct {
	text string
	at   int
	grid grid

	negative  bool // a cell is a negative number
	variables bool // a cell is a small letter with no quotes
}

func (p *listParser) begin(at int) {
	*p = listParser{text: p.text, at: at, grid: grid{span: span{start: at}, cells: p.grid.cells[:0], widths: p.grid.widths[:0]}}
}

// nested reads the list that opens at text[start], and reports whether there is one, whole or broken.
func (p *listParser) nested(start int) bool {
	p.begin(start)
	p.at = spaces.skip(p.text, start+1)
	form, ok := p.row()
	for ok {
		if p.skipSeparator(); closers.has(p.text, p.at) {
			p.at++
			return p.finish()
		}
		var next byte
		if next, ok = p.row(); ok && next != form {
			return false // the arguments of a call
		}
	}
	return p.finishBroken()
}

// bare reads rows that have no brackets around them all, as a loop prints them. Lists of two are coordinates.
func (p *listParser) bare(start int) bool {
	p.begin(start)
	for {
		before := *p
		p.skipSeparator()
		if p.grid.rows > 0 && hasAnyPrefix(p.text[p.at:], "- [") { // YAML
			p.at += len("- ")
		}
		apart := strings.Count(p.text[before.at:p.at], "\n") > 1
		if form, ok := p.row(); !ok || apart || p.variables || form == '"' || p.grid.filled-before.grid.filled < 3 {
			*p = before
			break
		}
	}
	if p.grid.rows < 2 {
		return false
	}
	if end := p.at; p.grid.roles[noRole] == 0 {
		if p.skipSeparator(); hasAnyPrefix(p.text[p.at:], "]", "}") { // the list's start is lost
			return p.finishBroken()
		}
		p.at = end
	}
	return p.finish()
}

func (p *listParser) skipSeparator() {
	if p.at = spaces.skip(p.text, p.at); hasAnyPrefix(p.text[p.at:], ",", ";") {
		p.at = spaces.skip(p.text, p.at+1)
	}
}

// row reads a row, and gives the character that it starts with.
func (p *listParser) row() (form byte, ok bool) {
	start := p.at
	if p.stringRow() {
		return '"', true
	}
	if p.at = skipConstructor(p.text, p.at); !openers.has(p.text, p.at) {
		p.at = start
		return 0, false
	}
	form = p.text[p.at]
	isCall := p.at > start && form == '(' && meaningOf(p.text[letters.skipBack(p.text, p.at):p.at]).kind == fillerWord
	p.at = spaces.skip(p.text, p.at+1)
	if isCall && hasAnyPrefix(p.text[p.at:], "[") { // array([0, 1])
		p.at++
		return form, p.cells() && p.close()
	}
	if end := stringEnd(p.text, p.at); isCall && end-p.at > len(`"#"`) && closers.has(p.text, end) { // list("B.#")
		return form, p.stringRow() && p.close()
	}
	return form, p.cells()
}

func (p *listParser) close() bool {
	isClosed := closers.has(p.text, p.at)
	if isClosed {
		p.at++
	}
	return isClosed
}

func (p *listParser) stringRow() bool {
	end := stringEnd(p.text, p.at)
	if end == p.at {
		return false
	}
	row := p.text[p.at+1 : end-1]
	if m := measure(row); m.words == m.cells && m.ground&^walls != 0 { // "0 0 1"
		for word := range words(row, span{0, len(row)}) {
			p.grid.addCell(word.of(row))
		}
	} else {
		p.grid.addChars(row)
		p.variables = p.variables || !m.isRow() && m.ground&^groundOf("XWO") == 0 || m.couldBeWord()
	}
	p.grid.endRow()
	p.at = end
	return true
}

var cellEnds = setOf(" \t,;([{}])\"'`" + lineEndChars)

// cells reads the cells of a row, and its closing bracket.
func (p *listParser) cells() bool {
	text := p.text
	for !closers.has(text, p.at) {
		if at := p.at; at+1 < len(text) && text[at+1] == ',' && text[at]|1 == '1' { // the common case, kept quick
			p.grid.addSymbol(symbolByChar[text[at]])
			p.at = spaces.skip(text, at+2)
			continue
		}
		end := stringEnd(text, p.at)
		if end > p.at {
			p.grid.addCell(text[p.at+1 : end-1])
		} else if end = cellEnds.find(text, p.at); end == p.at || openers.has(text, end) {
			return false
		} else {
			p.bareCell(text[p.at:end])
		}
		p.at = end
		p.skipSeparator()
	}
	p.grid.endRow()
	return p.close()
}

func (p *listParser) bareCell(cell string) {
	if whole, decimals, ok := strings.Cut(cell, "."); ok && digits.has(whole, 0) && strings.Trim(decimals, "0") == "" {
		cell = whole
	}
	p.negative = p.negative || cell[0] == '-' && digits.has(cell, 1)
	p.variables = p.variables || smallLetters[cell[0]]
	p.grid.addCell(cell)
}

// stringEnd gives the end of the string that opens at text[at] and closes on the same line, or else at.
func stringEnd(text string, at int) int {
	if !quotes.has(text, at) {
		return at
	}
	for end := at + 1; end < len(text) && !lineEnds[text[end]]; end++ {
		if text[end] == text[at] {
			return end + 1
		}
	}
	return at
}

var constructorChars = setOf(letterChars + digitChars + "_.:!<>&@")

// skipConstructor passes what may stand before a list's bracket, such as new int[], vec!, [2]int or List.of.
func skipConstructor(text string, start int) int {
	text = text[:min(len(text), start+reach)]
	at := start
	if strings.HasPrefix(text[at:], "new ") {
		at += len("new ")
	}
	for at < len(text) {
		size := digits.skip(text, at+1)
		isType := text[at] == '[' && hasAnyPrefix(text[size:], "]") && (letters.has(text, size+1) || at > start || size == at+1 && openers.has(text, size+1))
		switch {
		case isType && (!strings.HasSuffix(text[:at], "!") || size == at+1):
			at = size + 1
		case letters[text[at]], text[at] == '&', text[at] == '@':
			at = constructorChars.skip(text, at)
		case at > start && text[at] == ' ' && hasAnyPrefix(text[at:], " {", " []") && !letters.has(text, at-1),
			at > start && hasAnyPrefix(text[at:], " []"):
			at++
		default:
			return at
		}
	}
	return at
}

// finish gives a whole list its standing.
func (p *listParser) finish() bool {
	g := &p.grid
	g.end = p.at
	g.name = nameBefore(p.text, g.start)
	kind := meaningOf(g.name).kind
	width := g.width()
	switch {
	case kind == mazeWord && (g.ground != 0 || !g.isLine() || len(g.cells) == 0) && !(p.variables && g.isLine()):
		g.standing = certain
	case p.negative, kind == tableWord, kind.isLabel() && width == 2, len(g.cells) == 0:
	case g.isLine() && (g.roles[noRole] > 0 || p.variables):
	case followedByCell(p.text, g.end) && (g.ground != 0 || !g.isLine()):
		g.standing = certain
	case g.ground == 0, p.variables && (g.roles[noRole] > 0 || width == 2):
	case g.isLine():
		if g.balls() == 1 && g.holes() == 1 {
			g.standing = certain
		}
	case g.roles[noRole] == 0, !g.manyUnknowns && width > 2:
		g.standing = certain
	case isNumber(g.unknown) && width > 2:
		g.standing = doubtful
	}
	if g.standing == certain && width > 2 && p.rowFollows(width) {
		g.fault = &flaw{BrokenList, g.end - 1, p.text[g.end-1 : g.end]}
		g.end = remainsEnd(p.text, g.end)
	}
	// One that is passed over may be a call's brackets around a string that holds a picture.
	return g.standing > passedOver || !g.isLine()
}

// rowFollows reports whether another row comes straight after the list, whose bracket must then have closed early.
func (p *listParser) rowFollows(width int) bool {
	next := listParser{text: p.text, at: p.at}
	next.skipSeparator()
	form, ok := next.row()
	return ok && form != '"' && len(next.grid.cells) == width && next.grid.roles[noRole] == 0
}

// finishBroken reports whether a list that broke off had begun as a grid does: with symbols only, under a maze's
// name, or past the point where a tuple in code would have ended.
func (p *listParser) finishBroken() bool {
	g := &p.grid
	if len(g.cells) < 2 || g.ground == 0 || p.negative {
		return false
	}
	g.name = nameBefore(p.text, g.start)
	kind := meaningOf(g.name).kind
	at := spaces.skip(p.text, p.at)
	endsEarly := at == len(p.text) || p.text[at] == fence[0]
	began := endsEarly || g.rows > 0 && g.widths[0] > 2 && p.text[g.start+1] != '(' || len(g.cells) > 3 && g.roles[noRole] == 0
	if kind == tableWord || p.variables && (kind != mazeWord || g.rows < 2) || kind != mazeWord && (!began || g.manyUnknowns) {
		return false
	}
	g.fault = &flaw{fault: CutOff, at: spaces.skipBack(p.text, at)}
	if !endsEarly {
		g.fault = &flaw{BrokenList, at, p.text[at:max(at+1, cellEnds.find(p.text, at))]}
	}
	g.end, g.standing = remainsEnd(p.text, p.at), certain
	return true
}

var listChars = setOf(digitChars + " \t\n,;.([{}])")

// remainsEnd passes the rest of a broken list, up to an empty line.
func remainsEnd(text string, at int) int {
	for listChars.has(text, at) && !strings.HasPrefix(text[at:], "\n\n") {
		at++
	}
	return spaces.skipBack(text, at)
}

var leadsOn = setOf("=:([{")

// nameBefore gives the name that code gives to the value at text[at]: the last before it that is no type.
func nameBefore(text string, at int) string {
	head := behind(text, at)
	if end := spaces.skipBack(head, len(head)); leadsOn.has(head, end-1) {
		head = head[:end]
	}
	head = head[strings.LastIndexAny(head, ","+lineEndChars)+1:]
	name := ""
	for at := 0; at < len(head); at++ {
		if end := nameEnd(head, at); end > at {
			word, kind := head[at:end], meaningOf(head[at:end]).kind
			isAssigned := hasAnyPrefix(head[blanks.skip(head, end):], "=")
			isFunction := hasAnyPrefix(head[end:], "(") && kind != mazeWord && vocabulary[word] == unknownWord
			if isAssigned && name == "" || kind != fillerWord && !isFunction {
				name = word
			}
			at = end - 1
		}
	}
	return name
}
