package fakediscord

import "errors"

// Form is a dialog that the bot opened.
type Form struct {
	ID    string `json:"custom_id"`
	Title string `json:"title"`
	Rows  []struct {
		Kind   int `json:"type"`
		Inputs []struct {
			Kind        int    `json:"type"`
			ID          string `json:"custom_id"`
			Label       string `json:"label"`
			Style       int    `json:"style"`
			Placeholder string `json:"placeholder"`
			Value       string `json:"value"`
			Required    bool   `json:"required"`
			MaxLength   int    `json:"max_length"`
		} `json:"components"`
	} `json:"components"`

	source *Message
}

func (f Form) check() error {
	var p problems
	p.length("a form's custom_id", f.ID, 1, 100)
	p.length("a form's title", f.Title, 1, 45)
	p.unless(len(f.Rows) >= 1 && len(f.Rows) <= 5, "a form has %d rows", len(f.Rows))
	for _, row := range f.Rows {
		p.unless(len(row.Inputs) == 1, "a form's row has %d inputs", len(row.Inputs))
		for _, input := range row.Inputs {
			p.unless(input.Kind == 4 && (input.Style == 1 || input.Style == 2) && input.MaxLength <= 4000, "input %s is invalid", input.ID)
			p.length("an input's label", input.Label, 1, 45)
			p.length("a placeholder", input.Placeholder, 0, 100)
			p.length("an input's value", input.Value, 0, 4000)
		}
	}
	return errors.Join(p...)
}
