package paste

import (
	"context"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"
)

// row is a line, or a part of one, measured as a row of a picture.
type row struct {
	span
	tally
	cells, words, longWords int  // characters, runs of them between separators, and runs of more than one
	isWord                  bool // it is spelled as a word, and holds what words do
	startsLine, endsLine    bool
	line                    span
}

var (
	spelledAsWord = regexp.MustCompile(`^\.*\pL{2,}[.!?:]*$`)
	oAndW         = groundOf("OW")
)

func measure(text string) (r row) {
	var cells, words, longWords, inWord int
	for at, char := range text {
		if char < utf8.RuneSelf && separators[char] {
			inWord = 0
			continue
		}
		if s := symbolOf(char); !r.knows(s) {
			_, size := utf8.DecodeRuneInString(text[at:])
			r.count(s, text[at:at+size])
		}
		if cells, inWord = cells+1, inWord+1; inWord == 1 {
			words++
		} else if inWord == 2 {
			longWords++
		}
	}
	r.cells, r.words, r.longWords = cells, words, longWords
	r.isWord = !r.severalUnknown && r.holdsWhatWordsDo() && spelledAsWord.MatchString(ahead(text, 0))
	return r
}

// holdsWhatWordsDo reports whether there are two balls or holes ("test"), a mark with a small o or w ("so"), or
// an unknown symbol with no wall ("ok").
func (r *row) holdsWhatWordsDo() bool {
	return r.balls() > 1 || r.holes() > 1 || r.hasMark() && r.set.has(inProse) && r.set.has(oAndW) && !r.set.has(groundOf("X")) || !r.isClean() && !r.set.has(walls)
}

func (r *row) isSpaced() bool    { return r.longWords == 0 }
func (r *row) isWholeLine() bool { return r.startsLine && r.endsLine }

// mayBeRow reports whether r is made of symbols, or has walls or floor and one kind of slip.
func (r *row) mayBeRow() bool {
	return r.cells > 0 && (r.isClean() || r.set.has(anyGround) && !r.severalUnknown)
}

// rowAt measures a part of a line, less the separators at its ends.
func rowAt(text string, part, line span) row {
	part.start = separators.skip(text[:part.end], part.start)
	part.end = part.start + separators.skipBack(part.of(text), part.end-part.start)
	r := measure(part.of(text))
	r.span, r.line = part, line
	if r.cells > 0 { // else a line of separators would be passed again for each of its parts
		r.startsLine, r.endsLine = separators.skipBack(text, part.start) <= line.start, separators.skip(text, part.end) >= line.end
	}
	return r
}

var (
	// twoNumbers matches a size line, or a cell.
	twoNumbers = regexp.MustCompile(`^(0|[1-9]\d*)(?:[ \t,]+| ?[x×] ?)(0|[1-9]\d*)$`)
	// A line with gaps is no row if it has a word, a label, or a bracket at an end.
	sentence   = regexp.MustCompile(`\b[A-Za-z][a-uwyz]|\pL ?[=:]|^[(\[{]|[)\]}]$`)
	printedRow = regexp.MustCompile(`^\s*\[[01](?:,? ?[01]){2}`)
)

// rowsIn yields a line whole if it may be a row, and else the parts of it that may be.
func rowsIn(ctx context.Context, text string, line span) iter.Seq[row] {
	content := line
	if written := strings.TrimRight(line.of(text), " ,"); strings.HasSuffix(written, "]") && printedRow.MatchString(ahead(written, 0)) {
		content = span{line.start + strings.IndexByte(written, '[') + 1, line.start + len(written) - 1}
	}
	whole := rowAt(text, content, content)
	whole.line = line
	isPlain := whole.words == 1 || whole.isClean() && !whole.set.has(inProse|inCode)
	if whole.mayBeRow() && (isPlain || !sentence.MatchString(ahead(whole.of(text), 0))) {
		return func(yield func(row) bool) { yield(whole) }
	}
	return partsOf(ctx, text, line, 2)
}

var (
	partEnds = setOf(" \t\"'`([{}])")
	bold     = regexp.MustCompile(`\*\*[^*\n]*\pL\p{Ll}[^*\n]*\*\*$`)
	// A picture may follow a name without a gap. A route may hold v, = and :.
	attachedName = regexp.MustCompile(`^[A-Za-uw-z][a-z]{2,}[:=]`)
)

// partsOf yields the rows within a line that have at least the fewest cells:
// each word of several cells, and each run of single cells.
func partsOf(ctx context.Context, text string, line span, fewest int) iter.Seq[row] {
	return func(yield func(row) bool) {
		offer := func(part span) bool {
			r := rowAt(text, part, line)
			isBold := !r.startsLine && strings.HasSuffix(r.of(text), "**") && bold.MatchString(behind(text, r.end))
			return r.cells < fewest || !r.mayBeRow() || isBold || yield(r)
		}
		run, isCells := span{line.start, line.start}, false
		for word := range partEnds.fields(text, line) {
			word.start += len(attachedName.FindString(word.of(text)))
			m := measure(word.of(text))
			isCell := m.cells <= 1 && !m.set.has(inCode) && (m.isClean() || blanks.skipBack(text, word.start) <= line.start)
			if isCells && isCell && blanks.skip(text, run.end) == word.start {
				run.end = word.end
				continue
			}
			if ctx.Err() != nil || !offer(run) {
				return
			}
			run, isCells = word, isCell
		}
		offer(run)
	}
}
