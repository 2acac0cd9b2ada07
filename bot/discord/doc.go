// Package discord holds Discord's types as the bot's features use them: what arrives ([Request], [Received]),
// what is said ([Response], [Message]) and what answers what ([Routes]). It opens no connection, and knows
// nothing of mazes.
//
// The packages beneath it do the work: gateway receives events, router hands them to handlers, and rest
// sends the answers. No others import discordgo.
package discord
