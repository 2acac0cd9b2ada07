package paste

import (
	"context"
	"strings"
	"unicode"
)

// blanker blanks out comments, or only their marks. Offsets and lines stay as they are.
type blanker struct {
	editor
	onlyMarks bool
}

func blankComments(ctx context.Context, text string, onlyMarks bool) string {
	first := blanker{editor{text: text}, onlyMarks}
	first.blankCodeComments(ctx)
	second := blanker{editor{text: first.result()}, onlyMarks}
	second.blankMarkedLines(ctx)
	return second.result()
}

// blank takes one line of a comment, which starts with so many bytes of mark.
func (b *blanker) blank(comment span, mark int) {
	if b.onlyMarks {
		comment.end = comment.start + mark
	}
	b.replace(comment, strings.Repeat(" ", comment.end-comment.start))
}

var (
	commentStarts = setOf("/<({#%-")
	beforeComment = setOf(" \t,;([{}])" + lineEndChars)
	blockComments = [][2]string{{"/*", "*/"}, {"<!--", "-->"}, {"(* ", "*)"}, {"{- ", "-}"}}
)

// blankCodeComments finds block comments, and those that run from the middle of a line to its end.
func (b *blanker) blankCodeComments(ctx context.Context) {
	text := b.text
	for at := commentStarts.find(text, 0); at < len(text); at = commentStarts.find(text, max(at+1, b.copied)) {
		if at > 0 && !beforeComment[text[at-1]] {
			continue
		}
		if ctx.Err() != nil {
			return
		}
		if mark := endOfLineMark(text, at); mark > 0 {
			comment := lineFrom(text, at)
			b.blank(comment, mark)
			at = comment.end
			continue
		}
		for _, marks := range blockComments {
			if marks[0][0] == text[at] && strings.HasPrefix(text[at:], marks[0]) {
				b.blankBlock(at, marks[0], marks[1])
				break
			}
		}
	}
}

// blankBlock takes the block comment that opens at an offset. A selection may have cut off its end.
func (b *blanker) blankBlock(at int, opening, closing string) {
	text, start := b.text, at+len(opening)
	body, rest, _ := strings.Cut(text[start:], closing)
	b.blank(span{at, start}, len(opening))
	for line := range lineEnds.fields(text, span{start, start + len(body)}) {
		written := line.of(text)
		margin := len(written) - len(strings.TrimLeft(strings.TrimLeft(written, " \t"), "*"))
		if margin < len(written) && written[margin] != ' ' {
			margin = 0
		}
		b.blank(line, margin)
	}
	end := span{start + len(body), len(text) - len(rest)}
	b.blank(end, end.end-end.start)
}

var (
	slashes = setOf("/!")
	rowEnd  = setOf(`)]}"'`)
)

// endOfLineMark gives the size of the mark at text[at] if it makes the rest of its line a comment, or else 0.
func endOfLineMark(text string, at int) int {
	rest := ahead(text, at)
	switch {
	case strings.HasPrefix(rest, "//"):
		return slashes.skip(rest, 0)
	case rest[0] == '#' && startsWithCode(rest[1:]):
		return len("#")
	case !hasAnyPrefix(rest, "# ", "% ", "-- ") || startsLine(text, at) || followsCell(text, at):
		return 0
	}
	// These marks are also walls and operators, so they need a word after them or the end of a row before them.
	mark, end := strings.IndexByte(rest, ' '), blanks.skipBack(text, at)
	afterComma := text[end-1] == ',' || text[end-1] == ';'
	afterRow := rowEnd.has(text, end-1) || afterComma && rowEnd.has(text, end-2)
	next := blanks.skip(rest, mark)
	if (rest[0] == '#' || afterComma) && (afterRow || startsWithWord(rest[next:])) {
		return mark
	}
	return 0
}

var loneCells = setOf(".#_-*@OBHSEG")

// followsCell reports whether text[at] comes after a symbol that stands alone, as the cells of a spaced row do.
func followsCell(text string, at int) bool {
	cell := separators.skipBack(text, at) - 1
	return cell >= at-len(", #") && loneCells.has(text, cell) && (cell == 0 || separators[text[cell-1]] || lineEnds[text[cell-1]])
}

// startsWithCode reports whether text starts with a list of numbers, an assignment or a call.
func startsWithCode(text string) bool {
	if openers.has(text, 0) {
		return digits.has(text, 1)
	}
	return smallLetters.has(text, 0) &&
		(hasAnyPrefix(text[nameChars.skip(text, 0):], " = ", "=[", "=(", "={") || strings.HasPrefix(text[qualifiedNameEnd(text, 0):], "("))
}

// startsWithWord reports whether text starts as no row with spaces in it does: with a letter and a small letter, three
// letters, or a letter of a script that has no capitals.
func startsWithWord(text string) bool {
	count := 0
	for _, char := range text {
		if !unicode.IsLetter(char) {
			break
		}
		if count++; count == 3 || count == 2 && unicode.IsLower(char) || !unicode.IsLower(char) && !unicode.IsUpper(char) {
			return true
		}
	}
	return false
}

