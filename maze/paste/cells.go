package paste

import (
	"context"
	"regexp"
	"strings"

	"mazebot/maze"
)

// clueKind is what a clue tells.
type clueKind uint8

const (
	labelledCell   clueKind = iota // ball = [0, 1]
	unlabelledCell                 // one of two after a grid, or after its name in a call
	passingCell                    // from (0, 1) to (2, 3), which counts only if the grid has no other cell
	badCell                        // a label with something that is not two whole numbers
	statedRule
	refusal
)

// clue is something between the grids that bears on one of them.
type clue struct {
	span
	kind  clueKind
	label wordKind // which piece, for a cell
	cell  maze.Cell
	rule  maze.Rule
	fault Fault // for a refusal
	bound bool  // it can belong only to the grid before it
}

func (c clue) isCell() bool { return c.kind <= passingCell }

// maxClues is how many coordinates may stand between one grid and the next.
const maxClues = 10_000

var edit = regexp.MustCompile(`^\[\d+(?:\]\[|, ?)\d+\] *=[^=]`)

// cluesIn finds the coordinates and stated rules in a gap between grids, and code that edits the grid before it,
// which may be nil.
func cluesIn(ctx context.Context, src *source, gap span, before *grid) (clues []clue) {
	text := src.text[:gap.end]
	if before != nil {
		clues = unlabelledCells(text, gap.start, maxClues+2)
	}
	for name := range names(ctx, src.tidied, gap) {
		if len(clues) > maxClues {
			break
		}
		if len(clues) > 0 && name.start < clues[len(clues)-1].end {
			continue
		}
		switch word := name.of(text); {
		case strings.EqualFold(name.of(src.tidied), "rule"): // in a comment too
			clues = append(clues, ruleAt(src.tidied[:gap.end], name)...)
		case labelAt(text, name).kind.isLabel():
			clues = append(clues, labelledCells(text, name)...)
		case strings.EqualFold(word, "from"):
			clues = append(clues, fromTo(text, name)...)
		case before == nil || word != before.name && (before.name != "" || meaningOf(word).kind != mazeWord):
		case hasAnyPrefix(text[name.end:], ","):
			if arguments := unlabelledCells(text, name.end, 2); len(arguments) == 2 {
				clues = append(clues, arguments...)
			}
		case edit.MatchString(ahead(text, name.end)):
			clues = append(clues, clue{span: name, kind: refusal, fault: GridEdited, bound: true})
		}
	}
	if len(clues) > maxClues {
		return []clue{{span: clues[0].span, kind: refusal, fault: TooManyCells, bound: before != nil}}
	}
	return clues
}

// unlabelledCells reads the cells that follow text[at] with only punctuation between: a ball, a hole, and so on in
// turn. One that is left over is refused.
func unlabelledCells(text string, at, most int) (clues []clue) {
	for len(clues) < most {
		c, ok := phraseAt(text, at, unknownWord).cell(nextCell)
		if !ok {
			break
		}
		c.kind, c.label, c.bound = unlabelledCell, [2]wordKind{ballWord, goalWord}[len(clues)%2], true
		clues, at = append(clues, c), c.end
	}
	if last := len(clues) - 1; last%2 == 0 {
		clues[last].kind, clues[last].fault = refusal, UnlabelledCoordinates
	}
	return clues
}

// labelledCells reads the cell that follows a label, or the two that follow two, as in ball, hole = (0, 1), (2, 3).
func labelledCells(text string, name span) []clue {
	m, start := labelAt(text, name), name.end
	if m.axis != unknownWord {
		start = name.start // the axis is part of the phrase
	}
	p := phraseAt(text, start, m.kind)
	if first, ok := p.cell(twoLabels); ok {
		second, ok := phraseAt(text, first.end, unknownWord).cell(nextCell)
		if !ok {
			return nil
		}
		first.label, second.label = m.kind, meaningOf(p.tokens[strings.IndexByte(p.shape, 'L')].of(text)).kind
		return []clue{first, second}
	}
	c, ok := p.cell(afterLabel)
	switch {
	case ok && columnIsFirst.MatchString(p.shape):
		c.kind, c.fault = refusal, ColumnFirst
	case ok:
		c.start, c.label = name.start, m.kind
	case almostACell.MatchString(p.shape):
		start := openers.skipBack(text, p.tokens[strings.IndexByte(p.shape, 'n')].start)
		size := strings.IndexAny(ahead(text, start)+"\n", ")]}\n") + 1
		c = clue{span: span{start, min(len(text), start+size)}, kind: badCell}
	default:
		return nil
	}
	return []clue{c}
}

// fromTo reads "from (0, 1) to (2, 3)".
func fromTo(text string, from span) []clue {
	first, ok := phraseAt(text, from.end, unknownWord).cell(afterLabel)
	if !ok || !hasAnyPrefix(text[first.end:], " to") {
		return nil
	}
	second, ok := phraseAt(text, first.end+len(" to"), unknownWord).cell(afterLabel)
	if !ok {
		return nil
	}
	first.kind, first.label, second.kind, second.label = passingCell, ballWord, passingCell, goalWord
	return []clue{first, second}
}

var ruleStatement = regexp.MustCompile(`^["'*]* *(?:=|:|\bis\b)[ "'*` + "`" + `]*(\w+)( +\w|[(.\[]\w)?`)

// ruleAt reads a statement such as "rule = stop". Another value is refused, unless it starts a sentence or code.
func ruleAt(text string, name span) []clue {
	match := ruleStatement.FindStringSubmatchIndex(ahead(text, name.end))
	if match == nil {
		return nil
	}
	value, goesOn := span{name.end + match[2], name.end + match[3]}, match[4] >= 0
	if rule, err := maze.ParseRule(strings.ToLower(value.of(text))); err == nil {
		return []clue{{span: span{name.start, value.end}, kind: statedRule, rule: rule}}
	} else if !goesOn {
		return []clue{{span: value, kind: refusal, fault: UnknownRule}}
	}
	return nil
}

var punctuation = setOf(" \t,;)]}\"'`" + lineEndChars)

// isFollowedByCell reports whether what comes next after text[at] is two cells, or a line that starts with a labelled one.
func isFollowedByCell(text string, at int) bool {
	rest := ahead(text, punctuation.skip(text, at))
	for name := range names(context.Background(), rest, lineFrom(rest, 0)) {
		if kind := labelAt(rest, name).kind; kind.isLabel() {
			return labelledCells(rest, name) != nil
		} else if kind != fillerWord {
			break
		}
	}
	return len(unlabelledCells(text, at, 2)) == 2
}
