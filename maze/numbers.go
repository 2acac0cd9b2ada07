package maze

import (
	"strconv"
	"strings"
)

// numberEnd gives the end of the number at text[at], with its sign and fraction, or at if there is none.
func numberEnd(text string, at int) int {
	start := at
	if strings.HasPrefix(text[at:], "-") {
		start++
	}
	end := digits.skip(text, start)
	switch {
	case end == start:
		return at
	case strings.HasPrefix(text[end:], ".") && digits.has(text, end+1):
		return digits.skip(text, end+1)
	}
	return end
}

func isNumber(text string) bool { return text != "" && numberEnd(text, 0) == len(text) }

// wholeNumber accepts 3 and 3.0, but not 3.5.
func wholeNumber(text string) (int, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	value, err := strconv.ParseInt(whole, 10, 32)
	return int(value), err == nil && strings.Trim(fraction, "0") == ""
}

// numberList is a run of numbers, of which only the first two are kept.
type numberList struct {
	first [2]string
	count int
	end   int
}

// cell reads the list as a row and a column.
func (l numberList) cell() (Cell, bool) {
	row, rowOK := wholeNumber(l.first[0])
	col, colOK := wholeNumber(l.first[1])
	return Cell{row, col}, l.count == 2 && rowOK && colOK
}

var (
	bareGaps      = setOf(" \t,;\"")
	bracketedGaps = setOf(" \t,;\n\"'" + softBreak)
)

// numbersAt reads a flat list of numbers, either in brackets or bare on one line.
func numbersAt(text string, at int) (list numberList, ok bool) {
	bracketed, gaps := openers.has(text, at), bareGaps
	if bracketed {
		at, gaps = bracketedGaps.skip(text, at+1), bracketedGaps
	}
	for end := numberEnd(text, at); end > at && list.count <= MaxSide; end = numberEnd(text, at) {
		if list.count < len(list.first) {
			list.first[list.count] = text[at:end]
		}
		list.count, list.end = list.count+1, end
		if bracketed && strings.HasPrefix(text[end:], ".") { // numpy writes 1. for 1.0
			end++
		}
		if at = gaps.skip(text, end); at == end {
			break
		}
	}
	if bracketed {
		list.end = at + 1
		return list, list.count > 0 && closers.has(text, at)
	}
	return list, list.count > 0 && !nameChars.has(text, list.end)
}

// pairLine reads a line of two bare numbers, from its first character.
func pairLine(text string, at int) (numberList, bool) {
	list, ok := numbersAt(text, at)
	return list, ok && list.count == 2 && digits.has(text, at) && endsLine(text, bareGaps.skip(text, list.end))
}

// twoPairLines reports whether two such lines, and no third, start at text[at].
func twoPairLines(text string, at int) bool {
	for line := range 3 {
		list, ok := pairLine(text, listSeparators.skip(text, at))
		if !ok {
			return line == 2
		}
		at = list.end
	}
	return false
}

// isPairAt reports whether exactly two numbers in brackets start at text[at].
func isPairAt(text string, at int) bool {
	if !openers.has(text, at) {
		return false
	}
	list, ok := numbersAt(text, at)
	return ok && list.count == 2
}
