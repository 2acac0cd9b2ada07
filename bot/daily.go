package bot

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type dailyStore interface {
	PostedDaily(ctx context.Context, guild game.GuildID, number int) (game.Puzzle, error)
	Schedule(ctx context.Context, guild game.GuildID) (game.Schedule, error)
	Archive(ctx context.Context, guild game.GuildID, user game.UserID, digits string, limit int) ([]game.ArchiveEntry, error)
}

// daily opens a server's daily puzzle, or an earlier one. Package posting makes and posts them.
type daily struct {
	store  dailyStore
	boards *boards
}

func (d daily) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{{
		Name: "daily", Description: "Play this server's daily puzzle", ServerOnly: true,
		// The number is text, so that it can be typed as posts show it, with its #.
		Options: []discord.Option{{
			Kind: discord.TextOption, Name: "number", Description: "An earlier one, to play unranked", Autocomplete: true, MaxLength: 100,
		}},
		Route: discord.Route{Handle: d.play}, Complete: d.suggest,
	}}}
}

// dailyNumber finds the digits in "12", "#12" and "Daily #12", and in a suggestion's name, which clients may send for its value.
var dailyNumber = regexp.MustCompile(`(?i)^(?:daily)? ?#? ?0*(\d{0,9})(?: ·.*)?$`)

func (d daily) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	typed := game.OneLine(r.Text("number"))
	digits, _ := digitsOf(typed)
	number, _ := strconv.Atoi(digits) // 0, for the latest, if there are none
	if typed != "" && number == 0 {
		return d.refuse(ctx, r, typed)
	}
	p, err := d.store.PostedDaily(ctx, guildOf(r), number)
	if errors.Is(err, game.ErrNotFound) {
		return d.refuse(ctx, r, typed)
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the daily: %w", err)
	}
	schedule, err := d.store.Schedule(ctx, p.Guild)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the schedule: %w", err)
	}
	return d.boards.open(ctx, p, playerOf(r.Member), schedule.Paused && number == 0)
}

// refuse says that there is no such daily, and which is the latest.
func (d daily) refuse(ctx context.Context, r *discord.Request, typed string) (discord.Response, error) {
	latest, err := d.store.Archive(ctx, guildOf(r), userOf(r), "", 1)
	if err != nil {
		return discord.Response{}, fmt.Errorf("finding the latest daily: %w", err)
	}
	if len(latest) == 0 {
		return discord.Private(view.NoDaily()), nil
	}
	return discord.Private(view.NoSuchDaily(typed, latest[0].Number)), nil
}

// digitsOf reads a daily's number, or as much of one as has been typed. It has no leading zero.
func digitsOf(typed string) (digits string, ok bool) {
	match := dailyNumber.FindStringSubmatch(typed)
	if match == nil {
		return "", false
	}
	return match[1], true
}

func (d daily) suggest(ctx context.Context, r *discord.Request) (discord.Response, error) {
	digits, ok := digitsOf(game.OneLine(r.Text("number")))
	if !ok {
		return discord.Suggest(nil), nil
	}
	entries, err := d.store.Archive(ctx, guildOf(r), userOf(r), digits, discord.MaxChoices)
	if err != nil {
		return discord.Response{}, fmt.Errorf("listing the dailies: %w", err)
	}
	return discord.Suggest(view.DailyChoices(entries)), nil
}
