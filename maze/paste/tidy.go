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

// tidy undoes what chat, phones, consoles and pages do to text. Every line keeps its number.
func tidy(ctx context.Context, text string) string {
	return dropPrompts(replaceMarkup(ctx, text))
}

var markupStarts = setOf("\r\v\f`:<&.\\")

func replaceMarkup(ctx context.Context, text string) string {
	var tidied strings.Builder
	copied := 0
	for at := 0; at < len(text); {
		if char := text[at]; char < utf8.RuneSelf && !markupStarts[char] || char == '.' && !digits.has(text, at-1) {
			at++
			continue
		}
		plain, size := plainAt(text, at)
		if plain != text[at:at+size] {
			if ctx.Err() != nil {
				return ""
			}
			if copied == 0 {
				tidied.Grow(len(text))
			}
			tidied.WriteString(text[copied:at])
			tidied.WriteString(plain)
			copied = at + size
		}
		at += size
	}
	if copied == 0 {
		return text
	}
	tidied.WriteString(text[copied:])
	return tidied.String()
}

var (
	languageTag = regexp.MustCompile(`^(?:[a-z][a-z0-9+]*|[cf]#)[ \t]*[\r\n]`)
	mention     = regexp.MustCompile(`^<(?:@[!&]?|#)\d+>`)
	serverEmoji = regexp.MustCompile(`^<a?:\w+:\d+>`)
	htmlTag     = regexp.MustCompile(`^<(/?(?:a|b|br|code|div|em|font|h\d|i|img|li|ol|p|pre|span|strong|sub|sup|table|tbody|td|tr|u|ul))(?: [^<>\n]*)?/?>`)
	htmlEntity  = regexp.MustCompile(`^&#?\w{2,8};`)
	columnEdges = setOf(",;\t")
	zeros       = setOf("0")
)

// plainAt gives what stands for the next size bytes at text[at], which may be those bytes themselves.
func plainAt(text string, at int) (plain string, size int) {
	rest := text[at:]
	switch rest[0] {
	case '\r':
		if hasAnyPrefix(rest, "\r\n", "\r\r\n") {
			return "", 1
		}
		return "\n", 1
	case '\v', '\f':
		return " ", 1
	case '`':
		if size := len(rest) - len(strings.TrimLeft(rest, "`")); size >= 3 {
			tag := strings.TrimSpace(languageTag.FindString(ahead(rest, size)))
			if strings.Trim(tag, "xwo01") != tag && len(tag) > len("go") && measure(tag).isRow() {
				tag = "" // the first row of a picture
			}
			return fence, size + len(tag)
		}
	case ':':
		return plainShortcode(text, at)
	case '<':
		return plainTag(rest)
	case '&':
		if entity := htmlEntity.FindString(ahead(rest, 0)); entity != "" {
			char, _ := utf8.DecodeRuneInString(html.UnescapeString(entity))
			if char != '&' || entity == "&amp;" {
				return plainChar(char, string(char)), len(entity)
			}
		}
	case '.':
		return plainDecimals(text, at)
	case '\\':
		switch {
		case hasAnyPrefix(rest, `\n`):
			return softBreak, 2
		case hasAnyPrefix(rest, `\t`):
			return "\t", 2
		case hasAnyPrefix(rest, `\r`):
			return "", 2
		case hasAnyPrefix(rest[1:], "[", "]", `"`, "#", "*", "_", "."):
			return "", 1
		}
	default:
		char, size := utf8.DecodeRuneInString(rest)
		if symbolOf(char) != unknownSymbol {
			return rest[:size], size
		}
		return plainChar(char, rest[:size]), size
	}
	return rest[:1], 1
}

// plainDecimals drops the zeros after a digit with which a spreadsheet or numpy saves 1 as 1.0 or 1.000e+00.
func plainDecimals(text string, at int) (plain string, size int) {
	if !zeros.has(text, at+1) {
		return ".", 1
	}
	end := zeros.skip(text, at+1)
	switch {
	case hasAnyPrefix(text[end:], "e+00", "E+00"):
		return "", end + len("e+00") - at
	case columnEdges.has(text, end), columnEdges.has(text, at-2) && (end == len(text) || hasAnyPrefix(text[end:], "\r", "\n")):
		return "", end - at
	}
	return ".", 1
}

