package game

import "testing"

func TestEligibility(t *testing.T) {
	const author, other = 1, 2
	for name, c := range map[string]struct {
		puzzle  Puzzle
		attempt Attempt
		want    Eligibility
	}{
		"a daily":              {Puzzle{Kind: Daily}, Attempt{User: other}, Ranked},
		"practice":             {Puzzle{Kind: Practice, Author: author}, Attempt{User: author}, NoContest},
		"a second attempt":     {Puzzle{Kind: Daily}, Attempt{User: other, Repeated: true}, SecondAttempt},
		"another's maze":       {Puzzle{Kind: Challenge, Author: author}, Attempt{User: other}, Ranked},
		"their own maze":       {Puzzle{Kind: Challenge, Author: author}, Attempt{User: author}, OwnChallenge},
		"a maze made for them": {Puzzle{Kind: Challenge, Author: author, AuthorRanked: true}, Attempt{User: author}, Ranked},
	} {
		if got := (Round{Puzzle: c.puzzle, Attempt: c.attempt}).Eligibility(); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if got := (Round{Puzzle: Puzzle{Kind: Daily}, Attempt: Attempt{User: other}, Excluded: true}).Eligibility(); got != Excluded {
		t.Errorf("an excluded member: got %v", got)
	}
}

func TestASecondAttemptEarnsNothingThatCounts(t *testing.T) {
	round := openRound(withDecoy)
	round.Attempt.Repeated = true
	if got := play(round, "drdr", noon).Attempt; got.Best != 100 || got.Points != 0 || got.ReachedPar {
		t.Errorf("got %+v", got)
	}
}
