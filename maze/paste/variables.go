package paste

import (
	"slices"
	"strings"
)

// variables are the names that code has given cells to, so that hasPath(maze, a, b) can be read.
type variables struct {
	cells map[string]clue
	from  int             // a cell before this offset belongs to an earlier maze
	grids map[string]bool // the names of the grids so far
}

func (v *variables) get(name string) (c clue, ok bool) {
	c, ok = v.cells[name]
	return c, ok && c.start >= v.from
}

func (v *variables) set(name string, c clue) {
	if v.cells == nil || len(v.cells) > maxClues {
		v.cells = map[string]clue{}
	}
	v.cells[name] = c
}

// assign notes what code does to a name with the meaning m. For a label, it also appends the clues.
func (v *variables) assign(clues []clue, text string, name span, m meaning) []clue {
	word, next := name.of(text), blanks.skip(text, name.end)
	if m.kind.isLabel() || strings.HasPrefix(text[next:], ", ") {
		if cells, found := twoNamedCells(text, name, m.kind); found {
			for _, c := range cells {
				v.set(c.name.of(text), c)
			}
			return append(clues, slices.DeleteFunc(cells, func(c clue) bool { return !c.label.isLabel() })...)
		}
	}
	if !m.kind.isLabel() && !leadsOn.has(text, next) {
		return clues
	}
	c, ok := cellAfter(text, name, m)
	if old, isKnown := v.get(word); isKnown && isEdit(text, name, old.name) {
		c, ok = clue{span: span{name.start, indexEnd(text, name.end)}, kind: refusal, fault: CellEdited, label: old.label, name: name}, true
	}
	switch {
	case ok:
		v.set(word, c)
	case isAssignment(text[next:]):
		delete(v.cells, word)
	}
	if ok && (m.kind.isLabel() || c.label.isLabel()) {
		return append(clues, c)
	}
	return clues
}

// isEdit reports whether code changes a part of a cell by a number, as in ball[1] = 2 or ball[1] += 2. Code that is
// indented further than where the cell was given is the solution's, which moves a ball of its own.
func isEdit(text string, name, given span) bool {
	end := indexEnd(text, name.end)
	rest := text[blanks.skip(text, end):]
	if end == name.end || !hasAnyPrefix(rest, "=", "+=", "-=") {
		return false
	}
	return digits.has(rest, blanks.skip(rest, strings.IndexByte(rest, '=')+1)) && indentAt(text, name.start) <= indentAt(text, given.start)
}

func indentAt(text string, at int) int {
	head := behind(text, at)
	return blanks.skip(head[strings.LastIndexByte(head, '\n')+1:], 0)
}

// arguments reads the last two arguments of a call, which come after the grid, if at least one is a variable.
// They are the ball and then the hole, unless keywords say otherwise.
func (v *variables) arguments(text string, grid span) []clue {
	if len(v.cells) == 0 {
		return nil
	}
	first, ok := v.argument(text, grid.end, ballWord)
	if !ok {
		return nil
	}
	second, ok := v.argument(text, first.end, goalWord)
	if !ok || !strings.HasPrefix(text[spaces.skip(text, second.end):], ")") || first.kind == unlabelledCell && second.kind == unlabelledCell {
		return nil
	}
	if first.fault != HoleFirst && second.fault != HoleFirst {
		return []clue{first, second}
	}
	// The labels win over the order, but the order of the problems' own functions is known.
	open := spaces.skipBack(text, grid.start) - 1
	if _, isKnown := functionRule(text, span{nameChars.skipBack(text, max(0, open)), open}); isKnown {
		return []clue{{span: span{first.start, second.end}, kind: refusal, fault: HoleFirst, bound: true}}
	}
	return nil
}

// argument reads the comma at text[at], and the cell or the variable after it, which is expected to have that label.
func (v *variables) argument(text string, at int, label wordKind) (c clue, ok bool) {
	if !strings.HasPrefix(text[at:], ",") {
		return c, false
	}
	if c, ok = nextCell(text, at); ok {
		c.kind, c.label, c.bound, ok = unlabelledCell, label, true, c.kind != badCell
		return c, ok
	}
	name := nameAfter(text, at+1)
	if sign := blanks.skip(text, name.end); hasAnyPrefix(text[sign:], "=", ":") {
		if keyword := meaningOf(name.of(text)).kind; keyword.isLabel() {
			label = keyword
		}
		name = nameAfter(text, sign+1)
	}
	if c, ok = v.get(name.of(text)); !ok || c.kind == badCell {
		return c, false
	}
	c.span, c.bound = name, true
	switch own := meaningOf(name.of(text)).kind; {
	case c.kind == refusal:
	case !own.isLabel():
		c.kind, c.label = passedCell, label
	case own.piece() == label.piece():
		c.kind = passedCell
	default:
		c.kind, c.fault = refusal, HoleFirst
	}
	return c, true
}

var beforeArgument = setOf(" \t\n&")

func nameAfter(text string, at int) span {
	start := beforeArgument.skip(text, at)
	return span{start, nameChars.skip(text, start)}
}

// lessPassedOn drops the labelled cells that calls pass on, as the calls say which ball goes with which hole.
func (p placement) lessPassedOn() placement {
	passed := map[span]bool{}
	for _, c := range p.after {
		passed[c.name] = passed[c.name] || c.kind == passedCell
	}
	isPassed := func(c clue) bool { return c.kind == labelledCell && passed[c.name] }
	p.before, p.after = slices.DeleteFunc(slices.Clone(p.before), isPassed), slices.DeleteFunc(slices.Clone(p.after), isPassed)
	return p
}
