package game

// Eligibility says whether a member's result in a puzzle is ranked, or why it is not.
type Eligibility int

// The eligibilities.
const (
	Ranked Eligibility = iota
	// NoContest is a puzzle of a kind that ranks nobody.
	NoContest
	// SecondAttempt is that of a member who played or posted the puzzle, and then had their data deleted.
	SecondAttempt
	// OwnChallenge is the attempt of an author who supplied the maze, or ended the challenge themselves.
	OwnChallenge
	// Excluded is a member whom the server keeps out of its rankings. They still have their own points and streak.
	Excluded
)

// Eligibility is the one rule of who is ranked; isRanked, in package store, is the same rule in SQL.
// Of a ranked attempt, only what happens before closing counts.
func (r Round) Eligibility() Eligibility {
	switch {
	case !r.Puzzle.Kind.Traits().Ranked:
		return NoContest
	case r.Attempt.Repeated:
		return SecondAttempt
	case r.Attempt.User == r.Puzzle.Author && !r.Puzzle.AuthorRanked:
		return OwnChallenge
	case r.Excluded:
		return Excluded
	}
	return Ranked
}
