package paste

import (
	"context"
	"regexp"
	"strings"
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

const word = `\pL\p{Ll}|\pL{3}|\p{Lo}` // what no row with a space in it has

var (
	commentStarts = setOf("/<({#%-")
	beforeComment = setOf(" \t,;([{}])" + lineEndChars)
	// These are comments wherever they stand: //, and # straight before code.
	lineComment = regexp.MustCompile(`^(?://[/!]*|#\B[\[({]\d|#[a-z]\w*(?: = |=[\[({]|[\w.]*\())`)
	// These marks are also walls and operators, so they need a word after them or the end of a row before them.
	trailingComment = regexp.MustCompile(`^(#|%|--) +(` + word + `)?`)
	rowEnd          = setOf(`)]}"'`)
	blockComments   = [][2]string{{"/*", "*/"}, {"<!--", "-->"}, {"(* ", "*)"}, {"{- ", "-}"}}
	blockMargin     = regexp.MustCompile(`^[ \t]*\*+(?: |$)`)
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
			if body, opens := strings.CutPrefix(text[at:], marks[0]); opens {
				body, rest, _ := strings.Cut(body, marks[1]) // a selection may have cut off its end
				start := at + len(marks[0])
				b.blank(span{at, start}, len(marks[0]))
				for line := range lineEnds.fields(text, span{start, start + len(body)}) {
					if ctx.Err() != nil {
						return
					}
					b.blank(line, len(blockMargin.FindString(line.of(text))))
				}
				closing := span{start + len(body), len(text) - len(rest)}
				b.blank(closing, closing.end-closing.start)
				break
			}
		}
	}
}

// endOfLineMark gives the size of the mark at text[at] if it makes the rest of its line a comment, or else 0.
func endOfLineMark(text string, at int) int {
	if match := lineComment.FindString(ahead(text, at)); match != "" {
		return max(1, len(match)-len(strings.TrimLeft(match, "/!")))
	}
	end := blanks.skipBack(text, at)
	match := trailingComment.FindStringSubmatch(ahead(text, at))
	if match == nil || end == 0 || lineEnds[text[end-1]] {
		return 0
	}
	afterComma := text[end-1] == ',' || text[end-1] == ';'
	afterRow := rowEnd.has(text, end-1) || afterComma && rowEnd.has(text, end-2)
	if (match[2] != "" || afterRow) && (match[1] == "#" || afterComma) {
		return len(match[1])
	}
	return 0
}

var (
	// Each of these could also be the first cells of a row. -# is Discord's small print, and ## a heading.
	lineMark       = regexp.MustCompile(`^(?:(#|\*|%%?|--|;;?|-#)(?:[ \t]|$)|(#{2,6}) +[\d. ]*(?:\pL+ )?(?:` + word + `))`)
	holdsProse     = regexp.MustCompile(word + `|[()\[\]{}]`)
	opensWithCells = regexp.MustCompile(`^\s*\S\s+[^\s=]\s`)
)

func markOf(line string) string {
	if match := lineMark.FindStringSubmatch(ahead(line, blanks.skip(line, 0))); match != nil {
		return match[1] + match[2]
	}
	return ""
}

// blankMarkedLines finds the runs of lines that start with one mark. A run is a comment if it holds a word, a bracket
// or an empty line among others. Where it touches a picture, only its lines of prose are.
func (b *blanker) blankMarkedLines(ctx context.Context) {
	text, above := b.text, ""
	for at := 0; at < len(text) && ctx.Err() == nil; {
		run := lineFrom(text, at)
		if mark := markOf(run.of(text)); mark != "" {
			hasProse, hasEmpty, hasFilled := false, false, false
			next := run
			for ; markOf(next.of(text)) == mark && ctx.Err() == nil; next = lineFrom(text, min(next.end+1, len(text))) {
				isEmpty := strings.TrimSpace(next.of(text)) == mark
				hasEmpty, hasFilled = hasEmpty || isEmpty, hasFilled || !isEmpty
				hasProse = hasProse || holdsProse.MatchString(ahead(next.of(text), 0))
				run.end = next.end
			}
			isComment := (hasProse || hasEmpty && hasFilled) && !isRowWithGaps(above) && !isRowWithGaps(next.of(text))
			for line := range lineEnds.fields(text, run) {
				head := ahead(line.of(text), 0)
				if ctx.Err() == nil && (isComment || holdsProse.MatchString(head) && !opensWithCells.MatchString(head)) {
					b.blank(line, blanks.skip(line.of(text), 0)+len(mark))
				}
			}
		}
		at, above = run.end+1, run.of(text)
	}
}

func isRowWithGaps(line string) bool {
	t := measure(line)
	return t.words > 1 && t.isClean()
}