// holdsProse reports whether the start of a line has a word or a bracket.
func holdsProse(line string) bool {
	line = ahead(line, 0)
	for at := range line {
		if openers[line[at]] || closers[line[at]] || startsWithWord(line[at:]) {
			return true
		}
	}
	return false
}

var (
	markChars     = setOf("#*%-;")
	headingNumber = setOf(digitChars + ". ")
)

// markOf gives the mark that starts a line, if it may be a comment's. Each could also be the first cells of a row.
func markOf(line string) string {
	start := blanks.skip(line, 0)
	end := markChars.skip(line, start)
	if end == start || end < len(line) && !blanks[line[end]] {
		return ""
	}
	switch mark := line[start:end]; mark {
	case "#", "*", "%", "%%", "--", ";", ";;":
		return mark
	case "##", "###", "####", "#####", "######": // a heading
		title := ahead(line, headingNumber.skip(line, end))
		if _, second, _ := strings.Cut(title, " "); startsWithWord(title) || letters.has(title, 0) && startsWithWord(second) {
			return mark
		}
	}
	return ""
}

// blankMarkedLines finds the runs of lines that start with one mark. A run is a comment if it holds prose, or an
// empty line among others. Where it is part of a picture, only its lines of prose are.
func (b *blanker) blankMarkedLines(ctx context.Context) {
	text, above := b.text, ""
	for at := 0; at < len(text) && ctx.Err() == nil; {
		line := lineFrom(text, at)
		mark := markOf(line.of(text))
		if mark == "" {
			at, above = line.end+1, line.of(text)
			continue
		}
		run := markedRunAt(text, line, mark, above)
		isComment := (run.hasProse || run.hasEmpty && run.hasFilled) && !run.isFrame() && !mayGoWith(above, mark) && !mayGoWith(run.below, mark)
		for line := range lineEnds.fields(text, run.span) {
			written := line.of(text)
			isLive := !isComment && (!holdsProse(written) || continuesRows(written, above))
			if !isLive && (line.end < run.end || !opensList(written, run.below)) {
				b.blank(line, blanks.skip(written, 0)+len(mark))
			}
			above = written
		}
		at = run.end + 1
	}
}

// markedRun is consecutive lines that start with one mark.
type markedRun struct {
	span
	below                         string // the line after it
	hasProse, hasEmpty, hasFilled bool
	rows, closedRows, doubledRows int // its spaced rows, those that end with the mark, and those that start with it twice
}

func markedRunAt(text string, line span, mark, above string) markedRun {
	run := markedRun{span: line}
	for ; markOf(line.of(text)) == mark; line = lineFrom(text, min(line.end+1, len(text))) {
		written := line.of(text)
		content := strings.TrimSpace(strings.TrimSpace(written)[len(mark):])
		run.hasEmpty, run.hasFilled = run.hasEmpty || content == "", run.hasFilled || content != ""
		if holdsProse(written) {
			run.hasProse = run.hasProse || !continuesRows(written, above)
		} else if r := measure(written); r.isClean() && r.words > 1 && (r.isSpaced() || !continuesRows(written, above)) {
			run.rows++
			if strings.HasSuffix(content, mark) {
				run.closedRows++
			}
			if strings.HasPrefix(strings.TrimSpace(written), mark+" "+mark) {
				run.doubledRows++
			}
		}
		if run.end, above = line.end, written; strings.HasPrefix(text[line.end:], fence) {
			return run
		}
	}
	run.below = line.of(text)
	return run
}

// isFrame reports whether the marks are the left wall of a picture that has a right wall, and no other left one.
func (r markedRun) isFrame() bool {
	return r.closedRows >= r.rows-r.rows/4 && r.doubledRows < r.closedRows
}

// mayGoWith reports whether a line is a row of a picture in which lines that start with a mark and a space are rows too.
func mayGoWith(line, mark string) bool {
	r := measure(line)
	return r.isClean() && (r.words > 1 || r.cells == len(mark) && r.cells > 1 && !r.isWord)
}

func isSpacedRow(line string) bool {
	r := measure(line)
	return r.words > 1 && r.isClean()
}

// continuesRows reports whether a line starts with a row like the one above it, as in "# . . thanks".
func continuesRows(line, above string) bool {
	if !isSpacedRow(above) {
		return false
	}
	missing := measure(above).words
	for word := range separators.fields(line, all(line)) {
		if r := measure(word.of(line)); missing == 0 || r.cells > 1 || !r.isClean() || r.set.has(inCode) {
			break
		}
		missing--
	}
	return missing == 0
}

// opensList reports whether a line leaves a list open for the line below, as a bullet that holds its first row does.
func opensList(line, below string) bool {
	below = ahead(below, blanks.skip(below, 0))
	if !quotes.has(below, 0) && !openers.has(below, constructorSize(below)) {
		return false
	}
	depth := 0
	for at := range len(line) {
		if openers[line[at]] {
			depth++
		} else if closers[line[at]] {
			depth = max(0, depth-1)
		}
	}
	return depth > 0
}