// plainTag drops a mention or an HTML tag. A server's own emoji becomes an unknown cell.
func plainTag(text string) (plain string, size int) {
	const longest = 400
	end := strings.IndexAny(text[1:min(len(text), longest)], "<>") + 1
	if end == 0 || text[end] != '>' {
		return "<", 1
	}
	tag := text[:end+1]
	if mention.MatchString(tag) {
		return "", len(tag)
	}
	if serverEmoji.MatchString(tag) {
		return unknownEmoji, len(tag)
	}
	match := htmlTag.FindStringSubmatch(tag)
	if match == nil {
		return "<", 1
	}
	switch match[1] {
	case "/td":
		return "\t", len(tag)
	case "br", "/p", "/div", "/li", "/tr", "/pre":
		if !hasAnyPrefix(text[len(tag):], "\r", "\n") {
			return softBreak, len(tag)
		}
	}
	return "", len(tag)
}

// plainShortcode gives the emoji for a :name:. An unknown name becomes an unknown cell, so that its row is not
// taken for prose, unless it is part of code, as in std::max, or of a route, as in :vvv:.
func plainShortcode(text string, at int) (plain string, size int) {
	end := nameChars.skip(text, at+1)
	if end == at+1 || !strings.HasPrefix(text[end:], ":") {
		return ":", 1
	}
	name := text[at+1 : end]
	if emoji, ok := shortcodes[name]; ok {
		return string(emoji), end + 1 - at
	}
	if !nameChars.has(text, at-1) && len(name) > 2 && smallLetters.has(name, 0) && !measure(name).isRow() && !isScope(text, end) {
		return unknownEmoji, end + 1 - at
	}
	return ":", 1
}

// isScope reports whether text[at] starts a :: that leads on to a name, and not to another shortcode.
func isScope(text string, at int) bool {
	return strings.HasPrefix(text[at:], "::") && !strings.HasPrefix(text[nameChars.skip(text, at+2):], ":")
}

var plainChars = map[rune]string{
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\n", '\u20E3': "", '…': "...", '−': "-", '–': "-", '—': "--", '、': ",", '。': ";",
	'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '「': `"`, '」': `"`, '‘': "'", '’': "'", '【': "[", '】': "]",
}

// plainChar gives the plain form of a character that is written as written.
func plainChar(char rune, written string) string {
	if char == '\uFE0F' { // by far the most common
		return ""
	}
	if plain, ok := plainChars[char]; ok {
		return plain
	}
	switch {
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

// dropPrompts removes chat's quote marks and a console's prompts from the starts of lines.
// Three dots are a prompt only under another, since elsewhere they are a row.
func dropPrompts(text string) string {
	if !strings.Contains(text, ">") && !strings.Contains(text, "...:") {
		return text
	}
	var tidied strings.Builder
	tidied.Grow(len(text))
	prompted := false
	for line := range strings.Lines(text) {
		indent := blanks.skip(line, 0)
		rest := line[indent:]
		for hasAnyPrefix(rest, "> ", ">\n") || rest == ">" {
			rest = strings.TrimPrefix(rest[1:], " ")
		}
		switch {
		case hasAnyPrefix(rest, ">>> "):
			// Discord quotes with the same mark, and a picture may follow that.
			prompted = !measure(strings.TrimSpace(rest[len(">>> "):])).isRow()
			rest = rest[len(">>> "):]
		case hasAnyPrefix(rest, "...: "), prompted && hasAnyPrefix(rest, "... "):
			_, rest, _ = strings.Cut(rest, " ")
		default:
			prompted = false
		}
		tidied.WriteString(line[:indent])
		tidied.WriteString(rest)
	}
	return tidied.String()
}
