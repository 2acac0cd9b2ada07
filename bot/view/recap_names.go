package view

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"mazebot/internal/game"
)

// Who a recap names depends on its date and on the players' ids, and never on their names or on the rest of the post
// as it is just now. So an edit moves nobody: it only fills the place of someone who has gone.

// nameLine is a line of a recap that lists players.
type nameLine struct {
	label   string
	players []game.Player
	named   int // how many of players, from the first, there is room for
}

// nameSize is how much of a message one name may take.
type nameSize struct{ elements, characters int }

// nameSizes goes from room for any name down to the least that a name is cut to, which is what each is sure of.
var nameSizes = []nameSize{{32, 64}, {6, 36}, {3, 32}, {2, 24}, {1, 14}}

// fittedTo writes the recap with as many names as the page has room for, cut no shorter than they must be.
func (r recap) fittedTo(p page) string {
	room := r.roomForNames(p)
	var shared []*nameLine
	for i := range r.scores {
		shared = append(shared, &r.scores[i])
	}
	if r.hasWeek() {
		// The leaders have room of their own, as one who leaves can be followed by many.
		share(room/4, r.date, &r.leaders)
		room -= room / 4
		shared = append(shared, &r.regulars)
	}
	share(room, r.date, shared...)

	var text string
	for _, size := range nameSizes {
		text = r.text(func(line nameLine) string { return line.text(size) })
		if p.hasRoomFor(text) {
			break
		}
	}
	return text
}

// roomForNames counts the names of the least size that fit, if every line is as long as one can be.
func (r recap) roomForNames(p page) int {
	const longestLine, crowns = "**Finished every day**:  and 100,000 more", "👑👑"
	least := nameSizes[len(nameSizes)-1]
	longestName := strings.Repeat("🎉", least.elements) + strings.Repeat("W", least.characters-least.elements) + "…, "
	r.Tally.Played, r.Tally.Finished, r.Tally.ReachedPar = 100_002, 100_001, 100_000
	text := r.text(func(nameLine) string { return longestLine }) + crowns
	room := 0
	for text += longestName; p.hasRoomFor(text); text += longestName {
		room++
	}
	return room
}

// share puts each line's players in the date's order, and gives out room for names:
// to the first of each line, so that no line is without one, and then to the rest in that order.
func share(room int, date game.Date, among ...*nameLine) {
	type claim struct {
		line *nameLine
		lot  uint64
	}
	var firsts, others []claim
	for _, line := range among {
		line.players = slices.SortedFunc(slices.Values(line.players), func(a, b game.Player) int {
			return cmp.Compare(lot(date, a.ID), lot(date, b.ID))
		})
		for i, player := range line.players {
			if i == 0 {
				firsts = append(firsts, claim{line: line})
			} else {
				others = append(others, claim{line, lot(date, player.ID)})
			}
		}
	}
	slices.SortStableFunc(others, func(a, b claim) int { return cmp.Compare(a.lot, b.lot) })
	claims := slices.Concat(firsts, others)
	for _, c := range claims[:min(room, len(claims))] {
		c.line.named++
	}
}

// lot is a member's place in the order of a date: always the same for that date, and unrelated to any other's.
func lot(date game.Date, user game.UserID) uint64 {
	return rand.NewPCG(uint64(date), uint64(user)).Uint64()
}

func (l nameLine) text(size nameSize) string {
	cut := func(name string) string { return escapeWithin(name, size.elements, size.characters) }
	var names []string
	for _, player := range l.players[:l.named] {
		names = append(names, playerName(player.Name, cut))
	}
	return l.label + ": " + nameList(names, len(l.players))
}

// nameList joins the names of some of total players, and counts the rest.
func nameList(names []string, total int) string {
	if len(names) == 0 {
		return count(total, "player")
	}
	return strings.Join(names, ", ") + onlyIf(total > len(names), " and "+number(total-len(names))+" more")
}
