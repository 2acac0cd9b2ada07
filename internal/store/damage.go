package store

import (
	"context"
	"slices"
	"time"

	"mazebot/internal/game"
	"mazebot/maze"
)

// lenientPuzzleFields is puzzleFields for a query that one unreadable maze must not fail. It sets Damaged instead.
func lenientPuzzleFields(p *game.Puzzle) []any {
	return puzzleFieldsWith(p, column[[]byte](func(data []byte) error {
		m, err := maze.Decode(data)
		p.Maze, p.Damaged = m, err != nil
		return nil
	}))
}

// DamagedPuzzles lists a server's puzzles whose maze cannot be read, of those that are open or have closed since a time.
func (s *Store) DamagedPuzzles(ctx context.Context, guild game.GuildID, since time.Time) ([]game.Puzzle, error) {
	puzzles, err := queryAll(s.read(ctx), lenientPuzzleFields, selectPuzzles+`
		WHERE p.guild_id = $1 AND p.closes_at > $2 ORDER BY p.closes_at DESC`, guild, since)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(puzzles, func(p game.Puzzle) bool { return !p.Damaged }), nil
}

// soundPuzzles runs a query for puzzles, and leaves out those that are damaged.
func (c conn) soundPuzzles(query string, args ...any) ([]game.Puzzle, error) {
	puzzles, err := queryAll(c, lenientPuzzleFields, query, args...)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(puzzles, func(p game.Puzzle) bool { return p.Damaged }), nil
}
