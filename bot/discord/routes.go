package discord

import (
	"context"
	"maps"
)

// Routes is what a feature answers.
type Routes struct {
	Commands []Command
	// Components holds buttons and forms, by the part of their id before the first colon.
	Components map[string]Route
	// OnMessage sees each message from a person. What it returns is sent in reply.
	OnMessage func(context.Context, Received) ([]Message, error)
}

// Join puts several features' routes together.
func Join(features ...Routes) Routes {
	all := Routes{Components: map[string]Route{}}
	for _, feature := range features {
		all.Commands = append(all.Commands, feature.Commands...)
		maps.Copy(all.Components, feature.Components)
		if feature.OnMessage != nil {
			all.OnMessage = feature.OnMessage
		}
	}
	return all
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
	// Plain rewrites a reply for a channel where the bot may send nothing but text.
	Plain func(Message) Message
}
