// Package solve answers, checks and animates pasted mazes: /solve, /check, Watch, Explain, and messages to the bot.
package solve

import (
	"cmp"
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
	"mazebot/maze"
	"mazebot/maze/paste"
)

// The routes, with their arguments.
const (
	solveRoute = "solve" // rule, private
	checkRoute = "check" // rule, private
	watchRoute = "watch" // a packed maze, then perhaps nothing and a member's route; or nothing and a replay's key
	tableRoute = "table" // the same, with no route
)

// Feature is what solving needs.
type Feature struct {
	Store interface {
		Display(ctx context.Context, user game.UserID) (game.Display, error)
	}
	Limits    *limit.Limits
	Reader    intake.Reader
	Guard     intake.SpoilerGuard
	Languages ui.Languages
	Cache     *Cache
	Self      discord.ID // the bot's user
	// Help answers a message that asks for it.
	Help func(lang *words.Language, guild discord.ID, place discord.Place) discord.Message
}

// Routes returns what the feature answers.
func (f Feature) Routes() discord.Routes {
	options := []discord.Option{
		intake.MazeOption, intake.FileOption,
		{Kind: discord.TextOption, Name: "rule", Description: "solve.option-rule", Choices: []discord.FixedChoice{
			{Name: "solve.rule-drop", Value: maze.Drop.String()}, {Name: "solve.rule-stop", Value: maze.Stop.String()},
		}},
		ui.PrivateOption,
	}
	answer := discord.Option{Kind: discord.TextOption, Name: "answer", Description: "check.option-answer", Required: true, MaxLength: 4000}
	solves := f.Limits.PerMinute(20, "limit.solves")
	solve := discord.Route{Handle: f.solve, Use: []discord.Middleware{askForMaze(solveForm), solves.Spend}, Public: ui.UnlessPrivate, Repeatable: true}
	check := discord.Route{Handle: f.check, Use: []discord.Middleware{readableAnswer, askForMaze(checkForm), solves.Spend}, Public: ui.UnlessPrivate, Repeatable: true}
	return discord.Routes{
		Commands: []discord.Command{
			{Name: "solve", Description: "solve.command", OnAccounts: true, Options: options, Route: solve},
			{Name: "Solve maze", OnMessages: true, OnAccounts: true, Route: discord.Route{
				Handle: f.solveMessage, Use: []discord.Middleware{solves.Spend}, Public: ui.UnlessPrivate, Repeatable: true,
			}},
			{Name: "check", Description: "check.command", OnAccounts: true, Options: append([]discord.Option{answer}, options...), Route: check},
		},
		Components: map[string]discord.Route{
			solveRoute: solve,
			checkRoute: check,
			watchRoute: {Handle: f.withReplay(f.watch), Use: []discord.Middleware{f.replayIsKept, solves.Spend}, Repeatable: true},
			tableRoute: {Handle: f.withReplay(f.tables), Use: []discord.Middleware{f.replayIsKept, solves.Spend}, Repeatable: true},
		},
		HandleMessage: mentions{Feature: f, solves: solves, notices: f.Limits.PerMinute(1, "limit.solves")}.onMessage,
	}
}

// asker is who wants an answer, and where.
type asker struct {
	lang  *words.Language // of what only they see
	guild game.GuildID
	user  game.UserID
	// isPublic says that the answer is for everyone, and so in the server's language if it has one.
	isPublic bool
}

func askerOf(r *discord.Request, isPublic bool) asker {
	return asker{lang: r.Lang, guild: ui.GuildOf(r), user: ui.UserOf(r), isPublic: isPublic}
}

// styleFor gives the language and the display of an answer. Call it once the job is admitted,
// so that a burst of pastes does not take the database from other members' presses.
func (f Feature) styleFor(ctx context.Context, who asker) (lang *words.Language, display game.Display, err error) {
	if display, err = f.Store.Display(ctx, who.user); err != nil {
		return nil, "", fmt.Errorf("loading the display: %w", err)
	}
	if !who.isPublic {
		return who.lang, display, nil
	}
	lang, err = f.Languages.OfServer(ctx, who.guild, who.lang)
	return lang, display, err
}

