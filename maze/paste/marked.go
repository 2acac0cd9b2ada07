package paste

import (
	"context"
	"strings"
)

// A line that starts with #, * or -- may be a comment, a bullet or a heading, and may as well be a row of a picture.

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
		run.end, above = line.end, written
		if strings.HasPrefix(text[line.end:], fence) {
			return run
		}
	}
	run.below = line.of(text)
	return run
}

// isFrame reports whether the marks are the left wall of a picture: its rows end with the mark too, but for a few that
// have chat after them, and it has no second left wall.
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
