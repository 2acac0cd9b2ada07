package paste

import (
	"context"
	"iter"
	"regexp"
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

	hasNegative bool // a cell is a negative number
	hasNames    bool // a cell could be a variable, or a string could be words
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
			isCall := p.grid.rows == 1 && p.text[start] == '(' && form != '(' // maze.append([0, 0, 1])
			return !isCall && p.finish()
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
		if form, ok := p.row(); !ok || apart || p.hasNames || form == '"' || p.grid.filled-before.grid.filled < 3 {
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

// row reads a row, and gives its opening bracket or quote, which all rows of a list have in common.
func (p *listParser) row() (form byte, ok bool) {
	start := p.at
	if p.stringRow() {
		return '"', true
	}
	p.at = skipConstructor(p.text, p.at)
	if isSubscript := p.at > start && nameChars[p.text[p.at-1]] && hasAnyPrefix(p.text[p.at:], "["); isSubscript || !openers.has(p.text, p.at) {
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
		isNumber := m.ground&zeroAndOne != 0 && m.ground&^zeroAndOne != 0 // such as "1.0"
		p.hasNames = p.hasNames || m.smallLetters+m.routeSigns+m.unknowns > 0 || isNumber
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
	p.hasNegative = p.hasNegative || cell[0] == '-' && digits.has(cell, 1)
	p.hasNames = p.hasNames || smallLetters[cell[0]]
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

var (
	constructorChars = setOf(letterChars + digitChars + "_.:!<>&@")
	typeBrackets     = regexp.MustCompile(`^(?: ?\[\] ?[\[{]|\[\d*\](?:[a-z{]|\[\d*\][a-z]))`) // as in int[] {, []int and [2]int
)

// skipConstructor passes what may stand before a list's bracket, such as new int[], vec!, [2]int or List.of.
func skipConstructor(text string, start int) int {
	text = text[:min(len(text), start+reach)]
	at := start
	if strings.HasPrefix(text[at:], "new ") {
		at += len("new ")
	}
	for at < len(text) {
		switch {
		case letters[text[at]], text[at] == '&', text[at] == '@':
			at = constructorChars.skip(text, at)
		case hasAnyPrefix(text[at:], "[", " [") && typeBrackets.MatchString(text[at:]):
			at += strings.IndexByte(text[at:], ']') + 1
		case hasAnyPrefix(text[at:], " {") && at > start && !letters[text[at-1]]:
			at++
		default:
			return at
		}
	}
	return at
}

// finish gives a whole list its name and standing. It reports false for a single row that is passed over, which
// may be a call's brackets around a string that holds a picture.
func (p *listParser) finish() bool {
	g := &p.grid
	g.end, g.name = p.at, nameBefore(p.text, g.start)
	g.standing = listStanding(p.text, g, p.hasNames, p.hasNegative)
	if g.standing == certain && g.width() > 2 && p.rowFollows(g.width()) {
		g.fault = &flaw{BrokenList, g.end - 1, p.text[g.end-1 : g.end]}
		g.end = remainsEnd(p.text, g.end)
	}
	return g.standing > passedOver || !g.isLine()
}

// rowFollows reports whether another row comes straight after the list, whose bracket must then have closed early.
func (p *listParser) rowFollows(width int) bool {
	next := listParser{text: p.text, at: p.at}
	next.skipSeparator()
	form, ok := next.row()
	return ok && form != '"' && len(next.grid.cells) == width && next.grid.roles[noRole] == 0
}

// finishBroken reports whether a list that broke off had begun as a grid does. Under a maze's name, two cells of
// wall or floor show that. Otherwise it needs more of them than a tuple in code has, or to be cut off by the text's end.
func (p *listParser) finishBroken() bool {
	g := &p.grid
	if len(g.cells) < 2 || g.ground == 0 || p.hasNegative {
		return false
	}
	at := spaces.skip(p.text, p.at)
	endsEarly := at == len(p.text) || p.text[at] == fence[0]
	isTuple := p.text[g.start] == '(' || p.text[g.start+1] == '('
	isLong := len(g.cells) > 3 && g.ground&^zeroAndOne == 0 || g.rows > 0 && g.widths[0] > 2 && !isTuple
	g.name = nameBefore(p.text, g.start)
	if name := meaningOf(g.name).kind; name == mazeWord {
		if p.hasNames && g.rows < 2 {
			return false
		}
	} else if name == tableWord || p.hasNames || g.roles[noRole] > 0 || !endsEarly && !isLong {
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
	for found := range namesIn(head) {
		word, kind := found.of(head), meaningOf(found.of(head)).kind
		isAssigned := hasAnyPrefix(head[blanks.skip(head, found.end):], "=")
		isFunction := hasAnyPrefix(head[found.end:], "(") && kind != mazeWord && vocabulary[word] == unknownWord
		if isAssigned && name == "" || kind != fillerWord && !isFunction {
			name = word
		}
	}
	return name
}
