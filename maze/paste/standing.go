package paste

import (
	"context"
	"regexp"
	"strings"
)

// standing says when a grid is read or reported. Code and prose fall into lists and rows of symbols by chance, and
// the rules in this file set those apart.
type standing uint8

const (
	passedOver standing = iota // never
	doubtful                   // only if the text holds no other grid
	certain                    // always
)

var (
	groundLetters = groundOf("XWO")
	lineSigns     = groundOf("-_*.") // they also make lines and ellipses on a page
)

// listStanding is for a whole list. hasNames says that a cell of it could be a variable or a string of words.
func listStanding(text string, g *grid, hasNames, hasNegative bool) standing {
	name := meaningOf(g.name).kind
	isSymbols := g.roles[noRole] == 0
	switch {
	case g.isLine() && (hasNames || !isSymbols && g.ground == 0), len(g.cells) == 0 && name != mazeWord:
		return passedOver
	case name == mazeWord:
		return certain
	case hasNegative, name == tableWord, name.isLabel() && g.width() == 2, g.isLine() && !isSymbols:
		return passedOver
	case followedByCell(text, g.end):
		return certain
	case g.ground&^groundLetters == 0 && (g.isLine() || g.ground == 0), g.isLine() && !g.isWhole():
		return passedOver
	case isSymbols && (!hasNames || g.isWhole() && g.isRectangle() && g.width() > 2):
		return certain
	case hasNames || g.width() == 2 || !g.ground.hasWallAndFloor():
		return passedOver
	case !g.manyUnknowns: // a grid with a slip in it
		return certain
	}
	return doubtful
}

// pictureStanding is for a picture whose own rows, without any broken neighbours, have the tally t.
func pictureStanding(text string, g *grid, t tally, ownLines bool) standing {
	isClean := g.isRectangle() && g.fault == nil && g.roles[noRole] == 0 && t.routeSigns == 0
	hasOneSlip := !g.manyUnknowns && !t.isCode()
	isMarked := t.hasClearMark() && t.smallMarks == 0 && t.marks <= 3 && hasOneSlip
	hasFloor := g.ground.hasWallAndFloor() || g.ground&^(walls|lineSigns|groundLetters) != 0
	hasCells := func() bool { return g.ground != 0 && t.letters < t.cells && followedByCell(text, g.end) }
	switch {
	case isWords(g.of(text), g, t):
		return passedOver

	case g.isLine():
		switch {
		case g.spaced && t.cells > 3 && hasFloor && hasCells(): // rows that have lost their breaks
			return certain
		case !ownLines || t.unknowns > 0 || t.isCode() || strings.Contains(g.of(text), "|"):
			return passedOver
		case isMarked && g.balls() == 1 && g.holes() == 1 && !g.spaced:
			return certain
		case g.isWhole() && isAlone(text, g.span), t.cells > 2 && g.ground != 0 && (isMarked || hasCells()):
			return doubtful
		}

	case !ownLines && !strings.ContainsAny(g.of(text), lineEndChars): // among words, where initials make rows of two
		isWide := g.width() > 2 || t.emoji || g.ground&groundOf("#") != 0
		switch {
		case g.isRectangle() && t.letters <= t.marks && t.routeSigns == 0 && hasCells():
			return certain
		case isWide && g.isWhole() && (isMarked && (g.ground != 0 || t.emoji) || isClean && t.letters == t.marks && g.ground != groundOf("_")):
			return certain
		case isWide && isClean && hasFloor && t.smallLetters == 0:
			return doubtful
		}

	case hasCells(), g.isWhole() && (isMarked || isClean && g.ground != 0 || t.hasClearMark() && hasOneSlip && hasFloor), isClean && hasFloor:
		return certain
	case g.ground != 0 && hasOneSlip && (isMarked || g.ground.hasWallAndFloor() || isClean && g.ground&^walls != 0):
		return doubtful
	case isAlone(text, g.span) && !t.isCode() && (g.isWhole() || g.ground.hasWallAndFloor()):
		return doubtful
	}
	return passedOver
}

// isWords reports whether a picture is only letters, as words are, and is not told from them by having the bot's
// own letters, or capitals in several rows, or a capital mark with a wall and floor.
func isWords(drawn string, g *grid, t tally) bool {
	isLetters := t.letters == t.cells || g.isLine() && t.letters == t.cells-1 && t.letters > 1 && strings.HasSuffix(drawn, ".")
	if !isLetters || strings.Trim(drawn, "BHv.\n") == "" {
		return false
	}
	return g.isLine() || t.smallMarks > 0 && (!g.ground.hasWallAndFloor() || g.width() <= 2)
}

// isAlone reports whether no other text is near a span.
func isAlone(text string, s span) bool {
	return strings.TrimSpace(behind(text, s.start)+ahead(text, s.end)) == ""
}

var (
	thinTop   = regexp.MustCompile(`(?:-\+|─┐|═╗) *$`)
	thinSides = regexp.MustCompile(`^ *[|│║][|│║A-Z ]*$`)
)

// thinWallsAt finds a maze whose walls are thin lines between its cells, or gives -1.
func thinWallsAt(ctx context.Context, text string) int {
	var above span
	for at := 0; at < len(text) && ctx.Err() == nil; at = above.end + 1 {
		line := lineFrom(text, at)
		if strings.ContainsAny(line.of(text), "|│║") && thinSides.MatchString(line.of(text)) && thinTop.MatchString(above.of(text)) {
			return above.start
		}
		above = line
	}
	return -1
}
