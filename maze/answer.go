package maze

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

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

// moveNames are the words for a move, with the :shortcodes: of its arrow. The last that fits is taken.
var moveNames = map[Direction][]string{
	Up:    {"up", "arrow_up", "up_arrow"},
	Down:  {"down", "arrow_down", "down_arrow"},
	Left:  {"left", "arrow_left", "left_arrow"},
	Right: {"right", "arrow_right", "right_arrow"},
}

var moveSigns = map[rune]Direction{
	'u': Up, '^': Up, '↑': Up, '⬆': Up, '上': Up,
	'd': Down, 'v': Down, '↓': Down, '⬇': Down, '下': Down,
	'l': Left, '<': Left, '←': Left, '⬅': Left, '左': Left,
	'r': Right, '>': Right, '→': Right, '➡': Right, '右': Right,
}

// ParseAnswer reads moves written as letters, words or arrows, or the word impossible.
func ParseAnswer(text string) (Answer, error) {
	text = strings.Map(func(char rune) rune { return unicode.ToLower(narrow(char)) }, text)
	var (
		path       []byte
		impossible bool
		spelled    bool // the last move was written in letters
	)
	for at := 0; at < len(text); {
		part := firstPart(text[at:])
		first, _ := utf8.DecodeRuneInString(part)
		begun := impossible || len(path) > 0
		switch {
		case isAnswerSeparator(first), part == "=>", part == "then", part == "and", !begun && isAnswerLabel(part):
		case spelled && (part == "→" || part == ">") && startsSpelled(text[at+len(part):]): // left → up
		case part == Impossible && !begun:
			impossible = true
		default:
			var ok bool
			if path, ok = appendMoves(path, part); !ok || impossible {
				return Answer{}, &AnswerError{Found: part, Position: utf8.RuneCountInString(text[:at]) + 1}
			}
			spelled = startsSpelled(part)
		}
		at += len(part)
	}
	return Answer{Path: Path(path), Impossible: impossible}, nil
}

// firstPart gives the word, the "->" or else the single character that text starts with.
func firstPart(text string) string {
	if hasAnyPrefix(text, "->", "=>") {
		return text[:2]
	}
	size := len(text) - len(strings.TrimLeftFunc(text, func(char rune) bool { return unicode.IsLetter(char) || char == '_' }))
	_, firstSize := utf8.DecodeRuneInString(text)
	return text[:max(size, firstSize)]
}

// appendMoves reads part as names and signs of moves, run together.
func appendMoves(path []byte, part string) (_ []byte, ok bool) {
	for part != "" {
		sign, size := utf8.DecodeRuneInString(part)
		move := moveSigns[sign]
		for _, d := range Directions {
			for _, name := range moveNames[d] {
				if strings.HasPrefix(part, name) {
					move, size = d, len(name)
				}
			}
		}
		if move == 0 {
			return nil, false
		}
		path, part = append(path, byte(move)), part[size:]
	}
	return path, true
}

// startsSpelled reports whether a move in letters comes next.
func startsSpelled(text string) bool {
	return hasAnyPrefix(strings.TrimLeft(text, " "), "d", "l", "r", "u")
}

func isAnswerLabel(word string) bool { return word == "output" || word == "answer" || word == "输出" }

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
