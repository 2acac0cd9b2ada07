package paste

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
)

// remarks are what a text says about all its mazes.
type remarks struct {
	rules []maze.Rule // those of the functions that it calls or defines

	// Each is nil, or refuses the mazes that it concerns.
	coordinates *flaw // they count from 1, or are x and y
	digits      *flaw // 0 is the wall
	order       *flaw // the hole is named before the ball
}

// A warning is a phrase that would make the usual reading wrong. It is looked for only near its key words.
type warning struct {
	fault  Fault
	keys   []string
	phrase *regexp.Regexp
}

const digitMeans = `s? ?(?:=|is|are|means|represents|for) ?(?:an? |the )?`

var warnings = [...]warning{
	{CountedFromOne, []string{"based", "indexed", "indexing"}, regexp.MustCompile(`(?i)\b(?:1|one)[- ](?:based|index)`)},
	{CountedFromOne, []string{"at", "from"}, regexp.MustCompile(`(?i)\b(?:rows|columns|cols|coordinates|cells|indices|index\w*|count\w*|numbered) ` +
		`(?:(?:start|begin|count|number|are|is)\w* )*(?:at|from) (?:1|one)\b(?:$|[^,]|, ?\D)`)},
	{ColumnFirst, []string{"coordinates", "coords", "positions"},
		regexp.MustCompile(`(?i)(?:coordinates|coords|positions)(?::| are| given| as| in)+ \(?(?:x, ?y|col\w*, ?row)\b`)},
	{SwappedDigits, []string{"wall", "walls", "blocked", "obstacle"},
		regexp.MustCompile(`(?i)(?:^|[^=] |[(\n])0` + digitMeans + `(?:wall|blocked|obstacle)|\bwalls? (?:is|are) 0\b`)},
	{SwappedDigits, []string{"open", "free", "empty", "floor"}, regexp.MustCompile(`(?i)(?:^|[^=] |[(\n])1` + digitMeans + `(?:open|free|empty|floor)`)},
}

// remarksOf reads the remarks of a text, those in its comments too.
func remarksOf(ctx context.Context, src source) remarks {
	said := remarks{rules: functionRules(ctx, src.live)}
	if said.rules == nil && src.text != src.live {
		said.rules = functionRules(ctx, src.text)
	}
	const margin, stride = 48, 400  // bytes
	var searched [len(warnings)]int // how far each has been looked for
	var previous span
	text := src.opened
	for name := range names(ctx, text, span{0, len(text)}) {
		word := strings.ToLower(name.of(text))
		for i, w := range warnings {
			if name.end+margin <= searched[i] || !slices.Contains(w.keys, word) {
				continue
			}
			searched[i] = name.end + stride
			start := max(0, name.start-margin)
			near := text[start:digits.skip(text, min(len(text), searched[i]))]
			match := w.phrase.FindStringIndex(near)
			if match == nil {
				continue
			}
			if found := (&flaw{fault: w.fault, at: start + (match[0]+match[1])/2}); w.fault == SwappedDigits {
				said.digits = found
			} else {
				said.coordinates = found
			}
		}
		if namesHoleFirst(text, previous, name) {
			said.order = &flaw{fault: HoleFirst, at: name.start}
		}
		previous = name
	}
	return said
}

// namesHoleFirst reports whether two names end a list as in "(hole, ball)" or "maze, hole, ball =".
func namesHoleFirst(text string, first, second span) bool {
	if between := text[first.end:second.start]; between != ", " && between != "," || !hasAnyPrefix(text[blanks.skip(text, second.end):], ")", "=") {
		return false
	}
	kind := meaningOf(first.of(text)).kind
	return kind.isLabel() && kind.piece() == hole && meaningOf(second.of(text)).kind == ballWord
}

// function matches a call or definition of one of the problems' functions, in any case and spelling.
var function = regexp.MustCompile(`(?i)^(?:test_?|run_?)?(?:(find[-_]?shortest[-_]?way)|has[-_]?path|shortest[-_]?distance)[\w?]*` +
	`(?: ?\(| *(?:=|:) *(?:function|func|fun|lambda|\(\w+[,:])| :: |( +[\w'(\[]))`)

// functionRules gives the rules of the problems whose functions text calls or defines, each once.
func functionRules(ctx context.Context, text string) (rules []maze.Rule) {
	for name := range names(ctx, text, span{0, len(text)}) {
		if name.end-name.start < len("has") || !strings.ContainsRune("fhstr", rune(text[name.start]|('a'-'A'))) ||
			!hasAnyPrefix(strings.ToLower(text[name.start:name.start+len("has")]), "fin", "has", "sho", "tes", "run") {
			continue
		}
		match := function.FindStringSubmatch(ahead(text, name.start))
		if match == nil {
			continue
		}
		// Lisp, Ruby and ML put no bracket after the name.
		if before := text[:name.start]; match[2] != "" && !slices.ContainsFunc([]string{"(", "def ", "let ", "defn "}, func(s string) bool { return strings.HasSuffix(before, s) }) {
			continue
		}
		rule := maze.Stop
		if match[1] != "" {
			rule = maze.Drop
		}
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
}

var ruleStatement = regexp.MustCompile(`^(?i:rule)["'*]* *(?:=|:|\bis\b)[ "'*` + "`" + `]*(\w+)( +\w)?`)

// statedRules finds the statements such as "rule = stop" within a span of text.
func statedRules(ctx context.Context, text string, within span) (clues []clue) {
	for name := range names(ctx, text, within) {
		if !strings.EqualFold(name.of(text), "rule") || len(clues) > maxClues {
			continue
		}
		match := ruleStatement.FindStringSubmatchIndex(ahead(text, name.start))
		if match == nil {
			continue
		}
		value := span{name.start + match[2], name.start + match[3]}
		isSentence := match[4] >= 0
		if rule, err := maze.ParseRule(strings.ToLower(value.of(text))); err == nil {
			clues = append(clues, clue{span: span{name.start, min(value.end, within.end)}, kind: statedRule, rule: rule})
		} else if !isSentence && value.end <= within.end && !hasAnyPrefix(text[value.end:], "(", ".", "[") {
			clues = append(clues, clue{span: value, kind: refusal, fault: UnknownRule})
		}
	}
	return clues
}
