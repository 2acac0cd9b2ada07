package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/words"
	"mazebot/maze"
)

// AnswerKind is the form of an answer, which each problem has its own of.
type AnswerKind uint8

// The kinds of answer.
const (
	PathAnswer       AnswerKind = iota // moves, as problem 499 returns
	ImpossibleAnswer                   // its word for no route
	DistanceAnswer                     // a number of cells, as problem 505 returns
	ReachableAnswer                    // true or false, as problem 490 returns
)

// Answer is what someone says the solution is. Only the field of its kind is set.
type Answer struct {
	Kind      AnswerKind
	Path      maze.Path
	Distance  int // -1 claims that there is no route
	Reachable bool
}

// AnswerError reports the part of an answer that is not a move. Position counts characters from 1.
type AnswerError struct {
	Found    string
	Position int
}

func (e *AnswerError) Error() string { return words.InEnglish(e) }

// Code implements words.Coded.
func (e *AnswerError) Code() (string, []any) {
	return "reader.not-a-move", []any{"Found", quote(e.Found), "Position", e.Position}
}

// moveNames are the words for a move, with the :shortcodes: of its arrow. The last that fits is taken. Initials are always
// those of a path string, as d is right to a Spaniard and u is down to a German.
var moveNames = map[maze.Direction][]string{
	maze.Up:    strings.Fields("up arrow_up up_arrow arriba sube cima acima haut hoch oben rauf 向上 往上"),
	maze.Down:  strings.Fields("down arrow_down down_arrow abajo baja baixo abaixo bas runter unten 向下 往下"),
	maze.Left:  strings.Fields("left arrow_left left_arrow izq izquierda esq esquerda gauche links 向左 往左"),
	maze.Right: strings.Fields("right arrow_right right_arrow der derecha dir direita droite rechts 向右 往右"),
}

type moveName struct {
	text string
	move maze.Direction
}

// namesByStart spares trying every name at every letter. The bot reads an answer as it arrives, ahead of any queue,
// so a burst of long ones would hold up other members.
var namesByStart = func() map[string][]moveName {
	names := map[string][]moveName{}
	for _, d := range maze.Directions {
		for _, text := range moveNames[d] {
			names[startOf(text)] = append(names[startOf(text)], moveName{text, d})
		}
	}
	return names
}()

// startOf gives the first two bytes of text, which every name has.
func startOf(text string) string { return text[:min(len(text), 2)] }

// The other words of an answer.
var (
	joiningWords = strings.Fields("=> then and y luego después despues hacia la depois para pra et puis en vers le und dann nach")
	// joiningLetters join only whole words, as they may also be the initials of esquerda, arriba or abajo.
	joiningLetters  = strings.Fields("a à e")
	answerLabels    = strings.Fields("output answer respuesta resposta réponse antwort 输出 答案")
	impossibleWords = strings.Fields(maze.Impossible + " imposible impossível impossivel unmöglich 不可能 无解")
	// chineseJoiners stand within a run of letters. Their spaces keep the positions of the rest.
	chineseJoiners = strings.NewReplacer("然后", "  ", "最后", "  ", "再", " ", "先", " ", "走", " ")
)

var moveSigns = map[rune]maze.Direction{
	'u': maze.Up, '^': maze.Up, '↑': maze.Up, '⬆': maze.Up, '上': maze.Up,
	'd': maze.Down, 'v': maze.Down, '↓': maze.Down, '⬇': maze.Down, '下': maze.Down,
	'l': maze.Left, '<': maze.Left, '←': maze.Left, '⬅': maze.Left, '左': maze.Left,
	'r': maze.Right, '>': maze.Right, '→': maze.Right, '➡': maze.Right, '右': maze.Right,
}

// oneValue matches a distance, true or false, with the label, quotes and unit that it may come with.
var oneValue = regexp.MustCompile(`^[\s\pZ\p{Cf}*|]*(?:(?:` + strings.Join(answerLabels, "|") + `|distance|distancia|distância|distanz|距离)[\s\pZ*:=]*)?[\s"'“‘(\[` + "`" + `]*` +
	`(?:([-−–—] ?1)|(\d{1,9})(?:\.0)?(?: ?(?:cells?|steps?|casillas?|casas?|cases?|feld|felder|格))?|` +
	`(true|yes|s[ií]|sim|oui|ja|verdadero|verdadeiro|vrai|wahr|是)|(false|no|n[aã]o|non|nein|falso|faux|falsch|否))[\s\pZ\p{Cf}"'”’)\].。;!*|` + "`" + `]*$`)

// ParseAnswer reads moves written as letters, words or arrows, the word impossible, a distance, or true or false.
func ParseAnswer(text string) (Answer, error) {
	text = strings.Map(func(char rune) rune { return unicode.ToLower(narrow(char)) }, text)
	match := oneValue.FindStringSubmatch(text)
	if match == nil {
		return parseMoves(chineseJoiners.Replace(text))
	}
	none, number, yes := match[1], match[2], match[3]
	switch {
	case none != "":
		return Answer{Kind: DistanceAnswer, Distance: -1}, nil
	case number != "":
		distance, err := strconv.Atoi(number)
		return Answer{Kind: DistanceAnswer, Distance: distance}, err
	}
	return Answer{Kind: ReachableAnswer, Reachable: yes != ""}, nil
}

func parseMoves(text string) (Answer, error) {
	var (
		path       []byte
		impossible bool
		spelled    bool // the last move was written in letters
	)
	for at := 0; at < len(text); {
		part := firstPart(text[at:])
		first, _ := utf8.DecodeRuneInString(part)
		begun := impossible || len(path) > 0
		longer, isMoves := appendMoves(path, part)
		switch {
		case spelled && (part == "→" || part == ">") && startsSpelled(text[at+len(part):]): // left → up
		case isMoves && !impossible:
			path, spelled = longer, startsSpelled(part)
		case isAnswerSeparator(first), slices.Contains(joiningWords, part), !begun && slices.Contains(answerLabels, part):
		case slices.Contains(joiningLetters, part) && len(firstPart(strings.TrimLeft(text[at+len(part):], " "))) > 1:
		case slices.Contains(impossibleWords, part) && !begun:
			impossible = true
		default:
			return Answer{}, &AnswerError{Found: part, Position: utf8.RuneCountInString(text[:at]) + 1}
		}
		at += len(part)
	}
	if impossible {
		return Answer{Kind: ImpossibleAnswer}, nil
	}
	return Answer{Path: maze.Path(path)}, nil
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
		for _, name := range namesByStart[startOf(part)] {
			if strings.HasPrefix(part, name.text) {
				move, size = name.move, len(name.text)
			}
		}
		if move == 0 {
			return nil, false
		}
		path, part = append(path, byte(move)), part[size:]
	}
	return path, true
}

// startsSpelled reports whether a move in letters comes next. A v is an arrow.
func startsSpelled(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " "))
	return unicode.IsLetter(first) && first != 'v'
}

func isAnswerSeparator(char rune) bool {
	return strings.ContainsRune(",;:.'\"`|/*、。", char) || unicode.In(char,
		unicode.White_Space, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf, unicode.Cf, unicode.Variation_Selector)
}
