package paste

import (
	"context"
	"iter"
	"strings"
	"unicode/utf8"
)

// row is a line, or a part of one, measured as a row of a picture.
type row struct {
	span
	tally
	cells, words, longWords int  // characters, runs of them between separators, and runs of more than one
	isWord                  bool // it is spelled as a word, and holds what words do
}

func measure(text string) (r row) {
	var cells, words, longWords, inWord int
	for at, char := range text {
		if char < utf8.RuneSelf && separators[char] {
			inWord = 0
			continue
		}
		if s := symbolOf(char); !r.knows(s) {
			_, size := utf8.DecodeRuneInString(text[at:])
			if r.count(s, text[at:at+size]); r.severalUnknown && cells > reach {
				break // prose
			}
		}
		if cells, inWord = cells+1, inWord+1; inWord == 1 {
			words++
		} else if inWord == 2 {
			longWords++
		}
	}
	r.cells, r.words, r.longWords = cells, words, longWords
	r.isWord = words == 1 && !r.severalUnknown && r.holdsWhatWordsDo() && (isSpelledAsWord(text) || strings.HasPrefix(text, "!!"))
	return r
}

var oAndW = groundOf("OW")

// holdsWhatWordsDo reports whether there are two balls or holes ("test"), a mark with a small o or w ("so"), or
// an unknown symbol with no wall ("ok").
func (r *row) holdsWhatWordsDo() bool {
	hasSmallOOrW := r.set.has(inProse) && r.set.has(oAndW) && !r.set.has(groundOf("X"))
	return r.balls() > 1 || r.holes() > 1 || r.hasMark() && hasSmallOOrW || !r.isClean() && !r.set.has(walls)
}

func (r *row) isSpaced() bool { return r.longWords == 0 }

// isPlain reports whether r is all symbols, and no word or line of signs.
func (r *row) isPlain(text string) bool {
	return r.isClean() && !r.isWord && !isLineOfSigns(r.of(text))
}

// mayBeRow reports whether r is made of symbols, or has walls or floor and one kind of slip.
func (r *row) mayBeRow() bool {
	return r.cells > 0 && (r.isClean() || r.set.has(anyGround) && !r.severalUnknown)
}

var rowMargin = setOf(separatorChars + "/")

// rowAt measures a span of text, less the separators at its ends.
func rowAt(text string, part span) row {
	part.start = rowMargin.skip(text[:part.end], part.start)
	part.end = part.start + rowMargin.skipBack(part.of(text), part.end-part.start)
	r := measure(part.of(text))
	r.span = part
	return r
}

// parting is what parts the rows of a picture. Each gets the text that those before it have left.
type parting uint8

const (
	byLines parting = iota
	bySlashes
	bySpaces
)

var (
	lineAndSlash = setOf(lineEndChars + "/")
	wordEnds     = setOf(" \t\"'`([{}])/" + lineEndChars)
)

// rowsIn yields what may be rows within a span of text, in order.
func rowsIn(ctx context.Context, text string, within span, by parting) iter.Seq[row] {
	if by == bySpaces {
		return wordsIn(ctx, text, within)
	}
	return func(yield func(row) bool) {
		ends := lineEnds
		if by == bySlashes {
			ends = lineAndSlash
		}
		for part := range ends.fields(text, within) {
			// What a cell or a list has cut off is not whole.
			isWhole := (part.start == 0 || ends[text[part.start-1]]) && (part.end == len(text) || ends[text[part.end]])
			if !isWhole || by == bySlashes && !strings.HasSuffix(text[:part.start], "/") && !strings.HasPrefix(text[part.end:], "/") {
				continue
			}
			r := rowAt(text, lessPrintedBrackets(text, part))
			if ctx.Err() != nil || r.isWholeRow(text) && !yield(r) {
				return
			}
		}
	}
}

// isWholeRow reports whether a line, or what lies between slashes, may be a row with no other text.
func (r *row) isWholeRow(text string) bool {
	if r.isClean() && !r.set.has(inProse|inCode) {
		return r.cells > 0
	}
	return r.mayBeRow() && !strings.Contains(r.of(text), "/") && (r.words == 1 || !isSentence(ahead(r.of(text), 0)))
}

var printedCells = setOf("01, ")

// lessPrintedBrackets gives the inside of a line such as [0, 0, 1], as a loop prints a row. Any other line stays whole.
func lessPrintedBrackets(text string, line span) span {
	start := blanks.skip(text[:line.end], line.start)
	if start == line.end || text[start] != '[' {
		return line
	}
	end := max(start, separators.skipBack(text, line.end)-1)
	head := ahead(text[:end], min(start+1, end))
	if cells := head[:printedCells.skip(head, 0)]; text[end] != ']' || strings.Count(cells, "0")+strings.Count(cells, "1") < 3 {
		return line
	}
	return span{start + 1, end}
}

// wordsIn yields what may be rows within lines: each word of several cells, and each run of single cells.
func wordsIn(ctx context.Context, text string, within span) iter.Seq[row] {
	return func(yield func(row) bool) {
		var run span // of single cells
		offerRun := func() bool {
			r := rowAt(text, run)
			run = span{}
			return !r.mayBeRow() || yield(r)
		}
		for word := range wordEnds.fields(text, within) {
			r := rowAt(text, word)
			isCell := r.cells <= 1 && r.isClean() && !r.set.has(inCode)
			if isCell && run.end > 0 && blanks.skip(text, run.end) == word.start {
				run.end = word.end
				continue
			}
			if ctx.Err() != nil || run.end > 0 && !offerRun() {
				return
			}
			if isCell {
				run = word
			} else if r.mayBeRow() && !yield(r) {
				return
			}
		}
		if run.end > 0 {
			offerRun()
		}
	}
}
