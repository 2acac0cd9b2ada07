package paste

import (
	"iter"
	"strings"

	"mazebot/maze"
)

// The pieces, as indexes.
const (
	ball = iota
	hole
)

var pieceNames = [2]maze.Piece{ball: maze.Ball, hole: maze.Hole}

// wordKind is what a word says about the value after it.
type wordKind uint8

const (
	unknownWord     wordKind = iota
	fillerWord               // it may stand between a label and its value
	mazeWord                 // it names a grid
	tableWord                // it names a list that is no grid
	ballWord                 // the labels
	goalWord                 // it settles no rule
	holeWord                 // it implies drop
	destinationWord          // it implies stop
	rowWord                  // the axes
	columnWord
	xyWord
)

func (k wordKind) isLabel() bool { return k >= ballWord && k <= destinationWord }

// piece gives the piece that a label names.
func (k wordKind) piece() int {
	if k == ballWord {
		return ball
	}
	return hole
}

var vocabulary = func() map[string]wordKind {
	kinds := map[string]wordKind{}
	for kind, list := range [...]string{
		fillerWord: "a an the my is are at in on of as and its it located placed sits position pos location loc coordinate coordinates " +
			"coord coords cell point initial input test new int ints integer long short byte char string str i u usize isize number " +
			"array arrays list vec vector tuple pair slice seq make mutable std np numpy c const mut let var val auto final",
		mazeWord: "maze grid board matrix labyrinth 迷宫 迷宮 迷路",
		tableWord: "dir dirs direction directions delta deltas move moves offset offsets step steps neighbors neighbours visited seen " +
			"dist distance distances dp memo queue heap stack path paths edges expected result",
		ballWord:        "ball start starts starting source src begin origin player pelota bola balle kugel 球 起点 起點 起始 ボール",
		goalWord:        "end ending goal target finish exit ziel 终点 終點",
		holeWord:        "hole agujero buraco trou loch 洞 穴",
		destinationWord: "destination dest des dst 目的地",
		rowWord:         "row",
		columnWord:      "col column",
		xyWord:          "x y xy",
	} {
		for word := range strings.FieldsSeq(list) {
			kinds[word] = wordKind(kind)
		}
	}
	return kinds
}()

// initials are labels only before = or :.
var initials = map[string]wordKind{"b": ballWord, "s": ballWord, "from": ballWord, "h": holeWord, "e": goalWord, "to": goalWord}

// meaning is what a name says: its kind, and the axis that it names, if any.
type meaning struct{ kind, axis wordKind }

// meaningOf reads a name part by part, so that ball_pos, startCell and rowBall are all labels.
// A label has no part that is unknown, while any part may make a name a maze's or a table's.
func meaningOf(name string) meaning {
	const longest = 40
	if name == "" || len(name) > longest {
		return meaning{}
	}
	if !letters[name[0]] { // a script with no spaces, in which a word that is not known is passed
		return meaning{kind: max(vocabulary[name], fillerWord)}
	}
	m := meaning{kind: fillerWord}
	isKnown, isMaze, isTable := true, false, false
	var lower [longest]byte
	for part := range nameParts(name) {
		for i := range len(part) {
			lower[i] = part[i] | ('a' - 'A')
		}
		switch kind := vocabulary[string(lower[:len(part)])]; {
		case kind >= rowWord:
			m.axis = kind
		case kind.isLabel():
			m.kind = kind
		default:
			isKnown, isMaze, isTable = isKnown && kind != unknownWord, isMaze || kind == mazeWord, isTable || kind == tableWord
		}
	}
	switch {
	case isTable:
		return meaning{kind: tableWord}
	case isMaze && (m.kind == fillerWord || !isKnown):
		return meaning{kind: mazeWord}
	case !isKnown:
		return meaning{}
	}
	return m
}

// nameParts yields the words of a name in snake case or camel case.
func nameParts(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := letters.find(name, 0); at < len(name); at = letters.find(name, at) {
			start := at
			for at++; letters.has(name, at) && (smallLetters[name[at]] || !smallLetters[name[at-1]]); {
				at++
			}
			if !yield(name[start:at]) {
				return
			}
		}
	}
}

// labelAt gives the meaning of the name at a span of text, where an initial may be a label too.
func labelAt(text string, name span) meaning {
	if name.end-name.start <= len("from") && hasAnyPrefix(text[blanks.skip(text, quotes.skip(text, name.end)):], "=", ":") {
		if kind := initials[strings.ToLower(name.of(text))]; kind != unknownWord {
			return meaning{kind: kind}
		}
	}
	return meaningOf(name.of(text))
}

// startsWithLabel reports whether text starts with the name of a maze or a piece.
func startsWithLabel(text string) bool {
	kind := labelAt(text, span{0, nameEnd(text, 0)}).kind
	return kind.isLabel() || kind == mazeWord
}
