package bot

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/maze/paste"
)

type solvingStore interface {
	Display(ctx context.Context, user game.UserID) (game.Display, error)
}

// solving answers, checks and animates pasted mazes.
type solving struct {
	store     solvingStore
	admission *admission
	intake    intake
	guard     spoilerGuard
	cache     *cache
	allowance *allowance
	notices   *allowance // that a member is over the limit, in a channel
	help      help
	self      discord.ID // the bot's user
}

func (s *solving) routes() discord.Routes {
	options := []discord.Option{
		mazeOption, fileOption,
		{Kind: discord.TextOption, Name: "rule", Description: "What counts as reaching the hole", Choices: []discord.Choice{
			{Name: "drop: the ball drops as it passes over (LeetCode 499)", Value: maze.Drop.String()},
			{Name: "stop: the ball must come to rest there (LeetCode 490 and 505)", Value: maze.Stop.String()},
		}},
		privateOption,
	}
	answer := discord.Option{Kind: discord.TextOption, Name: view.AnswerField, Required: true, MaxLength: 4000,
		Description: "A route in letters, words or arrows, or impossible; a distance; or true or false"}
	solve := discord.Route{Handle: s.solve, Public: unlessPrivate, Repeatable: true}
	check := discord.Route{Handle: s.check, Public: unlessPrivate, Repeatable: true}
	return discord.Routes{
		Commands: []discord.Command{
			{Name: "solve", Description: "Find the best route through a maze", OnAccounts: true, Options: options, Route: solve},
			{Name: "Solve maze", OnMessages: true, OnAccounts: true, Route: discord.Route{Handle: s.solveMessage, Public: alwaysPublic, Repeatable: true}},
			{Name: "check", Description: "See whether an answer is right, and why not", OnAccounts: true,
				Options: append([]discord.Option{answer}, options...), Route: check},
		},
		Components:    map[string]discord.Route{view.SolveRoute: solve, view.CheckRoute: check, view.WatchRoute: {Handle: s.watch, Repeatable: true}},
		HandleMessage: s.onMessage,
	}
}

// ruleOf reads the option rule. A form that stands in for the command carries it as its first argument.
func ruleOf(r *discord.Request) string {
	if r.IsForm() {
		return r.Arg(0)
	}
	return r.Text("rule")
}

func (s *solving) solve(ctx context.Context, r *discord.Request) (discord.Response, error) {
	rule, private := ruleOf(r), asksPrivate(r)
	src, given := sourceOf(r)
	if !given && !r.IsForm() {
		return discord.Ask(view.SolveForm(rule, private)), nil
	}
	src.rule = rule
	response, err := s.forRequest(r, func(j *job) (discord.Response, error) { return s.answer(ctx, j, askerOf(r), src) })
	return privateIf(private, response), err
}

func (s *solving) solveMessage(ctx context.Context, r *discord.Request) (discord.Response, error) {
	src := source{text: r.Message.Text(), files: r.Message.Files()}
	return s.forRequest(r, func(j *job) (discord.Response, error) { return s.answer(ctx, j, askerOf(r), src) })
}

// forRequest runs the job of a command or a button, if the member is within their limit.
func (s *solving) forRequest(r *discord.Request, work func(*job) (discord.Response, error)) (discord.Response, error) {
	if refusal, refused := s.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	return s.admission.run(userOf(r), work)
}

// answer gives a reply for each maze of a paste.
func (s *solving) answer(ctx context.Context, j *job, who asker, src source) (discord.Response, error) {
	readings, err := s.intake.read(ctx, j, src)
	if err != nil {
		return discord.Response{}, err
	}
	return s.answerEach(ctx, j, who, readings)
}

func (s *solving) answerEach(ctx context.Context, j *job, who asker, readings []reading) (discord.Response, error) {
	total := min(len(readings), maxMazes)
	var cost int64
	for _, read := range readings[:total] {
		if isWhole(read) {
			cost += solvingCost(read.Maze, 1)
		}
	}
	if err := j.admit(ctx, cost); err != nil {
		return discord.Response{}, err
	}
	display, err := s.store.Display(ctx, who.user)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the display: %w", err)
	}
	var replies []discord.Message
	for i, read := range readings[:total] {
		reply, err := s.unlessSpoiler(ctx, who, read, func() ([]discord.Message, error) { return s.solved(read.Reading, display) })
		if err != nil {
			return discord.Response{}, err
		}
		replies = append(replies, view.Numbered(reply[0], i+1, total, len(readings) > total))
	}
	return discord.Say(replies...), nil
}

// unlessSpoiler is the one way to a reply that shows a route, so that none can get round the guard.
func (s *solving) unlessSpoiler(ctx context.Context, who asker, read reading, reveal func() ([]discord.Message, error)) ([]discord.Message, error) {
	if !isWhole(read) {
		return []discord.Message{view.Unreadable(read.err)}, nil
	}
	err := s.guard.check(ctx, who, read.Maze)
	if spoiler, is := errors.AsType[*spoilerError](err); is {
		return []discord.Message{view.NoSpoilers(spoiler.puzzle, spoiler.playable)}, nil
	}
	if err != nil {
		return nil, err
	}
	return reveal()
}

// solved gives the one message that answers a maze.
func (s *solving) solved(read paste.Reading, display game.Display) ([]discord.Message, error) {
	best := view.Replay{Maze: read.Maze}
	key := fmt.Sprintf("solved %s %t %s", display, read.Settled(), best.Key())
	kept, err := s.cache.get(key, func() (result, error) { return result{message: view.Solved(read, display)}, nil })
	s.remember(best)
	return []discord.Message{kept.message}, err
}
