package paste

import (
	"slices"
	"strings"
)

// standing says when a grid is read or reported. Code and prose fall into lists and rows of symbols by chance.
type standing uint8

const (
	passedOver standing = iota // never
	leftover                   // only if the text holds no other grid
	certain                    // always
)

// listStanding is for a whole list.
func listStanding(text string, g *grid) standing {
	hasVariables := g.set.has(inProse) || isVariable(g.firstUnknown)
	name := meaningOf(g.name).kind
	isTable := name == tableWord || name.isLabel() && g.width() == 2 || g.firstUnknown == "-1" || !g.set.has(anyGround)
	switch {
	case g.isLine() && hasVariables:
		return passedOver
	case name == mazeWord:
		return certain
	case isTable, g.isLine() && !g.isClean():
		return passedOver
	case isFollowedByCell(text, g.end), g.isClean() && g.hasBothPieces() && g.set.has(floors):
		return certain
	case g.isLine(), hasVariables:
		return passedOver
	case g.isClean():
		return certain
	case g.width() > 2 && (g.set.hasWallAndFloor() || g.hasMark()) && !g.severalUnknown:
		return leftover
	}
	return passedOver
}

func isVariable(cell string) bool {
	return smallLetters.has(cell, 0) || letters.has(cell, 0) && nameChars.has(cell, 1)
}

var (
	drawingOnly = anyGround &^ groundOf("_-.*01OXW ") // words are not mixed with these by chance
	plainFloor  = ^walls &^ groundOf("-_*.O")         // lines on a page, and words, are not made of these
)

// setting is what surrounds a picture.
type setting struct {
	hasOwnLines  bool
	isAmongWords bool // it is within one line, with other text
	isSlight     bool // fewer than two of its rows have a line to themselves
	isAllWriting bool // each row is a number or an ellipsis
	isAlone      bool // no other text is near
	hasCells     bool // coordinates come straight after it
}

// standing gives the standing of a picture whose cells have been read.
func (p *picture) standing() standing {
	g := p.cells
	s := p.setting(g)
	g.mayBeChat = (s.isAmongWords || s.isSlight) && !g.hasBothPieces() && (s.isAllWriting || len(g.cells) <= 4 || !g.isSound() || g.set.has(inProse))
	if g.isLine() {
		return lineStanding(g.of(p.src.text), g, s)
	}
	standing := pictureStanding(g, s)
	if standing == leftover && s.isSlight && p.parting == byLines && g.rows == 2 { // its shared row may start one within a line
		return passedOver
	}
	return standing
}

func (p *picture) setting(g *grid) (s setting) {
	text := p.src.text
	s.hasOwnLines = hasLineToItself(text, g.span)
	s.isAllWriting = !slices.ContainsFunc(p.rows, func(r row) bool { return !isWriting(r.of(text)) })
	isOneLine := lineEnds.find(text[:g.end], g.start) == g.end
	s.isAmongWords = isOneLine && (!s.hasOwnLines || s.isAllWriting) || s.isAllWriting && p.parting == bySpaces
	s.isSlight = !s.hasOwnLines && p.plainRows < 2
	s.isAlone = strings.TrimSpace(behind(text, g.start)) == "" && strings.TrimSpace(ahead(text, g.end)) == ""
	s.hasCells = g.set.has(anyGround) && isFollowedByCell(text, g.end)
	return s
}

// lineStanding is for a picture of one row or column.
func lineStanding(drawn string, g *grid, s setting) standing {
	isSmall, isPacked := g.set.has(inProse), separators.find(drawn, 0) == len(drawn)
	switch {
	case !g.isClean() && !s.isAlone, isSpelledAsWord(drawn) && strings.Trim(drawn, "BH.") != "":
		return passedOver
	case s.hasOwnLines && isPacked && !isSmall && g.balls() == 1 && g.holes() == 1:
		return certain
	case s.hasCells && g.isSpaced && len(g.cells) > 3: // rows that have lost their breaks
		return certain
	case s.hasCells && s.hasOwnLines, g.hasMark() && (s.isAlone || !isSmall && g.set.shares(drawingOnly)):
		return leftover
	}
	return passedOver
}

// pictureStanding is for a picture of several rows and columns.
func pictureStanding(g *grid, s setting) standing {
	isSound := g.isSound()
	hasFloor := g.set.hasWallAndFloor() || g.set.shares(plainFloor)
	// A faint picture is too far from a maze to be reported for its faults.
	isFaint := !s.isAlone && (g.set.has(inProse) && !g.set.has(drawingOnly) || g.severalUnknown || g.balls()+g.holes() > 3)
	if s.isAmongWords {
		isNames := g.set.has(inProse) && g.set&anyGround != groundOf(".")
		switch {
		case !g.set.has(drawingOnly) && (isNames || g.width() < 3 && (!s.hasCells || g.hasMark())):
			return passedOver
		case s.hasCells, isSound && g.hasBothPieces():
			return certain
		case isSound && hasFloor, g.hasBothPieces() && !isFaint:
			return leftover
		}
		return passedOver
	}
	switch {
	case s.isSlight && g.set.has(inProse) && g.set.shares(^groundOf(".X#")):
		if isSound && g.hasBothPieces() {
			return leftover
		}
		return passedOver
	case s.isSlight && !isSound && !s.hasCells && !g.hasBothPieces():
		return passedOver
	case s.hasCells, isSound && (g.hasBothPieces() || hasFloor):
		return certain
	case isFaint, g.isCode(), !g.set.has(anyGround):
		return passedOver
	case g.hasBothPieces():
		return certain
	case g.set.hasWallAndFloor(), g.set.shares(^walls) && (isSound || g.hasMark()):
		return leftover
	}
	return passedOver
}
