package paste

import (
	"context"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Tidy text holds these in place of markup. The first two end a line without changing the lines' numbers.
const (
	fence        = "\v" // the edge of a code block
	softBreak    = "\f" // a line break written as \n or <br>
	unknownEmoji = "❓"
)

// markup lists what is replaced, by its first byte. The first pattern that matches there applies.
var markup = [utf8.RuneSelf][]struct {
	pattern *regexp.Regexp
	plain   string
}{
	'\r': {{regexp.MustCompile(`^\r(?:\r?\n)?`), "\n"}},
	// After a fence comes the name of a language, unless that is a row of small letters.
	'`': {
		{regexp.MustCompile("^```+([xwo01#se]{2})"), fence + "$1"},
		{regexp.MustCompile("^```+[a-z][a-z0-9+#]* *(?:\r\n?|\n)"), fence + "\n"},
		{regexp.MustCompile("^```+"), fence},
	},
	'\\': {
		{regexp.MustCompile(`^(?:\\r)?\\n`), softBreak},
		{regexp.MustCompile(`^\\t`), "\t"},
		{regexp.MustCompile(`^\\([\[\]"#*_.])`), "$1"},
	},
	'<': {
		{regexp.MustCompile(`^<a?:\w+:\d+>`), unknownEmoji},
		{regexp.MustCompile(`^</td>`), "\t"},
		{regexp.MustCompile(`^<(?:br ?/?|/(?:p|div|li|tr|pre))>\r?\n`), "\n"},
		{regexp.MustCompile(`^<(?:br ?/?|/(?:p|div|li|tr|pre))>`), softBreak},
		{regexp.MustCompile(`^<(?:[@#][!&]?\d+|/?(?:a|b|code|div|em|font|h\d|i|li|ol|p|pre|span|strong|su[bp]|table|tbody|td|tr|u|ul)(?: [^<>\n]*)?)>`), ""},
	},
}

var (
	markupStarts = setOf("\r`\\<&:" + fence + softBreak).withNonASCII()
	htmlEntity   = regexp.MustCompile(`^&#?\w{2,8};`)
	// An unknown shortcode is a cell, so that its row is not taken for prose. A drawn route can hold :vvv:.
	unknownShortcode = regexp.MustCompile(`^:[a-uw-z]\w{2,}:\B`)
)

// tidy undoes what chat, phones, consoles and pages do to text. Every line keeps its number.
func tidy(ctx context.Context, text string) string {
	e := editor{text: text}
	for at := 0; at < len(text); {
		if char, size := utf8.DecodeRuneInString(text[at:]); size > 1 && symbolOf(char) != unknownSymbol {
			at += size
			continue
		} else if !markupStarts[text[at]] {
			at = markupStarts.find(text, at)
			continue
		}
		if ctx.Err() != nil {
			return ""
		}
		plain, size := plainAt(text, at)
		if plain != text[at:at+size] {
			e.replace(span{at, at + size}, plain)
		}
		at += size
	}
	return tidyLines(ctx, e.result())
}

// plainAt gives what stands for the next size bytes at text[at], which may be those bytes themselves.
func plainAt(text string, at int) (plain string, size int) {
	rest := ahead(text, at)
	char, size := utf8.DecodeRuneInString(rest)
	switch {
	case htmlEntity.MatchString(rest):
		entity := htmlEntity.FindString(rest)
		char, _ = utf8.DecodeRuneInString(html.UnescapeString(entity))
		return plainChar(char, string(char)), len(entity)
	case char == ':':
		if name, _, _ := strings.Cut(rest[1:], ":"); shortcodes[name] != 0 && len(name)+1 < len(rest) {
			return string(shortcodes[name]), len(name) + len("::")
		}
		if code := unknownShortcode.FindString(rest); code != "" {
			return unknownEmoji, len(code)
		}
	case unicode.Is(unicode.Han, char):
		for i := 0; i < len(chineseLabels); i += 2 {
			if strings.HasPrefix(rest, chineseLabels[i]) {
				return " " + chineseLabels[i+1] + " ", len(chineseLabels[i])
			}
		}
	case char < utf8.RuneSelf:
		for _, rule := range markup[char] {
			if match := rule.pattern.FindStringSubmatchIndex(rest); match != nil {
				return string(rule.pattern.ExpandString(nil, rule.plain, rest, match)), match[1]
			}
		}
	}
	return plainChar(char, rest[:size]), size
}

// chineseLabels has each label and then its English. No spaces part them from other words.
var chineseLabels = strings.Fields("迷宫 maze 迷宮 maze 球 ball 起点 start 起點 start 起始 start 洞 hole 终点 end 終點 end 目的地 destination")

var plainChars = map[rune]string{
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\n", '\u20E3': "", '\uFE0F': "", '…': "...", '−': "-", '–': "-", '—': "--", '、': ",", '。': ";",
	'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '「': `"`, '」': `"`, '‘': "'", '’': "'", '【': "[", '】': "]",
	'─': "-", '│': "|", '┌': "+", '┐': "+", '└': "+", '┘': "+", '┬': "+", '┴': "+", '├': "+", '┤': "+", '┼': "+",
}

// plainChar gives the plain form of a character that is written as written.
func plainChar(char rune, written string) string {
	switch plain, listed := plainChars[char]; {
	case listed:
		return plain
	case unicode.IsSpace(char):
		return " "
	case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
		return ""
	case narrow(char) != char:
		return string(narrow(char))
	}
	return written
}

// narrow turns a full-width character into its ASCII form.
func narrow(char rune) rune {
	if properties := width.LookupRune(char); properties.Kind() == width.EastAsianFullwidth {
		return properties.Narrow()
	}
	return char
}

var (
	// Discord quotes with >>> too, so that opens a console only before code. Elsewhere, three dots are a row.
	prompt       = regexp.MustCompile(`^ *(?:(?:> |>$)+|>>> ([\w.]+ ?[=(])?|\.\.\.: )`)
	continuation = regexp.MustCompile(`^ *\.\.\. `)
	// Spreadsheets and numpy save 1 as 1.0 or 1.000000000000000000e+00.
	decimalRow = regexp.MustCompile(`^(?:[01]\.(?:0|0{18}e\+00)(?:[,;\t ]|$)){2}`)
	decimals   = strings.NewReplacer(".000000000000000000e+00", "", ".0", "")
)

// tidyLines removes quote marks, prompts and the decimals of whole numbers.
func tidyLines(ctx context.Context, text string) string {
	e, inConsole := editor{text: text}, false
	for at := 0; at < len(text) && ctx.Err() == nil; {
		line, _, _ := strings.Cut(text[at:], "\n")
		head := ahead(line, 0)
		if match := prompt.FindStringSubmatch(head); match != nil {
			e.replace(span{at, at + len(match[0])}, match[1])
			inConsole = match[1] != ""
		} else if inConsole = inConsole && continuation.MatchString(head); inConsole {
			e.replace(span{at, at + len(continuation.FindString(head))}, "")
		} else if decimalRow.MatchString(head) && strings.Trim(line, "01.e+,;\t ") == "" {
			e.replace(span{at, at + len(line)}, decimals.Replace(line))
		}
		at += len(line) + 1
	}
	return e.result()
}
