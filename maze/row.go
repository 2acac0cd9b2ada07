package maze

import "strings"

// isSurelyRow reports whether the stretch is a row whatever its length, so that a ragged one is refused, not dropped.
func (s *stretch) isSurelyRow(text string) bool {
	drawn := text[s.start:s.end]
	if !s.looksDrawn() || s.isNeverRow(text) || isRuler(drawn, "-") {
		return false
	}
	return !s.headed && !s.tailed || s.size >= 3 && drawn != "..." && !isNumber(drawn)
}

// isNeverRow recognises a heading, an underline, the answer above a board and the short words of prose.
func (s *stretch) isNeverRow(text string) bool {
	drawn := text[s.start:s.end]
	if s.headed || s.tailed {
		heading := s.tailed && len(drawn) <= 6 && strings.Trim(drawn, "#") == "" && letters.has(text, s.end+1)
		return heading || s.size == 1 || s.small()+s.tally[lookLetter] > 0 && s.ground() == 0 && s.size < 2*s.tally[lookCapital]+4
	}
	return s.words == 0 || s.size == 1 && s.strangers() == 1 || isRuler(drawn, "=")
}

// isRowBeside reports whether the stretch belongs to the same picture as the row above or below it.
func (s *stretch) isRowBeside(text string, other *stretch) bool {
	drawn := text[s.start:s.end]
	switch {
	case s.words == 0 || s.isNeverRow(text):
		return false
	case (s.headed || s.tailed) && s.words > 1 && other.words == 1 && (s.words == int(s.size) || s.tally[lookBit] > 0): // such as "· 1" in a caption
		return false
	case s.isSurelyRow(text):
		return true
	case isNumber(drawn): // such as the 10 of "10 cells" under a board
		return other.tally[lookBit] > 0 && (s.size == other.size || s.size >= 3 && s.strangers() == 0)
	case isRuler(drawn, "-") && strings.Contains(text[other.start:other.end], "-"):
		return true
	}
	return s.size == other.size && (s.words == 1) == (other.words == 1)
}

func isRuler(drawn, stroke string) bool { return len(drawn) >= 3 && strings.Trim(drawn, stroke) == "" }
