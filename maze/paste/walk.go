package paste

import "unicode/utf8"

// walk passes over a span of text from either end, so that one piece of code serves above and below a picture.
type walk struct {
	text      string
	left      span // what has not been passed yet
	backwards bool
}

// peek gives the next character, or 0 at the end.
func (w *walk) peek() rune {
	char, _ := w.next()
	return char
}

func (w *walk) next() (char rune, size int) {
	switch {
	case w.left.start >= w.left.end:
		return 0, 0
	case !w.backwards:
		return utf8.DecodeRuneInString(w.left.of(w.text))
	case w.text[w.left.end-1] < utf8.RuneSelf:
		return rune(w.text[w.left.end-1]), 1
	}
	return utf8.DecodeLastRuneInString(w.left.of(w.text))
}

func (w *walk) step() {
	if _, size := w.next(); w.backwards {
		w.left.end -= size
	} else {
		w.left.start += size
	}
}

func (w *walk) isAt(set *byteSet) bool {
	if w.backwards {
		return w.left.start < w.left.end && set[w.text[w.left.end-1]]
	}
	return w.left.start < w.left.end && set[w.text[w.left.start]]
}

// isAtLineEnd reports whether only separators and brackets come before the line ends or a slash does, even past the span.
func (w *walk) isAtLineEnd() bool {
	if w.backwards {
		end := wordMargin.skipBack(w.text, w.left.end)
		return end == 0 || lineAndSlash[w.text[end-1]]
	}
	start := wordMargin.skip(w.text, w.left.start)
	return start == len(w.text) || lineAndSlash[w.text[start]]
}

var wordMargin = setOf(separatorChars + "([{}])")

// skip passes the members of a set, and gives them.
func (w *walk) skip(set *byteSet) string {
	rest := w.left.of(w.text)
	if w.backwards {
		start := set.skipBack(rest, len(rest))
		w.left.end = w.left.start + start
		return rest[start:]
	}
	end := set.skip(rest, 0)
	w.left.start += end
	return rest[:end]
}

// upTo gives what lies before the next member of a set, without passing it.
func (w *walk) upTo(set *byteSet) span {
	if !w.backwards {
		return span{w.left.start, set.find(w.text[:w.left.end], w.left.start)}
	}
	start := w.left.end
	for start > w.left.start && !set[w.text[start-1]] {
		start--
	}
	return span{start, w.left.end}
}

// to gives what lies between this point of a walk and a later one.
func (w *walk) to(later walk) span {
	if w.backwards {
		return span{later.left.end, w.left.end}
	}
	return span{w.left.start, later.left.start}
}

// past gives the walk as it is at the far end of a span.
func (w *walk) past(s span) walk {
	later := *w
	if w.backwards {
		later.left.end = s.start
	} else {
		later.left.start = s.end
	}
	return later
}

// endsLine reports whether only separators and brackets are left of the line, or before the cell that comes next.
func (w walk) endsLine() bool {
	skipped := w.skip(aroundRow)
	return w.left.start >= w.left.end && (skipped != "" || w.isAtLineEnd())
}

// hasProse reports whether other text is left on the line. The cell that comes next is none, unless it touches.
func (w walk) hasProse() bool {
	if w.peek() == 0 {
		return !w.isAtLineEnd()
	}
	w.skip(besideRow)
	return w.peek() != 0 && !w.isAt(lineEnds)
}
