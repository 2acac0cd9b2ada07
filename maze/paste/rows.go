package paste

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tally is what a stretch of text holds, if it is read as a row of a picture.
type tally struct {
	words, cells          int // runs of characters between separators, and those characters
	ground                ground
	balls, holes          int
	marks                 int
	smallMarks            int // balls and holes that prose is full of: small letters, and !
	letters, smallLetters int
	routeSigns            int  // cells that code is full of, such as = and >
	unknowns              int  // how many different characters are no symbol, up to 2
	emoji                 bool // it has a character outside ASCII
}

func measure(text string) (t tally) {
	if strings.HasPrefix(text, "0x") {
		t.unknowns = 2 // a number in hexadecimal
	}
	var unknown rune
	inWord := false
	for _, char := range text {
		isASCII := char < utf8.RuneSelf
		if isASCII && separators[char] {
			inWord = false
			continue
		}
		if t.cells++; !inWord {
			t.words, inWord = t.words+1, true
		}
		t.emoji = t.emoji || !isASCII
		s := symbolOf(char)
		if isASCII && letters[char] || s == unknownSymbol && unicode.IsLetter(char) {
			t.letters++
		}
		if isASCII && smallLetters[char] && s.role() != routeRole {
			t.smallLetters++
		}
		switch r := s.role(); {
		case r == noRole && char != unknown:
			unknown, t.unknowns = char, min(t.unknowns+1, 2)
		case r == routeRole && isASCII:
			t.routeSigns++
		case r >= ballRole:
			t.addMark(r, isASCII && (smallLetters[char] || char == '!'))
		default:
			t.ground |= s.ground()
		}
	}
	return t
}

func (t *tally) addMark(r role, isSmall bool) {
	if r != holeRole {
		t.balls++
	}
	if r != ballRole {
		t.holes++
	}
	if t.marks++; isSmall {
		t.smallMarks++
	}
}

// plus gives the tally of two stretches together.
func (t tally) plus(u tally) tally {
	return tally{
		words: t.words + u.words, cells: t.cells + u.cells, ground: t.ground | u.ground, balls: t.balls + u.balls, holes: t.holes + u.holes,
		marks: t.marks + u.marks, smallMarks: t.smallMarks + u.smallMarks, letters: t.letters + u.letters, smallLetters: t.smallLetters + u.smallLetters,
		routeSigns: t.routeSigns + u.routeSigns,
		unknowns:   max(t.unknowns, u.unknowns), emoji: t.emoji || u.emoji,
	}
}

// isWord reports whether letters hold two balls or two holes, as "test" does.
func (t tally) isWord() bool {
	return (t.smallMarks > 0 && t.letters > 1 || t.letters > 2 && t.letters >= t.cells-1) && (t.balls > 1 || t.holes > 1)
}

// isCode reports whether digits are mixed with route signs, as in "== 0".
func (t tally) isCode() bool { return t.routeSigns > 0 && t.ground&zeroAndOne != 0 }

// isRow reports whether the text is made of symbols.
func (t tally) isRow() bool { return t.cells > 0 && t.unknowns == 0 && !t.isCode() && !t.isWord() }

// isNearRow reports whether the text is a row, or one of walls or floor with a slip in it.
func (t tally) isNearRow() bool {
	return t.isRow() || t.ground != 0 && t.unknowns <= 1 && !t.isWord() && !t.couldBeWord()
}

// couldBeWord reports whether the text is letters but for one sign at most, as "So" and "how?" are, and not just walls and floor.
func (t tally) couldBeWord() bool {
	return t.words == 1 && t.letters > 1 && t.letters >= t.cells-1 && (t.smallLetters > 0 && t.marks > 0 || t.unknowns > 0 && t.ground&^groundOf("O.") == 0)
}

// hasClearMark reports whether the text has a ball or hole that prose would not have by chance.
func (t tally) hasClearMark() bool { return t.marks > t.smallMarks }

// isSpaced reports whether every cell stands apart.
func (t tally) isSpaced() bool { return t.words == t.cells }

// strip is a line, or a part of one, that may be a row.
type strip struct {
	span
	tally
	startsLine, endsLine bool
}

func (s strip) isWholeLine() bool { return s.startsLine && s.endsLine }

// stripOf measures a span of text, less the separators at its ends.
func stripOf(text string, s span) strip {
	s.start = separators.skip(text[:s.end], s.start)
	s.end = s.start + separators.skipBack(s.of(text), s.end-s.start)
	return strip{span: s, tally: measure(s.of(text))}
}

// twoNumbers matches a size line, or a cell.
var twoNumbers = regexp.MustCompile(`^(0|[1-9]\d*)(?:[ \t,]+| ?[x×] ?)(0|[1-9]\d*)$`)

// strips yields a line whole if it may be a row, and else the runs of words in it that may be.
func strips(text string, line span) iter.Seq[strip] {
	return func(yield func(strip) bool) {
		whole := stripOf(text, line)
		emit := func(run strip) bool {
			run.startsLine, run.endsLine = run.start == whole.start, run.end == whole.end
			isNumbers := run.words <= 2 && run.cells > 2 && run.cells < 10 && run.ground&zeroAndOne != 0 && twoNumbers.MatchString(run.of(text))
			isBold := strings.HasSuffix(run.of(text), "**") && !run.startsLine && strings.Contains(behind(text, run.start), "**")
			return run.cells == 0 || isNumbers || isBold || yield(run)
		}
		if whole.isNearRow() && (whole.words == 1 || !holdsProse(whole.of(text)) && !strings.ContainsAny(whole.of(text), "=:")) {
			emit(whole)
			return
		}
		var run strip
		for word := range words(text, line) {
			t := measure(word.of(text))
			isSign := t.isCode() || t.cells == 1 && t.routeSigns == 1
			fits := t.isNearRow() && !isSign && (!t.couldBeWord() || t.ground&run.ground != 0 || t.ground&groundOf("X") != 0)
			fits = fits || t.cells == 1 && run.cells > 0 && run.isSpaced() && hardGap(text[run.end:word.start]) == "/"
			if !fits || separators.skip(text, run.end) < word.start {
				if !emit(run) {
					return
				}
				run = strip{span: span{word.start, word.end}}
			}
			if fits {
				if run.cells == 0 {
					run.start = word.start
				}
				run.end, run.tally = word.end, run.plus(t)
			}
		}
		emit(run)
	}
}

var wordEnds = setOf(separatorChars + "([{}])")

// words yields what lies between the separators and brackets within a span of text.
// A name and its colon or equals sign are a word, as a picture may follow them without a gap.
func words(text string, within span) iter.Seq[span] {
	text = text[:within.end]
	return func(yield func(span) bool) {
		for at := wordEnds.skip(text, within.start); at < len(text); at = wordEnds.skip(text, at) {
			end := letters.skip(text, at)
			if end > at && hasAnyPrefix(text[end:], ":", "=") && isProse(text[at:end]) {
				end++
			} else {
				end = wordEnds.find(text, end)
			}
			if !yield(span{at, end}) {
				return
			}
			at = end
		}
	}
}

// isProse reports whether a name is a word, and not cells.
func isProse(name string) bool {
	if len(name) < 2 {
		return false
	}
	t := measure(name)
	return !t.isRow() || t.couldBeWord()
}

// holdsProse reports whether text has a word or a bracket, which no picture has.
func holdsProse(text string) bool {
	for name := range namesIn(text) {
		if isProse(name.of(text)) {
			return true
		}
	}
	return brackets.find(text, 0) < len(text)
}
