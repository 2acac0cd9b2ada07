package discord

import (
	"context"
	"fmt"
)

// Routes is what a feature answers.
type Routes struct {
	Commands []Command
	// Components holds buttons and forms, by the part of their id before the first colon.
	Components map[string]Route
	// HandleMessage sees each message from a person. It answers with Say, or with Silence.
	HandleMessage func(context.Context, Received) (Response, error)
}

// Join puts several features' routes together. It panics if two have one name, which is a mistake in the program.
func Join(features ...Routes) Routes {
	all := Routes{Components: map[string]Route{}}
	for _, feature := range features {
		all.Commands = append(all.Commands, feature.Commands...)
		for name, route := range feature.Components {
			if _, taken := all.Components[name]; taken {
				panic(fmt.Sprintf("two buttons, menus or forms are named %q", name))
			}
			all.Components[name] = route
		}
		if feature.HandleMessage != nil {
			if all.HandleMessage != nil {
				panic("two features answer messages")
			}
			all.HandleMessage = feature.HandleMessage
		}
	}
	checkNames(all.Commands)
	return all
}

func checkNames(commands []Command) {
	taken := map[string]bool{}
	for _, command := range commands {
		if taken[command.Name] {
			panic(fmt.Sprintf("two commands are named %q", command.Name))
		}
		taken[command.Name] = true
		checkNames(command.Subcommands)
	}
}

// Outcome says how an interaction ended.
type Outcome string

// The outcomes.
const (
	Answered  Outcome = "answered"
	Busy      Outcome = "busy"
	Failed    Outcome = "failed"
	Duplicate Outcome = "duplicate" // another process took it
)

// Apologies are the router's words for when a handler has none.
type Apologies struct {
	Busy, Failed, Unknown Message
	// TooSlow is for a handler that ran out of time, and may or may not have done its work.
	TooSlow Message
	// Incomplete follows the part of an answer that was sent, when the rest could not be.
	Incomplete Message
	// NoBotUser answers a ServerOnly command where the application was added without its bot. It gives the invite link.
	NoBotUser Message
	// WithTyped adds to an apology the text of a form, so that it is not lost.
	WithTyped func(apology Message, typed string) Message
	// Plain rewrites a reply for a channel where the bot may send nothing but text.
	Plain func(Message) Message
}