// pasteOf reads the maze and the rule. A form that stands in for the command carries the rule as its first argument.
func pasteOf(r *discord.Request) intake.Paste {
	p := intake.PasteOf(r)
	p.Rule = cmp.Or(r.Text("rule"), r.Arg(0))
	return p
}

// askForMaze is middleware that opens a form if a command comes with no maze.
func askForMaze(form func(*discord.Request) discord.Form) discord.Middleware {
	return func(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
		if intake.PasteOf(r).IsEmpty() && !r.IsForm() {
			return discord.Ask(form(r)), nil
		}
		return next(ctx, r)
	}
}

func (f Feature) solve(ctx context.Context, r *discord.Request) (discord.Response, error) {
	response, err := f.answerPaste(ctx, askerOf(r, ui.UnlessPrivate(r)), pasteOf(r))
	return ui.PrivateIf(ui.AsksPrivate(r), response), err
}

func (f Feature) solveMessage(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return f.answerPaste(ctx, askerOf(r, true), intake.Paste{Text: r.Message.Text(), Files: r.Message.Files()})
}

// answerPaste replies to each maze of a paste.
func (f Feature) answerPaste(ctx context.Context, who asker, p intake.Paste) (discord.Response, error) {
	return f.Limits.Admission.Run(who.user, func(job *limit.Job) (discord.Response, error) {
		found, err := f.Reader.Read(ctx, job, p)
		if err != nil {
			return discord.Response{}, err
		}
		return f.answerEach(ctx, job, who, found)
	})
}

func (f Feature) answerEach(ctx context.Context, job *limit.Job, who asker, found []intake.Found) (discord.Response, error) {
	total := min(len(found), intake.MaxMazes)
	var cost int64
	for _, one := range found[:total] {
		if one.IsRead() {
			cost += limit.SolvingCost(one.Maze, 1)
		}
	}
	if err := job.Admit(ctx, cost); err != nil {
		return discord.Response{}, err
	}
	lang, display, err := f.styleFor(ctx, who)
	if err != nil {
		return discord.Response{}, err
	}
	var replies []discord.Message
	for i, one := range found[:total] {
		reply, err := f.unlessSpoiler(ctx, who, one, func() ([]discord.Message, error) { return f.solved(lang, one.Reading, display) })
		if err != nil {
			return discord.Response{}, err
		}
		replyLang := lang
		if reply[0].Private {
			replyLang = who.lang
		}
		replies = append(replies, numbered(replyLang, reply[0], i+1, total, len(found) > total))
	}
	return discord.Say(replies...), nil
}

// unlessSpoiler calls reveal only for a maze that was read, and whose solution may be shown. Every reply with a solution goes through it.
func (f Feature) unlessSpoiler(ctx context.Context, who asker, one intake.Found, reveal func() ([]discord.Message, error)) ([]discord.Message, error) {
	if !one.IsRead() {
		return []discord.Message{one.Refusal(who.lang)}, nil
	}
	spoiled, err := f.Guard.Check(ctx, who.guild, who.user, one.Maze)
	if err != nil {
		return nil, err
	}
	if spoiled != nil {
		return []discord.Message{noSpoilers(who.lang, spoiled)}, nil
	}
	return reveal()
}

// solved returns the one message that answers a maze, from the cache if it is there.
func (f Feature) solved(lang *words.Language, read paste.Reading, display game.Display) ([]discord.Message, error) {
	best := replay{maze: read.Maze}
	key := fmt.Sprintf("solved %v %s %t %s", lang, display, read.Settled(), best.key())
	kept, err := f.Cache.get(key, func() (entry, error) { return entry{message: solvedMessage(lang, read, display)}, nil })
	f.remember(best)
	return []discord.Message{kept.message}, err
}
