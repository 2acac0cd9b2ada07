package paste

import (
	"context"
	"regexp"
	"strings"
	"unicode/utf8"
)

// tidy undoes what chat, phones, consoles and pages do to text. Every line keeps its number.
func tidy(ctx context.Context, text string) string {
	e := editor{text: text}
	for at := 0; at < len(text); {
		if at = skipPlain(text, at); at == len(text) {
			break
		} else if !markupStarts[text[at]] {
			continue
		}
		if ctx.Err() != nil {
			return ""
		}
		plain, size := plainStart(ahead(text, at))
		if plain != text[at:at+size] {
			e.replace(span{at, at + size}, plain)
		}
		at += size
	}
	return tidyLines(ctx, e.result())
}

// skipPlain passes what needs no tidying: most of ASCII, and the symbols.
func skipPlain(text string, at int) int {
	at = markupStarts.find(text, at)
	for size, char := range text[at:] {
		if char < utf8.RuneSelf || symbolOf(char) == unknownSymbol {
			return at + size
		}
	}
	return len(text)
}

// tidyLines removes quote marks, prompts, tables' rules and the decimals of whole numbers, and mends labels that were wrapped.
func tidyLines(ctx context.Context, text string) string {
	e, inConsole := editor{text: text}, false
	for at := 0; at < len(text) && ctx.Err() == nil; {
		line, _, _ := strings.Cut(text[at:], "\n")
		var prompt int
		switch prompt, inConsole = promptSize(line, inConsole); {
		case at > 0 && isTableRule(line[prompt:]):
			e.replace(span{at - len("\n"), at + len(line)}, hiddenBreak)
		case prompt > 0:
			e.replace(span{at, at + prompt}, "")
		case isRowOfDecimals(line):
			e.replace(span{at, at + len(line)}, decimals.Replace(line))
		default:
			mendWrappedLabel(&e, at+len(line))
		}
		at += len(line) + 1
	}
	return e.result()
}

var startsAsCode = regexp.MustCompile(`^[\w.]+ ?[=(]`)

// promptSize gives the size of the quote marks or the prompt that start a line, and whether a Python console is open
// after it. Only there are three dots a prompt: anywhere else they may be a row.
func promptSize(line string, inConsole bool) (size int, stillInConsole bool) {
	indent := blanks.skip(line, 0)
	switch rest := line[indent:]; {
	case strings.HasPrefix(rest, ">>> "): // Discord quotes with this too
		return indent + len(">>> "), startsAsCode.MatchString(ahead(rest, len(">>> ")))
	case strings.HasPrefix(rest, "...: "):
		return indent + len("...: "), false
	case strings.HasPrefix(rest, "... ") && inConsole:
		return indent + len("... "), true
	}
	for at := indent; strings.HasPrefix(line[at:], "> ") || line[at:] == ">"; at = size {
		size = min(len(line), at+len("> "))
	}
	// Discord's small print starts so. So may a picture of two columns, and then another row comes next.
	start := max(size, indent)
	if rest, found := strings.CutPrefix(line[start:], "-# "); found && rest != "" && !isRowOfTwo(rest[:blanks.find(rest, 0)]) {
		size = start + len("-# ")
	}
	return size, false
}

func isRowOfTwo(word string) bool { return len(word) == 2 && strings.Trim(word, "-#BHSE") == "" }

var tableRuleChars = setOf("-|: ")

// isTableRule reports whether a line is the one under the first row of a Markdown table.
func isTableRule(line string) bool {
	return tableRuleChars.skip(line, 0) == len(line) && strings.Contains(line, "|") && hasAnyPrefix(strings.TrimLeft(line, "| "), "---", ":--")
}

// Spreadsheets and numpy save 1 as 1.0 or 1.000000000000000000e+00.
var (
	twoDecimals = regexp.MustCompile(`^(?:[01]\.(?:0|0{18}e\+00)(?:[,;\t ]|$)){2}`)
	decimals    = strings.NewReplacer(".000000000000000000e+00", "", ".0", "")
)

func isRowOfDecimals(line string) bool {
	return hasAnyPrefix(line, "0.0", "1.0") && twoDecimals.MatchString(ahead(line, 0)) && strings.Trim(line, "01.e+,;\t ") == ""
}

var commentMargin = setOf(" \t/#*")

// mendWrappedLabel moves the start of a label down to the rest of it, if the line that ends at end cuts it in two.
// Editors' LeetCode plugins wrap the statement in a comment at a fixed column, even within a word.
func mendWrappedLabel(e *editor, end int) {
	text := e.text
	if !letters.has(text, end-1) || !commentMargin.has(text, end+1) {
		return
	}
	start, rest := letters.skipBack(text, end), commentMargin.skip(text, end+1)
	if restEnd := letters.skip(text, rest); restEnd > rest && vocabulary.find(text[start:end]+text[rest:restEnd]).isLabel() {
		e.replace(span{start, rest}, text[end:rest]+text[start:end])
	}
}
