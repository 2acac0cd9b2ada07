package view

import (
	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// presenter is all that differs between the games in what members see. What is said of a puzzle's kind,
// such as its number, author and deadline, is the same for every game.
type presenter interface {
	// label tells a puzzle from others in a word.
	label(p game.Puzzle) string
	// score writes a score for all to see.
	score(p game.Puzzle, score int) string
	// board is a member's own board, with its controls.
	board(b Board) discord.Message
	// share says what a member did, and with what result.
	share(r game.Round) (verb, result string)
	// opening is the board of a puzzle's post, and the facts for the line above it.
	opening(p game.Puzzle, scorers int) (facts string, board page)
	// answer is the best that can be done at a puzzle.
	answer(p game.Puzzle) page
	// results is the post that ends a challenge, and how many of the ranking it had room for.
	results(outcome game.Outcome, title string) (results page, ranked int)
}

var presenters = map[game.Game]presenter{game.Rolling: rolling{}, game.Building: building{}}

func presenterOf(p game.Puzzle) presenter { return presenters[p.Game] }

func label(p game.Puzzle) string { return presenterOf(p).label(p) }

// scoresOf writes the scores in a puzzle's ranking.
func scoresOf(p game.Puzzle) func(int) string {
	return func(score int) string { return presenterOf(p).score(p, score) }
}
