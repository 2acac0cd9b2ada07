package fakediscord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Emoji is the picture on a button or a menu's option.
type Emoji struct {
	Name string `json:"name"`
}

// Button is a button.
type Button struct {
	Kind     int    `json:"type"`
	Style    int    `json:"style"`
	ID       string `json:"custom_id"`
	Label    string `json:"label,omitempty"`
	Disabled bool   `json:"disabled"`
	Emoji    *Emoji `json:"emoji,omitempty"`
}

// Menu is a list to pick from.
type Menu struct {
	Kind        int          `json:"type"`
	ID          string       `json:"custom_id"`
	Placeholder string       `json:"placeholder"`
	Options     []MenuOption `json:"options"`
	MinPicks    int          `json:"min_values"`
	MaxPicks    int          `json:"max_values"`
	Disabled    bool         `json:"disabled"`
}

// MenuOption is a line of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Picked      bool   `json:"default"`
}

type row struct {
	Kind       int               `json:"type"`
	Components []json.RawMessage `json:"components"`
}

// readRows checks a message's rows, and gives what is in them.
func (p *problems) readRows(rows []row) (buttons []Button, menus []Menu) {
	p.unless(len(rows) <= 5, "more than 5 rows")
	seen := map[string]bool{}
	for _, row := range rows {
		p.unless(row.Kind == rowComponent && len(row.Components) >= 1 && len(row.Components) <= 5, "a row has %d components", len(row.Components))
		for _, data := range row.Components {
			var id string
			if button := (Button{}); decodeStrictly(data, &button) == nil && button.Kind == buttonComponent {
				p.checkButton(button)
				p.unless(!bytes.Contains(data, []byte(`"label":""`)), "an empty label must be left out")
				id, buttons = button.ID, append(buttons, button)
			} else {
				menu := Menu{MinPicks: 1, MaxPicks: 1}
				*p = append(*p, decodeStrictly(data, &menu))
				p.checkMenu(menu)
				p.unless(len(row.Components) == 1, "a menu shares its row")
				id, menus = menu.ID, append(menus, menu)
			}
			p.length("a custom_id", id, 1, 100)
			p.unless(!seen[id], "custom_id %q is used twice", id)
			seen[id] = true
		}
	}
	return buttons, menus
}

func (p *problems) checkButton(button Button) {
	p.unless(button.Style >= 1 && button.Style <= 4, "a button has style %d", button.Style)
	p.length("a label", button.Label, 0, 80)
	p.unless(button.Label != "" || button.Emoji != nil, "a button is blank")
	p.checkEmoji(button.Emoji)
}

func (p *problems) checkMenu(menu Menu) {
	p.unless(menu.Kind == menuComponent, "a component has type %d", menu.Kind)
	p.length("a menu's placeholder", menu.Placeholder, 0, 150)
	p.unless(len(menu.Options) <= 25 && menu.MinPicks <= menu.MaxPicks && menu.MaxPicks >= 1 && menu.MaxPicks <= len(menu.Options),
		"a menu takes %d to %d picks of %d options", menu.MinPicks, menu.MaxPicks, len(menu.Options))
	seen, picked := map[string]bool{}, 0
	for _, option := range menu.Options {
		p.length("an option's label", option.Label, 1, 100)
		p.length("an option's value", option.Value, 1, 100)
		p.length("an option's description", option.Description, 0, 100)
		p.checkEmoji(option.Emoji)
		p.unless(!seen[option.Value], "the value %q is used twice", option.Value)
		seen[option.Value] = true
		if option.Picked {
			picked++
		}
	}
	p.unless(picked <= menu.MaxPicks, "%d options are picked already", picked)
}

func (p *problems) checkEmoji(emoji *Emoji) {
	if emoji != nil {
		first, _ := utf8.DecodeRuneInString(emoji.Name)
		p.unless(first != utf8.RuneError && unicode.Is(unicode.So, first), "%q is no emoji", emoji.Name)
	}
}

// Press presses a button as it stood in this view of its message, however outdated that is.
func (m Member) Press(message Message, name string) *Interaction {
	return m.interact(componentUsed, message.live, func(*Server) (object, error) {
		button, found := message.Button(name)
		if !found || button.Disabled {
			return nil, fmt.Errorf("no button %q can be pressed on:\n%s", name, message.Text())
		}
		return object{"custom_id": button.ID, "component_type": buttonComponent}, nil
	})
}

// Pick picks options, each by its label or value, in the message's menu of that index.
func (m Member) Pick(message Message, index int, picks ...string) *Interaction {
	return m.interact(componentUsed, message.live, func(*Server) (object, error) {
		if index >= len(message.Menus) || message.Menus[index].Disabled {
			return nil, fmt.Errorf("no menu %d can be used on:\n%s", index, message.Text())
		}
		var p problems
		menu, values := message.Menus[index], []string{}
		p.unless(len(picks) >= menu.MinPicks && len(picks) <= cmp.Or(menu.MaxPicks, 1), "the menu does not take %d picks", len(picks))
		for _, pick := range picks {
			at := slices.IndexFunc(menu.Options, func(o MenuOption) bool { return o.Label == pick || o.Value == pick })
			if at < 0 {
				return nil, fmt.Errorf("menu %d has no option %q", index, pick)
			}
			values = append(values, menu.Options[at].Value)
		}
		return object{"custom_id": menu.ID, "component_type": menuComponent, "values": values}, errors.Join(p...)
	})
}
