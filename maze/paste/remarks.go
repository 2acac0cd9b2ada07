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
	functions []maze.Rule     // the rules of the problems whose functions it calls or defines, each once
	warnings  map[Fault]error // each refuses the mazes that it concerns
}

func pattern(expression string) *regexp.Regexp { return regexp.MustCompile(`(?i)` + expression) }

const digitMeans = `s? ?(?:=|is|are|means|represents|for) ?(?:an? |the )?$`

// warnings are the phrases that would make the usual reading wrong: a key word, and what stands before and after it.
var warnings = []struct {
	fault         Fault
	keys          []string
	before, after *regexp.Regexp
}{
	{CountedFromOne, []string{"based", "indexed", "indexing"}, pattern(`\b(?:1|one)[- ]$`), nil},
	{CountedFromOne, []string{"at", "from"},
		pattern(`\b(?:rows|columns|cols|coordinates|cells|indices|index\w*|count\w*|numbered) (?:(?:start|begin|count|number|are|is)\w* )*$`),
		pattern(`^ (?:1|one)\b(?:$|[^,]|, ?\D)`)},
	{ColumnFirst, []string{"coordinates", "coords", "positions"}, nil, pattern(`^(?::| are| given| as| in)+ \(?(?:x, ?y|col\w*, ?row)\b`)},
	{SwappedDigits, []string{"wall", "walls", "blocked", "obstacle"}, pattern(`(?:^|[^=] |[(\n])0` + digitMeans), nil},
	{SwappedDigits, []string{"wall", "walls"}, nil, pattern(`^ (?:is|are) 0\b`)},
	{SwappedDigits, []string{"open", "free", "empty", "floor"}, pattern(`(?:^|[^=] |[(\n])1` + digitMeans), nil},
	{HoleFirst, []string{"hole", "destination", "dest", "end", "goal", "target"}, nil, pattern(`^, ?(?:ball|start) ?[)=]`)},
}

// readRemarks finds the functions in the text that is read, and the warnings in its comments too.
func (s *source) readRemarks(ctx context.Context) {
	s.warnings = map[Fault]error{}
	for name := range names(ctx, s.tidied, all(s.tidied)) {
		if rule, isFunction := functionRule(s.text, name); isFunction && !slices.Contains(s.functions, rule) {
			s.functions = append(s.functions, rule)
		}
		key, before := strings.ToLower(name.of(s.tidied)), s.tidied[max(0, name.start-reach/3):name.start]
		for _, w := range warnings {
			if slices.Contains(w.keys, key) && (w.after == nil || w.after.MatchString(ahead(s.tidied, name.end))) &&
				(w.before == nil || w.before.MatchString(before)) {
				s.warnings[w.fault] = s.refusal(flaw{w.fault, name})
			}
		}
	}
}

// function matches a call or definition of one of the problems' functions, in any case and spelling.
// Lisp, Ruby and ML put no bracket after the name.
var function = pattern(`^(?:test_?|run_?)?(?:(find[-_]?shortest[-_]?way)|has[-_]?path|shortest[-_]?distance)[\w?]*` +
	`(?: ?\(| *[=:] *(?:function|func|fun|lambda|\(\w+[,:])| :: |( +[\w'(\[]))`)

var (
	functionStarts = setOf("fhstrFHSTR")
	defines        = regexp.MustCompile(`(?:\(|def |let )$`)
)

// functionRule gives the rule of the problem whose function the name calls or defines, if it does.
func functionRule(text string, name span) (rule maze.Rule, isFunction bool) {
	if !functionStarts.has(text, name.start) {
		return rule, false
	}
	match := function.FindStringSubmatch(ahead(text, name.start))
	if match == nil || match[2] != "" && !defines.MatchString(behind(text, name.start)) {
		return rule, false
	}
	if match[1] != "" {
		return maze.Drop, true
	}
	return maze.Stop, true
}
