package demo

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebot/bot/discord"
)

// pick lists a menu's options, and asks until it has picks that Discord would send.
func (s *session) pick(ctx context.Context, menu discord.Menu) ([]string, error) {
	var lines []string
	for i, option := range menu.Options {
		tick := " "
		if option.Picked {
			tick = "✓"
		}
		caption := strings.TrimSpace(option.Emoji + " " + option.Label)
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s %2d  %s · %s", tick, i+1, caption, option.Description), " · "))
	}
	how := "Pick one by its number or label."
	if togglesPicks(menu) {
		how = "Tick or untick by number or label, such as 1 or 1 2."
	}
	s.screen.note("%s An empty line closes the menu.\n%s", how, strings.Join(lines, "\n"))
	for {
		line, err := readEntry(ctx, s.input, "Pick")
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(line) == "" {
			return nil, mistakef("The menu is closed.")
		}
		picks, err := picksAfter(menu, line)
		if err == nil {
			return picks, nil
		}
		s.screen.correct(err)
	}
}

// togglesPicks reports whether a tap ticks or unticks an option. In any other menu it replaces the pick.
func togglesPicks(menu discord.Menu) bool { return menu.MaxPicks > 1 || menu.Optional }

// picksAfter gives the values that are ticked once the options that line names have been tapped.
func picksAfter(menu discord.Menu, line string) ([]string, error) {
	tapped, err := optionsNamed(menu.Options, line)
	if err != nil {
		return nil, err
	}
	most := max(1, menu.MaxPicks)
	var picks []string
	for i, option := range menu.Options {
		ticked := slices.Contains(tapped, i)
		if option.Picked && togglesPicks(menu) {
			ticked = !ticked && most > 1
		}
		if ticked {
			picks = append(picks, option.Value)
		}
	}
	if len(picks) > most {
		return nil, mistakef("That makes %d picks, and the menu takes %d.", len(picks), most)
	}
	if len(picks) == 0 && !menu.Optional {
		return nil, mistakef("The menu needs a pick.")
	}
	return picks, nil
}

// optionsNamed reads one label, or else a list of labels and numbers.
func optionsNamed(options []discord.MenuOption, line string) ([]int, error) {
	labelled := func(name string) int {
		return slices.IndexFunc(options, func(o discord.MenuOption) bool {
			return strings.ReplaceAll(fold(o.Label), " ", "") == strings.ReplaceAll(fold(name), " ", "")
		})
	}
	if i := labelled(line); i >= 0 {
		return []int{i}, nil
	}
	// 2,3 could be the options 2 and 3 or a label that is nearly right, so only spaces and semicolons part a list.
	names := strings.Fields(line)
	if strings.Contains(line, ";") {
		names = strings.Split(line, ";")
	}
	var named []int
	for _, name := range names {
		i := labelled(name)
		if number, err := strconv.Atoi(strings.TrimSpace(name)); i < 0 && err == nil {
			i = number - 1
		}
		if i < 0 || i >= len(options) {
			return nil, mistakef("%q is not on the menu. Type a label, or numbers from 1 to %d with spaces between.", shorten(name), len(options))
		}
		named = append(named, i)
	}
	return named, nil
}
