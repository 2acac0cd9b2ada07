package demo

import (
	"cmp"
	"context"
	"strings"

	"mazebot/bot/discord"
)

var errFormClosed = mistakef("The form is closed.")

// fill asks for a form's fields in turn, and submits it.
func (s *session) fill(ctx context.Context, form discord.Form, opener *discord.Request) error {
	s.screen.note(`Form: %s ("cancel" closes it)`, form.Title)
	name, args := discord.SplitComponentID(form.ID)
	r := s.newRequest(discord.FormSubmitted, name)
	r.Args = args
	if opener.FromMessage() {
		r.Message = opener.Message
	}
	for _, field := range form.Fields {
		value, err := s.askField(ctx, field)
		if err != nil {
			return err
		}
		r.Values[field.Name] = value
	}
	return s.ask(ctx, r)
}

// askField asks until it has a value that Discord would send.
func (s *session) askField(ctx context.Context, field discord.Field) (any, error) {
	if hint := fieldHint(field); hint != "" {
		s.screen.note("%s", hint)
	}
	for {
		text, err := readEntry(ctx, s.input, field.Label)
		if err != nil {
			return nil, err
		}
		if strings.EqualFold(strings.TrimSpace(text), "cancel") {
			return nil, errFormClosed
		}
		value, err := fieldValue(field, text)
		if err == nil {
			return value, nil
		}
		s.screen.correct(err)
	}
}

// fieldHint gives what Discord shows with a field, and how to fill it in here.
func fieldHint(field discord.Field) string {
	var lines, how []string
	if field.Description != "" {
		lines = append(lines, field.Description)
	}
	if field.Upload {
		how = append(how, "Type the path of a file.")
	}
	if field.Long {
		how = append(how, "Several lines go in a code block.")
	}
	if field.Value != "" {
		how = append(how, "An empty line keeps the text above.")
	} else if field.Optional {
		how = append(how, "An empty line skips this.")
	}
	if shown := cmp.Or(field.Value, field.Placeholder); shown != "" {
		lines = append(lines, "  "+strings.ReplaceAll(shown, "\n", "\n  "))
	}
	if how != nil {
		lines = append(lines, strings.Join(how, " "))
	}
	return strings.Join(lines, "\n")
}

func fieldValue(field discord.Field, text string) (any, error) {
	if strings.TrimSpace(text) == "" {
		if field.Value == "" && !field.Optional {
			return nil, mistakef(`This field is needed. Fill it in, or type "cancel".`)
		}
		return field.Value, nil
	}
	if field.Upload {
		return attach(strings.TrimSpace(text))
	}
	if !field.Long {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	const discordsMost = 4000
	return text, checkLength(text, cmp.Or(field.MaxLength, discordsMost))
}
