package maze

import "strings"

// block is a run of stretches on consecutive lines: the text of a picture.
type block struct {
	rows         []stretch // the first MaxSide+1 of them
	last         stretch
	count        int
	whole        stretch // all the rows as one
	attached     int     // how many rows share their line with prose
	anySure      bool
	doubleSpaced bool
}

func (b *block) add(text string, row stretch) {
	if b.count <= MaxSide {
		b.rows = append(b.rows, row)
	}
	b.last, b.count = row, b.count+1
	b.whole.extend(&row)
	if row.headed || row.tailed {
		b.attached++
	}
	b.anySure = b.anySure || row.isSurelyRow(text)
}

// read gathers first and the rows below it.
func (b *block) read(text string, first stretch) {
	*b = block{rows: b.rows[:0]}
	b.add(text, first)
	if first.tailed && (first.headed || !startsLine(text, separators.skipBack(text, first.start))) {
		return
	}
	for {
		at, ok := lineBelow(text, b.last.end)
		if !ok || b.last.size > 2 && b.whole.marks() == 0 && twoPairLines(text, at) {
			return
		}
		next := stretchAt(text, separators.skip(text, at))
		if !next.isRowBeside(text, &b.last) && !b.takesDoubleSpaced(text, at, &next) || b.count == 1 && !first.isRowBeside(text, &next) {
			return
		}
		b.add(text, next)
	}
}

// takesDoubleSpaced looks past the blank line at text[at], for a picture that has one after every row.
func (b *block) takesDoubleSpaced(text string, at int, next *stretch) bool {
	blank := blanks.skip(text, at)
	if !strings.HasPrefix(text[blank:], "\n") || b.last.size < 2 || b.count > 1 && !b.doubleSpaced {
		return false
	}
	b.doubleSpaced = true
	*next = stretchAt(text, separators.skip(text, blank+1))
	return next.isSurelyRow(text) && b.last.isSurelyRow(text) && !next.headed && !next.tailed &&
		(next.size == b.last.size || b.count > 1) && (next.marks() == 0 || b.whole.marks()+next.marks() <= 2)
}

// longestNote is how many bytes of remark may follow a row.
const longestNote = 120

// lineBelow gives the start of the next line, unless a bracket or a fence closes the picture first.
// It passes the |---|---| line of a Markdown table.
func lineBelow(text string, end int) (at int, ok bool) {
	end = separators.skip(text, end)
	size := strings.IndexAny(ahead(text, end, longestNote), "\n"+fence)
	if size < 0 || text[end+size] != '\n' || closers[text[end]] {
		return 0, false
	}
	at = end + size + 1
	if after := tableRuleChars.skip(text, at); strings.HasPrefix(text[after:], "\n") &&
		strings.Contains(text[at:after], "|") && strings.Contains(text[at:after], "--") {
		return after + 1, true
	}
	return at, true
}

var (
	tableRuleChars = setOf("|-: ")
	emptyChars     = setOf(separatorChars + "\n" + fence)
)

// standsAlone reports whether the block has its lines to itself.
func (b *block) standsAlone(text string) bool {
	return startsLine(text, separators.skipBack(text, b.whole.start)) && endsLine(text, separators.skip(text, b.whole.end))
}

// isWholeText reports whether there is nothing else in the text, but for the language of a code block.
func (b *block) isWholeText(text string) bool {
	before := emptyChars.skipBack(text, b.whole.start)
	if tag := letters.skipBack(text, before); strings.HasSuffix(text[:tag], fence) {
		before = emptyChars.skipBack(text, tag)
	}
	return before == 0 && emptyChars.skip(text, b.whole.end) == len(text)
}

// isCaptioned reports whether the words that come with a drawn board are close by.
func (b *block) isCaptioned(text string) bool {
	around := text[max(0, b.whole.start-160):b.whole.start] + ahead(text, b.whole.end, 20)
	return strings.Contains(around, "0 cells") || strings.Contains(around, ", par ")
}
