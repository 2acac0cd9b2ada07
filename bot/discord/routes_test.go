package discord

import (
	"strings"
	"testing"
)

func TestTwoRoutesOfOneNameCannotBeJoined(t *testing.T) {
	button := Routes{Components: map[string]Route{"go": {}}}
	command := Routes{Commands: []Command{{Name: "go"}}}
	Join(button, command) // buttons and commands are told apart
	for name, features := range map[string][]Routes{
		"buttons":     {button, button},
		"commands":    {command, command},
		"subcommands": {{Commands: []Command{{Name: "setup", Subcommands: []Command{{Name: "go"}, {Name: "go"}}}}}},
	} {
		err := Recovering(func() error {
			Join(features...)
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), `named "go"`) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
