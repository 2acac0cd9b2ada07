// Package ui holds what the features share to read requests and write messages: ids, escaping, markup,
// the layout of a message with a board, and the names and rankings of puzzles.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/words"
	"mazebot/maze"
)

// GuildOf returns the request's server, or 0 where the bot is not in one.
func GuildOf(r *discord.Request) game.GuildID { return game.GuildID(r.GuildID) }

// UserOf returns who made the request.
func UserOf(r *discord.Request) game.UserID { return game.UserID(r.Member.User.ID) }

// PlayerOf returns a member under the name that is stored for them.
func PlayerOf(m discord.Member) game.Player {
	return game.Player{ID: game.UserID(m.User.ID), Name: game.OneLine(m.Name())}
}

// NumberArg reads an argument of a button as a number. Anything else gives 0, which is no id.
func NumberArg[N ~int | ~int64](r *discord.Request, i int) N {
	n, _ := strconv.ParseInt(r.Arg(i), 10, 64)
	return N(n)
}

// OwnOnly guards a button whose argument at index owner names the only member who may press it.
func OwnOnly(owner int) discord.Middleware {
	return func(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
		if NumberArg[game.UserID](r, owner) != UserOf(r) {
			return discord.Tell(r.Lang.Say("common.not-yours")), nil
		}
		return next(ctx, r)
	}
}

// LevelOption offers the levels of generated puzzles, after any other choices.
func LevelOption(description words.Key, others ...discord.FixedChoice) discord.Option {
	option := discord.Option{Kind: discord.TextOption, Name: "level", Description: description, Choices: others}
	for _, level := range generate.Levels {
		option.Choices = append(option.Choices, discord.FixedChoice{Name: "level." + words.Key(level), Value: string(level)})
	}
	return option
}

// GemsOption asks for a generated puzzle with gems.
func GemsOption(description words.Key) discord.Option {
	return discord.Option{Kind: discord.BoolOption, Name: "gems", Description: description}
}

// AsksGems reads GemsOption.
func AsksGems(r *discord.Request) bool {
	gems, _ := r.Bool("gems")
	return gems
}

// AsksGenerated reports whether a member wants the bot to make the maze, by LevelOption or GemsOption.
func AsksGenerated(r *discord.Request) bool { return r.Text("level") != "" || AsksGems(r) }

// GeneratedMaze makes the maze that those options ask for. Without a level it is easy.
func GeneratedMaze(r *discord.Request, random *rand.Rand) (maze.Maze, error) {
	level, err := generate.ParseLevel(cmp.Or(r.Text("level"), string(generate.Easy)))
	if err != nil {
		return maze.Maze{}, fmt.Errorf("reading the level: %w", err)
	}
	return generate.Puzzle(random, level, AsksGems(r)), nil
}

// PrivateOption is for a command that answers in public unless it is asked not to.
var PrivateOption = discord.Option{Kind: discord.BoolOption, Name: "private", Description: "common.option-private"}

// AsksPrivate reads PrivateOption. A form that stands in for the command carries it as its second argument.
func AsksPrivate(r *discord.Request) bool {
	if r.IsForm() {
		return r.Arg(1) == "true"
	}
	private, _ := r.Bool(PrivateOption.Name)
	return private
}

// UnlessPrivate is the Route.Public of a command that has PrivateOption.
func UnlessPrivate(r *discord.Request) bool { return !AsksPrivate(r) }

// PrivateIf makes every message of a response private if private is set. Otherwise it changes nothing.
func PrivateIf(private bool, response discord.Response) discord.Response {
	for i, message := range response.Messages {
		response.Messages[i].Private = message.Private || private
	}
	return response
}

// UpdateOrPrivate answers in place of the message whose control was used, or else in private.
func UpdateOrPrivate(r *discord.Request, message discord.Message) discord.Response {
	if r.FromMessage() {
		return discord.Update(message)
	}
	return discord.Private(message)
}
