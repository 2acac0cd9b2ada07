package maze

import (
	"strings"
	"unicode"
)

// thinWalls refuses a drawing of +--+ or box lines as a whole, lest the inside of it pass for a picture.
func (s *scanner) thinWalls() bool {
	isBoxLine := func(at int) bool {
		char, _ := runeAt(s.text, at)
		return char >= '─' && char <= '╿'
	}
	if !isBoxLine(s.at) && !hasAnyPrefix(s.text[s.at:], "+-", "+  +") {
		return false
	}
	end, lines := s.at, 0
	for at := s.at; at < len(s.text) && (lines == 0 || isBoxLine(at) || s.text[at] == '+' || s.text[at] == '|'); lines++ {
		end = lineEnds.find(s.text, at)
		at = blanks.skip(s.text, min(end+1, len(s.text)))
	}
	if lines < 3 {
		return false
	}
	isTable := strings.ContainsFunc(s.text[s.at:end], func(char rune) bool { return unicode.IsLetter(char) && idOf(char) == 0 })
	s.emitGrid(grid{doubtful: isTable, err: s.fault(ThinWalls, s.at, "")}, end)
	return true
}
