package paste

import (
	"context"
	"strings"
)

// splitComments gives text twice, at its own length: with its comments blanked out, and with only their marks blanked.
func splitComments(ctx context.Context, text string) (live, opened string) {
	b := blanker{text: text}
	blankMarkedLines(ctx, &b)
	blankOtherComments(ctx, &b)
	if b.live == nil {
		return text, text
	}
	return string(b.live), string(b.opened)
}

// blanker blanks out comments in two copies of a text, which it makes at the first comment.
type blanker struct {
	text         string
	live, opened []byte
}

func (b *blanker) blank(comment span, marks ...span) {
	if b.live == nil {
		b.live, b.opened = []byte(b.text), []byte(b.text)
	}
	for at := comment.start; at < comment.end; at++ {
		if !lineEnds[b.text[at]] {
			b.live[at] = ' '
		}
	}
	for _, mark := range marks {
		for at := mark.start; at < mark.end; at++ {
			b.opened[at] = ' '
		}
	}
}

func lineFrom(text string, start int) span { return span{start, lineEnds.find(text, start)} }

// lineBefore gives the line before the one that starts at text[start], or an empty span.
func lineBefore(text string, start int) span {
	end := max(0, start-1)
	return span{lineEnds.findBack(text, end), end}
}

// lineMark gives the mark that may make a line a comment, or an empty span. Markdown's headings and Discord's small
// print count as comments. Each of these marks could also be the first cells of a row.
func lineMark(text string, line span) span {
	start := blanks.skip(text, line.start)
	rest := text[start:line.end]
	size := len(rest) - len(strings.TrimLeft(rest, "#*%-;"))
	mark, after := rest[:size], rest[size:]
	isMark := false
	switch {
	case mark == "*" && hasAnyPrefix(after, "/"):
		isMark = true
	case mark == "#" && !hasAnyPrefix(after, " ", "\t"): // #maze = ...
		isMark = after == "" || openers.has(after, 0) || isProse(after[:letters.skip(after, 0)])
	case mark == "#", mark == "*", mark == "%", mark == "%%", mark == "--", mark == ";", mark == ";;":
		isMark = after == "" || blanks.has(after, 0)
	case mark == "-#", mark != "" && strings.Trim(mark, "#") == "":
		next := measure(firstWord(after))
		isNextRow := next.isRow() && next.cells == size && next.ground != 0 && next.ground&zeroAndOne == 0 && !next.couldBeWord()
		isMark = blanks.has(after, 0) && holdsProse(after) && !isNextRow
	}
	if !isMark {
		size = 0
	}
	return span{start, start + size}
}

func firstWord(text string) string {
	start := blanks.skip(text, 0)
	return text[start:separators.find(text, start)]
}

// blankMarkedLines finds the runs of lines that start with the same mark. A run is a comment if it holds a word,
// a bracket or a blank line among others. Rows at its ends stay rows if a picture goes on from them.
func blankMarkedLines(ctx context.Context, b *blanker) {
	text := b.text
	for at := 0; at < len(text) && ctx.Err() == nil; {
		first := lineFrom(text, at)
		mark := lineMark(text, first).of(text)
		if at = first.end + 1; mark == "" {
			continue
		}
		run, prose, blank, filled := first, false, false, false
		for line := first; lineMark(text, line).of(text) == mark && ctx.Err() == nil; line = lineFrom(text, min(line.end+1, len(text))) {
			body := strings.TrimSpace(text[lineMark(text, line).end:line.end])
			prose = prose || holdsProse(body) || body == "/"
			blank, filled = blank || body == "", filled || body != ""
			run.end = line.end
		}
		if at = run.end + 1; !prose && (!blank || !filled) {
			continue
		}
		for above := lineBefore(text, run.start); run.start < run.end && continuesPicture(text, above, lineFrom(text, run.start)); {
			above = lineFrom(text, run.start)
			run.start = above.end + 1
		}
		for run.start < run.end && run.end < len(text) && continuesPicture(text, lineFrom(text, run.end+1), lineBefore(text, run.end+1)) {
			run.end = lineBefore(text, run.end+1).start - 1
		}
		for start := run.start; start < run.end && ctx.Err() == nil; {
			line := lineFrom(text, start)
			b.blank(line, lineMark(text, line))
			start = line.end + 1
		}
	}
}

// continuesPicture reports whether a marked line starts with one more row like that on the line beside it.
func continuesPicture(text string, beside, marked span) bool {
	row, mark := stripOf(text, beside), lineMark(text, marked).of(text)
	if isHeading := len(mark) > 1 && mark != "--"; isHeading || !row.isRow() {
		return false
	}
	for first := range strips(text, marked) {
		return first.startsLine && first.cells > 1 && (first.endsLine || first.cells == row.cells)
	}
	return false
}

// blockComments gives the closing mark for each opening one.
var blockComments = [][2]string{{"/*", "*/"}, {"<!--", "-->"}, {"(* ", "*)"}, {"{- ", "-}"}}

var (
	commentStarts = setOf("/<({#%-")
	codeEnds      = setOf(",;([{}])")
	slashes       = setOf("/!")
	stars         = setOf("*")
)

// blankOtherComments finds block comments, and those that run from the middle of a line to its end.
func blankOtherComments(ctx context.Context, b *blanker) {
	text := b.text
	for at := commentStarts.find(text, 0); at < len(text); at = commentStarts.find(text, at+1) {
		if at > 0 && !spaces[text[at-1]] && !lineEnds[text[at-1]] && !codeEnds[text[at-1]] {
			continue
		}
		if ctx.Err() != nil {
			return
		}
		if size := trailingMarkSize(text, at); size > 0 {
			end := lineEnds.find(text, at)
			b.blank(span{at, end}, span{at, at + size})
			at = end
			continue
		}
		for _, marks := range blockComments {
			if strings.HasPrefix(text[at:], marks[0]) {
				at = blankBlock(b, at, marks[0], marks[1]) - 1
				break
			}
		}
	}
}

// blankBlock blanks the block comment that opens at start, and gives its end. A selection may have cut off its closing mark.
func blankBlock(b *blanker, start int, opening, closing string) int {
	body := start + len(opening)
	closed := span{len(b.text), len(b.text)}
	if size := strings.Index(b.text[body:], closing); size >= 0 {
		closed = span{body + size, body + size + len(closing)}
	}
	b.blank(span{start, closed.end}, span{start, stars.skip(b.text, body)}, span{stars.skipBack(b.text, closed.start), closed.end})
	return closed.end
}

// trailingMarkSize gives the size of the mark at text[at] if it makes the rest of its line a comment, or else 0.
func trailingMarkSize(text string, at int) int {
	rest := text[at:]
	if strings.HasPrefix(rest, "//") {
		return slashes.skip(rest, 0)
	}
	if !hasAnyPrefix(rest, "# ", "% ", "-- ") {
		return 0
	}
	// These marks are also walls and operators, so they need a word after them or the end of a row before them.
	size := strings.IndexByte(rest, ' ')
	next := firstWord(ahead(rest, size))
	code := strings.TrimRight(behind(text, at), " \t")
	value := strings.TrimRight(code, ",;")
	afterRow := closers.has(value, len(value)-1) || strings.HasSuffix(code, `",`)
	isWord := isProse(next[:nameEnd(next, 0)])
	afterStatement := value != code || openers.has(code, len(code)-1)
	if (isWord || afterRow) && (rest[0] == '#' || afterStatement) {
		return size
	}
	return 0
}
