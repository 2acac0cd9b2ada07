package maze

import "iter"

// Read yields every maze in text, in order, or an error in the place of a broken one. It yields at least once.
//
// The text is cleaned of chat markup, then scanned once for grids (bracketed lists, or pictures) and for
// clues (coordinates, and the rule). A matcher pairs the two. docs/formats.md shows what is accepted.
func Read(text string) iter.Seq2[Maze, error] {
	return func(yield func(Maze, error) bool) {
		if len(text) > MaxText {
			yield(Maze{}, ErrTooLong)
			return
		}
		s := scanner{text: clean(text), matcher: matcher{yield: yield}}
		s.run()
	}
}
