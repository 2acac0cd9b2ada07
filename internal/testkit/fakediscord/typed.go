package fakediscord

import (
	"regexp"
	"strconv"
	"strings"
)

var optionName = regexp.MustCompile(`(?:^|\s)([\w-]+):`)

// SlashLine uses a command as typed or pasted, such as "/solve maze:B.H private:True". As in Discord's clients,
// text that follows no option's name is dropped. It takes options of text, whole numbers and truth values.
func (m Member) SlashLine(line string) *Interaction {
	return m.interact(commandUsed, nil, func(s *Server) (object, error) {
		name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
		c, _ := named(s.commands, name)
		word, afterWord, _ := strings.Cut(rest, " ")
		if sub, found := named(c.Options, word); found && sub.Kind == subcommand {
			c, name, rest = sub, name+" "+word, afterWord
		}
		opts := Opts{}
		matches := optionName.FindAllStringSubmatchIndex(rest, -1)
		for i := len(matches) - 1; i >= 0; i-- {
			at := matches[i]
			if option, found := named(c.Options, rest[at[2]:at[3]]); found {
				opts[option.Name], rest = typedValue(option, strings.TrimSpace(rest[at[1]:])), rest[:at[0]]
			}
		}
		return s.commandData(m, name, opts, "")
	})
}

// typedValue leaves text that the option cannot take as text, which commandData then refuses.
func typedValue(option command, text string) any {
	const wholeNumber, truthValue = 4, 5
	if n, err := strconv.Atoi(text); err == nil && option.Kind == wholeNumber {
		return n
	}
	if truth, err := strconv.ParseBool(text); err == nil && option.Kind == truthValue {
		return truth
	}
	return text
}
