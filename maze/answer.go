package maze

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Answer is what someone says the solution is: a path, or that there is none.
type Answer struct {
	Path       Path
	Impossible bool
}

// AnswerError reports the part of an answer that is not a move. Position counts characters from 1.
type AnswerError struct {
	Found    string
	Position int
}

func (e *AnswerError) Error() string {
	return fmt.Sprintf("%s at character %d of the answer is not a move: write u, d, l and r, "+
		"or words or arrows, or just impossible", quote(e.Found), e.Position)
}

// moveNames are the words for a move, which include the :shortcodes: of the arrows.
var moveNames = map[string]Direction{
	"up": Up, "down": Down, "left": Left, "right": Right,
	"arrow_up": Up, "arrow_down": Down, "arrow_left": Left, "arrow_right": Right,
	"up_arrow": Up, "down_arrow": Down, "left_arrow": Left, "right_arrow": Right,
}

var moveSigns = map[rune]Direction{
	'u': Up, '^': Up, '↑': Up, '⬆': Up, '上': Up,
	'd': Down, 'v': Down, '↓': Down, '⬇': Down, '下': Down,
	'l': Left, '<': Left, '←': Left, '⬅': Left, '左': Left,
	'r': Right, '>': Right, '→': Right, '➡': Right, '右': Right,
}

// ParseAnswer reads moves written as letters, words or arrows, or the word impossible.
func ParseAnswer(text string) (Answer, error) {
	chars := []rune(text)
	for i, char := range chars {
		chars[i] = unicode.ToLower(narrow(char))
	}
	var (
		path       []byte
		impossible bool
		spelled    bool // the last move was a word
	)
	for at := 0; at < len(chars); {
		part := firstPart(chars[at:])
		name, isSign := moveNames[part], strings.IndexFunc(part, isNotMoveSign) < 0
		begun := impossible || len(path) > 0
		switch {
		case part == "->" || isAnswerSeparator(chars[at]), !begun && isAnswerLabel(part):
		case spelled && part == "→" && startsWithMoveName(chars[at+1:]): // left → up
		case part == Impossible && !begun:
			impossible = true
		case impossible || name == 0 && !isSign:
			return Answer{}, &AnswerError{Found: part, Position: at + 1}
		case name != 0:
			path, spelled = append(path, byte(name)), true
		default:
			for _, sign := range part {
				path, spelled = append(path, byte(moveSigns[sign])), false
			}
		}
		at += len([]rune(part))
	}
	return Answer{Path: Path(path), Impossible: impossible}, nil
}

// firstPart gives the word, the "->" or else the single character that chars starts with.
func firstPart(chars []rune) string {
	if len(chars) > 1 && chars[0] == '-' && chars[1] == '>' {
		return "->"
	}
	size := 0
	for size < len(chars) && (unicode.IsLetter(chars[size]) || size > 0 && chars[size] == '_') {
		size++
	}
	return string(chars[:max(size, 1)])
}

func startsWithMoveName(chars []rune) bool {
	for len(chars) > 0 && unicode.IsSpace(chars[0]) {
		chars = chars[1:]
	}
	return len(chars) > 0 && moveNames[firstPart(chars)] != 0
}

func isNotMoveSign(char rune) bool { return moveSigns[char] == 0 }

func isAnswerLabel(word string) bool {
	return word == "output" || word == "answer" || word == "输出"
}

func isAnswerSeparator(char rune) bool {
	return strings.ContainsRune(",;:.'\"`|/*、。", char) || unicode.In(char,
		unicode.White_Space, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf, unicode.Cf, unicode.Variation_Selector)
}

// narrow turns a full-width character into its ASCII form.
func narrow(char rune) rune {
	if properties := width.LookupRune(char); properties.Kind() == width.EastAsianFullwidth {
		return properties.Narrow()
	}
	return char
}
