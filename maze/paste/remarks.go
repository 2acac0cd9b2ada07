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

// A warning is a phrase that would make the usual reading wrong. It is looked for only around its key words.
type warning struct {
	fault  Fault
	keys   string
	phrase *regexp.Regexp
}

var warnings = []warning{
	{CountedFromOne, "based indexed indexing", regexp.MustCompile(`\b(?:1|one)[- ](?:based|index)`)},
	{CountedFromOne, "at from", regexp.MustCompile(`\b(?:rows?|columns?|cols?|coordinates|cells|indices|indexes|count\w*|number\w*|index\w*) ` +
		`(?:(?:start|begin|count|number|are|is)\w* )*(?:at|from) (?:1|one)\b(?:$|[^,]|, ?\D)`)},
	{ColumnFirst, "coordinates coords positions", regexp.MustCompile(`(?:coordinates|coords|positions)(?::| are| given| as| in)+ \(?(?:x, ?y|col\w*, ?row)\b`)},
	{SwappedDigits, "wall walls blocked obstacle", regexp.MustCompile(`(?:^|[^=] |[(\n])0s? ?(?:=|is|are|means|represents|for) ?(?:an? |the )?(?:wall|blocked|obstacle)|\bwalls? (?:is|are|=) 0\b`)},
	{SwappedDigits, "open free empty floor", regexp.MustCompile(`(?:^|[^=] |[(\n])1s? ?(?:=|is|are|means|represents|for) ?(?:an? |the )?(?:open|free|empty|floor)`)},
}

var warningsByKey = func() map[string]*warning {
	byKey := map[string]*warning{}
	for i, w := range warnings {
		for key := range strings.FieldsSeq(w.keys) {
			byKey[key] = &warnings[i]
		}
	}
	return byKey
}()

// remarksOf reads the remarks of a text, those in its comments too.
func remarksOf(ctx context.Context, src source) remarks {
	const around = 32 // bytes, which hold any phrase
	said := remarks{rules: functionRules(ctx, src.live)}
	if said.rules == nil && src.text != src.live {
		said.rules = functionRules(ctx, src.text)
	}
	text := src.opened
	var last span
	for name := range names(ctx, text, span{0, len(text)}) {
		if w := warningsByKey[strings.ToLower(name.of(text))]; w != nil {
			near := text[max(0, name.start-around):min(len(text), name.end+around)]
			if w.phrase.MatchString(strings.ToLower(near)) {
				if found := (&flaw{fault: w.fault, at: name.start}); w.fault == SwappedDigits {
					said.digits = found
				} else {
					said.coordinates = found
				}
			}
		}
		if between := text[last.end:name.start]; (between == ", " || between == ",") && hasAnyPrefix(text[blanks.skip(text, name.end):], ")", "=") {
			if first := meaningOf(last.of(text)).kind; first > ballWord && first.isLabel() && meaningOf(name.of(text)).kind == ballWord {
				said.order = &flaw{fault: HoleFirst, at: name.start}
			}
		}
		last = name
	}
	return said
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
