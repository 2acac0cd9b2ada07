package maze

import "strings"

// meaning is what a word says about the numbers after it.
type meaning uint8

const (
	meansOther  meaning = iota // it ends the phrase
	meansFiller                // it may stand between a label and its value
	meansMaze
	meansBall
	meansHole
	meansDestination
	meansRow
	meansColumn
	meansXY
	meansRule
	meansWall
	meansOpen
	meansBased // as in 1-based
)

func (m meaning) isPiece() bool { return m >= meansBall && m <= meansDestination }

var vocabulary = func() map[string]meaning {
	words := map[string]meaning{}
	for m, list := range [...]string{
		meansFiller: "a an the my is are at on of as and its it means represents located placed sits position pos location loc " +
			"coordinate coordinates coord coords cell point initial input new int ints integer long short byte i u usize isize " +
			"number array arrays list vec vector tuple pair slice seq make mutable std np numpy c",
		meansMaze:        "maze grid board matrix labyrinth 迷宫 迷宮 迷路",
		meansBall:        "ball start starts starting source src begin origin player pelota bola balle kugel 球 起点 起點 起始 ボール",
		meansHole:        "hole end goal target finish exit agujero buraco trou loch ziel 洞 终点 終點 穴",
		meansDestination: "destination dest dst 目的地",
		meansRow:         "row",
		meansColumn:      "col column",
		meansXY:          "x y xy",
		meansRule:        "rule",
		meansWall:        "wall walls blocked obstacle",
		meansOpen:        "open free empty floor passable walkable",
		meansBased:       "based indexed indexing",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning(m)
		}
	}
	return words
}()

// initials are labels only before = or :.
var initials = map[string]meaning{"b": meansBall, "B": meansBall, "s": meansBall, "S": meansBall, "h": meansHole, "H": meansHole, "e": meansHole, "E": meansHole}

const longestName = 32

// meaningOf reads a name part by part, so that ball_pos, startCell and rowBall are all labels.
// It gives the axis apart, if the name has one.
func meaningOf(name string) (main, axis meaning) {
	if len(name) > longestName {
		return meansOther, 0
	}
	main = meansFiller
	var buffer [longestName]byte
	for at := 0; at < len(name); {
		if !letters[name[at]] {
			at++
			continue
		}
		part := append(buffer[:0], name[at]|0x20)
		for at++; letters.has(name, at) && (name[at] >= 'a' || name[at-1] < 'a'); at++ {
			part = append(part, name[at]|0x20)
		}
		switch m := vocabulary[string(part)]; {
		case m == meansOther:
			return meansOther, 0
		case m >= meansRow && m <= meansXY:
			axis = m
		case m != meansFiller:
			main = m
		}
	}
	return main, axis
}

// meaningOfScript reads a label at the start of text in a script that puts no spaces between words.
func meaningOfScript(text string) (m meaning, size int) {
	for size := min(len(text), 9) / 3 * 3; size > 0; size -= 3 {
		if m := vocabulary[text[:size]]; m != meansOther {
			return m, size
		}
	}
	_, size = runeAt(text, 0)
	return meansFiller, size
}
