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
