// Package paste reads mazes and answers from text as people paste it. It reads exactly, or refuses with the cause.
// docs/formats.md states the rules.
//
// Each stage is a function of the one before, and looks at each byte a bounded number of times:
//
//	tidy.go        undoes what chat, phones, consoles and pages do to text
//	comments.go    tells live text from comments
//	lists.go       finds the grids that are written as nested lists
//	pictures.go    finds those that are drawn, between the lists
//	standing.go    sets those apart from what code and prose have by chance
//	cells.go       finds the coordinates, between the grids
//	remarks.go     finds what the text says of the rule, and of how it counts
//	pairing.go     gives each grid its coordinates and its rule
package paste

import (
	"context"
	"iter"
	"strings"

	"mazebot/maze"
)

// Basis is what chose the rule of a maze.
type Basis uint8

// The bases, from the weakest.
const (
	Assumed Basis = iota // nothing did, so it is drop
	Implied              // a function's name, the goal's label or its mark
	Stated               // the text says so, or an option does
)

// Reading is a maze as a text gives it.
type Reading struct {
	Maze  maze.Maze
	Basis Basis
}

// Settled reports whether anything chose the rule.
func (r Reading) Settled() bool { return r.Basis != Assumed }

// WithRule returns the reading under a rule that the user chose, which wins over the text.
func (r Reading) WithRule(rule maze.Rule) Reading {
	return Reading{Maze: r.Maze.WithRule(rule), Basis: Stated}
}

// For returns the reading under which to judge an answer. A distance, true and false are the answers of
// problems 505 and 490, so they imply stop unless a rule was stated.
func (r Reading) For(a Answer) Reading {
	if r.Basis != Stated && (a.Kind == DistanceAnswer || a.Kind == ReachableAnswer) {
		return Reading{Maze: r.Maze.WithRule(maze.Stop), Basis: Implied}
	}
	return r
}

// Read yields every maze in text, in order, or an error in the place of a broken one. It yields at least once.
// If ctx ends, the last thing that it yields is ctx's error.
func Read(ctx context.Context, text string) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		if len(text) > MaxText {
			yield(Reading{}, ErrTooLong)
			return
		}
		read(ctx, tidy(ctx, text))(yield)
	}
}

// read is Read for a text that is already tidy.
func read(ctx context.Context, tidied string) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		src := sourceOf(ctx, tidied)
		said := remarksOf(ctx, src)
		lines := lineCounter{text: tidied}
		found := false
		// Doubtful grids get a turn only if the text holds no other.
		for _, least := range []standing{certain, doubtful} {
			for p := range placements(ctx, src, grids(ctx, src.text, least)) {
				for reading, err := range p.readings(src, said, &lines) {
					if ctx.Err() != nil {
						break
					}
					if found = true; !yield(reading, err) {
						return
					}
				}
				if least == doubtful {
					break
				}
			}
			if found {
				break
			}
			if at := thinWallsAt(ctx, src.text); at >= 0 {
				yield(Reading{}, &TextError{Fault: ThinWalls, Line: lines.lineAt(at)})
				return
			}
		}
		if err := ctx.Err(); err != nil {
			yield(Reading{}, err)
		} else if !found {
			yield(Reading{}, ErrNoMaze)
		}
	}
}

// source is a tidy text in the forms that the stages need. A byte has the same offset in each.
type source struct {
	tidied string
	live   string // with comments blanked out
	opened string // with only the marks of comments blanked out
	text   string // live or opened: where grids and cells are read
}

// sourceOf reads comments as text, unless the live text has a grid with a ball or a hole.
func sourceOf(ctx context.Context, tidied string) source {
	live, opened := splitComments(ctx, tidied)
	src := source{tidied: tidied, live: live, opened: opened, text: live}
	if live == opened {
		return src
	}
	for p := range placements(ctx, src, grids(ctx, live, certain)) {
		if p.hasPiece() {
			return src
		}
	}
	// A comment inside a live list would break it, so those stay blank.
	text := []byte(opened)
	for list := range lists(ctx, live) {
		copy(text[list.start:], list.of(live))
	}
	src.text = string(text)
	return src
}

// grids yields the lists of text and the pictures between them, in order, if they have at least the given standing.
func grids(ctx context.Context, text string, least standing) iter.Seq[*grid] {
	return func(yield func(*grid) bool) {
		picturesIn := func(within span) bool {
			for picture := range pictures(ctx, text, within) {
				if picture.standing >= least && !yield(picture) {
					return false
				}
			}
			return true
		}
		done := 0
		for list := range lists(ctx, text) {
			if !picturesIn(span{done, list.start}) || list.standing >= least && !yield(list) {
				return
			}
			done = list.end
		}
		picturesIn(span{done, len(text)})
	}
}

// lineCounter turns offsets into line numbers, counting only from the offset that it was last asked about.
type lineCounter struct {
	text       string
	at, breaks int
}

func (c *lineCounter) lineAt(at int) int {
	if at >= c.at {
		c.breaks += strings.Count(c.text[c.at:at], "\n")
	} else {
		c.breaks -= strings.Count(c.text[at:c.at], "\n")
	}
	c.at = at
	return c.breaks + 1
}
