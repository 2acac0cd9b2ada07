package store

// isRanked is the condition that the attempt a, at the puzzle p, is ranked. It is game.Round.Eligibility in SQL,
// and a test holds the two together.
const isRanked = `NOT a.repeated AND (a.user_id <> p.author_id OR p.author_ranked) AND NOT ` + isExcluded

// isExcluded is the condition that the server of the puzzle p has excluded the member of the attempt a.
const isExcluded = `EXISTS (SELECT 1 FROM exclusions e WHERE e.guild_id = p.guild_id AND e.user_id = a.user_id)`

// isIncluded is what is left of isRanked for a row of totals or streaks in the server $1. Those are kept
// for excluded members too, and no other attempt that is unranked adds to them.
const isIncluded = `user_id NOT IN (SELECT user_id FROM exclusions WHERE guild_id = $1)`

// rankedAttempts is what to select from for any count or ranking of the puzzle $1.
const rankedAttempts = `puzzles p JOIN attempts a ON a.puzzle_id = p.id WHERE p.id = $1 AND ` + isRanked
