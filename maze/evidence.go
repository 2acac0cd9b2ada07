package maze

import "strings"

// judge tells a picture from prose and code that happen to be made of symbols. The smaller it is, the more it must show.
func (s *scanner) judge(b *block, unclear bool) (isPicture, doubtful bool) {
	all, named := &b.whole, s.isNamed(b)
	switch {
	case all.tally[lookBit] > 0 && all.tally[lookRoute] > 0 && all.size < 4*all.tally[lookRoute]+2: // S=1
		return false, false
	case s.sheet.rows == 1 || int(all.size) == s.sheet.rows:
		return s.judgeThin(b, unclear)
	case b.count == 1 && !b.isWholeText(s.text) && !named: // B. F. Skinner, max(s.x, e.x)
		return all.size >= 8 && all.small() < all.ground() || all.size >= 6 && all.marks() >= 2 && s.draws(b, "#⬜"), all.marks() == 0
	case all.marks() > 0:
		return all.size > all.marks()+all.strangers(), false
	}
	plain := all.tally[lookBit] == 0 && (!s.draws(b, "#🟫⬛XW") || !s.hasFloor(b))
	return true, !named && (plain || 4*all.strangers() > all.size)
}

// judgeThin judges a single row or column, which many words and abbreviations would pass for.
func (s *scanner) judgeThin(b *block, unclear bool) (isPicture, doubtful bool) {
	all, named := &b.whole, s.isNamed(b)
	if unclear && b.count == 1 && all.words >= 6 && 2*all.ground() >= all.size { // rows that were run together
		return true, all.marks() < 2
	}
	switch {
	case !named && !b.standsAlone(s.text):
		return false, false
	case all.tally[lookBothMarks] > 0:
		return b.isWholeText(s.text) || b.isCaptioned(s.text), false
	case all.marks() == 0:
		return all.size >= 3 && (named || all.tally[lookBit] > 0 || s.draws(b, "#") && s.draws(b, ".")), true
	case s.draws(b, "B🔴") && s.draws(b, "H⛳") && all.small()+all.strangers() == 0:
		return all.ground() > 0 || !s.draws(b, `"',`), false
	}
	mostlyGround := 2*all.ground() >= all.size || (named || b.isWholeText(s.text)) && all.small() < all.ground()
	return all.tally[lookGround] > 0 && all.size > 2 && mostlyGround, all.marks() < 2
}

// isConvincing reports whether the block was surely meant as a maze, and so deserves a refusal if it is broken.
func (s *scanner) isConvincing(b *block) bool {
	all := &b.whole
	drawn, noise := all.ground()+all.tally[lookCapital], all.strangers()+all.tally[lookSmall]
	if all.tally[lookBit] > 0 {
		noise += all.tally[lookRoute]
	}
	marked := all.marks() > all.tally[lookSmallMark] && all.marks() <= 3
	switch {
	case b.isWholeText(s.text), b.attached < b.count && (s.phrase.namesMaze || s.cellFollows(all.end)):
		return true
	case b.count == 1:
		return noise <= 1 && 2*drawn >= all.size && (marked && all.size >= 4 || all.tally[lookBit] >= 8 || s.isNamed(b) || s.cellFollows(all.end))
	case marked:
		return 3*noise <= all.size && 3*(drawn+all.tally[lookRoute]) >= all.size && (b.attached < b.count || all.size >= 8 && noise == 0)
	}
	return 5*noise <= all.size && 2*drawn >= all.size && (all.size >= 8 || s.cellFollows(all.end)) && (b.attached < b.count || noise == 0)
}

// isNamed reports whether the words before the block call it a maze.
func (s *scanner) isNamed(b *block) bool {
	return s.phrase.namesMaze && (b.whole.strangers() == 0 || !b.last.tailed)
}

func (s *scanner) draws(b *block, anyOf string) bool {
	return strings.ContainsAny(s.text[b.whole.start:b.whole.end], anyOf)
}
