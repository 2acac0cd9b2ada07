package demo

import (
	"context"
	"slices"
	"strings"

	"mazebot/bot/discord"
)

// firstWords lists what a line can start with just now.
func (s *session) firstWords() []string {
	var words []string
	for _, c := range s.usable() {
		if c.label != "" {
			words = append(words, c.label)
		}
	}
	words = append(words, keywords...)
	for _, command := range s.slashCommands() {
		words = append(words, "/"+command.Name)
	}
	for _, command := range s.bot.Router.Routes.Commands {
		if command.OnMessages {
			words = append(words, command.Name)
		}
	}
	return words
}

// completion is the ways to go on from the start of a line: each of the endings can follow what is kept.
type completion struct {
	kept    string
	endings []string
}

// complete is what Tab offers: a command or a button, then an option's name, then its value.
func (s *session) complete(ctx context.Context, line string) completion {
	typed, isCommand := strings.CutPrefix(line, "/")
	command, rest, err := s.findCommand(typed)
	if !isCommand || err != nil || rest == "" && !strings.HasSuffix(line, " ") {
		return completion{endings: startingWith(line, s.firstWords())}
	}
	var unused []string
	for _, option := range command.Options {
		if !strings.Contains(" "+rest, " "+option.Name+":") {
			unused = append(unused, option.Name+":")
		}
	}
	lastWord := strings.LastIndex(line, " ") + 1
	if names := startingWith(line[lastWord:], unused); len(names) > 0 {
		return completion{kept: line[:lastWord], endings: names}
	}
	for _, label := range slices.Backward(optionLabel.FindAllStringSubmatchIndex(line, -1)) {
		i := slices.IndexFunc(command.Options, func(o discord.Option) bool { return o.Name == line[label[2]:label[3]] })
		if i >= 0 {
			return completion{kept: line[:label[1]], endings: s.valuesFor(ctx, command, command.Options[i], strings.TrimSpace(line[label[1]:]))}
		}
	}
	return completion{}
}

func (s *session) valuesFor(ctx context.Context, command discord.Command, option discord.Option, text string) []string {
	choices, err := s.choicesFor(ctx, command, option, text)
	if err != nil {
		return nil // the line says why, once it is entered
	}
	var values []string
	for _, choice := range choices {
		if strings.HasPrefix(choice.Name, choice.Value) {
			values = append(values, choice.Value) // the rest of the name only explains it
		} else {
			values = append(values, choice.Name)
		}
	}
	switch {
	case option.Autocomplete:
		return values
	case option.Kind == discord.ChannelOption:
		return []string{"#" + channelName}
	case option.Kind == discord.MemberOption:
		for _, member := range s.server.members {
			values = append(values, member.Name())
		}
	}
	return startingWith(text, values)
}

func startingWith(start string, words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(start))
	})
}

// extend gives the line with as much as all the endings share, if that adds to it or only one is left.
func (c completion) extend(line string) string {
	if len(c.endings) == 0 {
		return line
	}
	shared := []rune(c.endings[0])
	for _, ending := range c.endings {
		for !strings.HasPrefix(ending, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	if extended := c.kept + string(shared); len(c.endings) == 1 || strings.HasPrefix(strings.ToLower(extended), strings.ToLower(line)) {
		return extended
	}
	return line
}
