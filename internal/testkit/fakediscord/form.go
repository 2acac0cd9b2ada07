package fakediscord

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Kinds of component.
const (
	rowComponent    = 1
	buttonComponent = 2
	menuComponent   = 3
	textComponent   = 4
	labelComponent  = 18
	uploadComponent = 19
)

// Form is a dialog that the bot opened.
type Form struct {
	ID     string  `json:"custom_id"`
	Title  string  `json:"title"`
	Fields []Field `json:"components"`

	source *Message
}

// Field is a label on a form, with its text box or its place for a file.
type Field struct {
	Kind        int    `json:"type"`
	Label       string `json:"label"`
	Description string `json:"description"`
	Input       struct {
		Kind        int    `json:"type"`
		ID          string `json:"custom_id"`
		Style       int    `json:"style"`
		Placeholder string `json:"placeholder"`
		Value       string `json:"value"`
		Required    *bool  `json:"required"` // true if left out
		MaxLength   int    `json:"max_length"`
	} `json:"component"`
}

// Field finds a field by its custom_id, or gives the zero Field.
func (f Form) Field(id string) Field {
	if at := slices.IndexFunc(f.Fields, func(field Field) bool { return field.Input.ID == id }); at >= 0 {
		return f.Fields[at]
	}
	return Field{}
}

func (f Form) check() error {
	var p problems
	p.length("a form's custom_id", f.ID, 1, 100)
	p.length("a form's title", f.Title, 1, 45)
	p.unless(len(f.Fields) >= 1 && len(f.Fields) <= 5, "a form has %d fields", len(f.Fields))
	seen := map[string]bool{}
	for _, field := range f.Fields {
		input := field.Input
		isText := input.Kind == textComponent && (input.Style == 1 || input.Style == 2) && input.MaxLength <= 4000
		isUpload := input.Kind == uploadComponent && input.Style == 0 && input.Placeholder+input.Value == ""
		p.unless(field.Kind == labelComponent && (isText || isUpload) && !seen[input.ID], "input %s is invalid", input.ID)
		seen[input.ID] = true
		p.length("an input's custom_id", input.ID, 1, 100)
		p.length("a field's label", field.Label, 1, 45)
		p.length("a field's description", field.Description, 0, 100)
		p.length("a placeholder", input.Placeholder, 0, 100)
		p.length("an input's value", input.Value, 0, cmp.Or(input.MaxLength, 4000))
	}
	return errors.Join(p...)
}

// checkFormID refuses a second set of values under one id, as phones would show the first.
func (s *Server) checkFormID(f Form) error {
	var values []string
	for _, field := range f.Fields {
		values = append(values, field.Input.Value)
	}
	held := fmt.Sprintf("%q", values)
	if first, shown := s.forms[f.ID]; shown && first != held {
		return fmt.Errorf("the form %s has held other values before", f.ID)
	}
	s.forms[f.ID] = held
	return nil
}

// Submit sends a form. A field that values leaves out keeps what the bot put there. The files go to its uploads, in order.
func (m Member) Submit(form Form, values map[string]string, files ...File) *Interaction {
	return m.interact(formSubmitted, form.source, func(s *Server) (object, error) {
		var p problems
		p.unless(form.ID != "", "no form was opened")
		labels, attachments := []object{}, object{}
		for _, field := range form.Fields {
			input := object{"type": field.Input.Kind, "custom_id": field.Input.ID}
			value, typed := values[field.Input.ID]
			switch {
			case field.Input.Kind == textComponent:
				if !typed {
					value = field.Input.Value
				}
				p.length(field.Input.ID, value, 0, cmp.Or(field.Input.MaxLength, 4000))
				input["value"] = value
			case len(files) > 0:
				file := s.host(files[0])
				value, files = file.id, files[1:]
				input["values"], attachments[file.id] = []string{file.id}, s.attachment(file)
			default:
				input["values"] = []string{}
			}
			p.unless(value != "" || field.Input.Required != nil && !*field.Input.Required, "%s is required", field.Input.ID)
			labels = append(labels, object{"type": labelComponent, "component": input})
		}
		p.unless(len(files) == 0, "the form has no place for a file")
		return object{"custom_id": form.ID, "components": labels, "resolved": object{"attachments": attachments}}, errors.Join(p...)
	})
}
