package maze

import "strings"

// listParser reads bracketed lists of cells, in the syntax of any language, onto a sheet.
type listParser struct {
	text    string
	at      int
	sheet   *sheet
	lastRow int    // where the latest row opens
	rowType string // the word before the first row, such as intArrayOf
	inList  bool   // the rows have a bracket around them all
	inRow   bool   // that row has not closed
	bits    int    // how many cells are 0 or 1
}

var (
	listSeparators = setOf(" \t\n,;" + softBreak)
	stackGaps      = setOf(" \t\n,;-" + softBreak) // YAML puts a dash before each row
	tokenEnds      = setOf(" \t\n,;()[]{}\"'/" + softBreak + fence)
	typeChars      = setOf(letterChars + digitChars + "_.!<>&@:")
)

// nested reads a list of rows from its opening bracket, and reports whether it is well formed.
func (p *listParser) nested() bool {
	p.at, p.inList = p.at+1, true
	for {
		name, ok := p.skipToRow()
		switch {
		case !ok:
			return false
		case closers[p.text[p.at]]:
			p.at++
			return p.sheet.rows > 0
		case p.sheet.rows == 0:
			p.rowType = name
		}
		if !p.row() {
			return false
		}
	}
}

// stacked reads rows with no bracket around them all, as a loop prints them. Two cells make a coordinate, not a row.
func (p *listParser) stacked() bool {
	for p.row() {
		next := stackGaps.skip(p.text, p.at)
		if isPairAt(p.text, next) || next == p.at && p.sheet.widths[0] < 3 || p.bits == 0 && p.sheet.stranger != "" {
			return true // a coordinate, or code such as maze[i][j]
		}
		if !openers.has(p.text, next) || strings.Count(p.text[p.at:next], "\n") > 1 {
			return true
		}
		p.at = next
	}
	return false
}

// skipToRow passes commas, comments and the names of types, up to the next bracket.
func (p *listParser) skipToRow() (name string, ok bool) {
	for p.at < len(p.text) {
		char := p.text[p.at]
		switch {
		case spaces[char], listSeparators[char] && name == "":
			p.at++
		case p.skipComment(name == ""), p.skipArrayType():
		case openers[char], closers[char] && name == "":
			return name, true
		case letters[char] || char == '&' || char == '@':
			name = p.text[p.at:typeChars.skip(p.text, p.at)]
			if strings.HasSuffix(name, ":") {
				return name, false
			}
			p.at += len(name)
		default:
			return name, false
		}
	}
	return name, false
}

// skipArrayType passes the [] or [4] of []int{…} and new int[4]{…}.
func (p *listParser) skipArrayType() bool {
	if p.text[p.at] != '[' {
		return false
	}
	end := digits.skip(p.text, p.at+1)
	if !strings.HasPrefix(p.text[end:], "]") {
		return false
	}
	next := blanks.skip(p.text, end+1)
	if !letters.has(p.text, end+1) && !hasAnyPrefix(p.text[next:], "{", "[]") {
		return false
	}
	p.at = next
	return true
}

// skipComment passes a comment. Among cells, # and - may be cells themselves, and in prose #499 is a number.
func (p *listParser) skipComment(anyStyle bool) bool {
	rest := p.text[p.at:]
	switch {
	case strings.HasPrefix(rest, "/*"):
		end := strings.Index(ahead(rest, 2, 512), "*/")
		if end < 0 {
			return false
		}
		p.at += end + len("/**/")
	case strings.HasPrefix(rest, "//"), anyStyle && hasAnyPrefix(rest, "#", "--", "%") &&
		listSeparators.has(p.text, p.at-1) && !digits.has(rest, 1) && !strings.HasPrefix(rest, "#,"):
		p.at = lineEnds.find(p.text, p.at)
	default:
		return false
	}
	return true
}

// row reads one flat list from its opening bracket. It may be wrapped, as in array([0, 1]).
func (p *listParser) row() bool {
	p.lastRow, p.inRow = p.at, true
	wrapped := strings.HasPrefix(p.text[p.at:], "([")
	if p.at++; wrapped {
		p.at++
	}
	if !p.cells() {
		return false
	}
	if p.at++; wrapped {
		if !closers.has(p.text, p.at) {
			return false
		}
		p.at++
	}
	p.sheet.endRow()
	p.inRow = false
	return true
}

// cells reads up to a closing bracket.
func (p *listParser) cells() bool {
	afterComma := true
	for p.at < len(p.text) {
		char := p.text[p.at]
		switch {
		case char|1 == '1' && tokenEnds.has(p.text, p.at+1):
			p.sheet.add(symbolIDs[char], "")
			p.at, p.bits, afterComma = p.at+1, p.bits+1, false
		case !afterComma && (char == ',' || char == ';' && p.inList && p.rowType == ""): // F# parts cells with ;, but vec![0; 5] repeats one
			p.at, afterComma = p.at+1, true
		case spaces[char]:
			p.at++
		case closers[char]:
			return true
		case p.skipComment(p.bits > 0 && p.bits == len(p.sheet.cells) && !strings.ContainsAny(p.restOfLine(), ")]}")):
		case p.cell():
			afterComma = false
		default:
			return false
		}
	}
	return false
}

func (p *listParser) restOfLine() string {
	line, _, _ := strings.Cut(ahead(p.text, p.at, 80), "\n")
	return line
}

// cell reads a bare token or a quoted string.
func (p *listParser) cell() bool {
	start, end := p.at, tokenEnds.find(p.text, p.at)
	token := p.text[start:end]
	quoted := quotes[p.text[start]] && token == ""
	if quoted {
		size := strings.IndexByte(ahead(p.text, start+1, 4*MaxSide+1), p.text[start])
		if size < 0 {
			return false
		}
		token, end = p.text[start+1:start+1+size], start+size+2
	}
	if token == "" || strings.Contains(token, "\n") {
		return false
	}
	p.at = end
	char, size := runeAt(token, 0)
	switch {
	case char|1 == '1' && (size == len(token) || token[1] == '.' && strings.Trim(token[2:], "0e+") == ""):
		p.sheet.add(idOf(char), token)
		p.bits++
	case size == len(token):
		p.sheet.add(idOf(char), token)
	case quoted && p.sheet.rowWidth() == 0 && closers.has(p.text, end): // a whole row, as in list("B..#")
		p.sheet.addEach(token)
	default:
		p.sheet.add(0, token)
	}
	return true
}
