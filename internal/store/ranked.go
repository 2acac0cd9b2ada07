package store

// isRanked is the condition that the attempt a, at the puzzle p, is ranked. It is game.Round.Eligibility in SQL,
// and a test holds the two together.
const isRanked = `NOT a.repeated AND (a.user_id <> p.author_id OR p.author_ranked)`

// rankedAttempts is what to select from for any count or ranking of the puzzle $1.
const rankedAttempts = `puzzles p JOIN attempts a ON a.puzzle_id = p.id WHERE p.id = $1 AND ` + isRanked
