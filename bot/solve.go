package bot

import (
	"context"
	"errors"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

// solving answers, checks and animates pasted mazes.
type solving struct {
	intake    *intake
	guard     spoilerGuard
	cache     *cache
	allowance *allowance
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
		{Kind: discord.BoolOption, Name: "private", Description: "Show the answer only to you"},
	}
	answer := discord.Option{Kind: discord.TextOption, Name: view.AnswerField, Required: true, MaxLength: 4000,
		Description: "Your answer: letters, words or arrows, or impossible"}
	solve := discord.Route{Handle: s.solve, Public: isPublic, Repeatable: true}
	check := discord.Route{Handle: s.check, Public: isPublic, Repeatable: true}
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

// solveOptions reads the options rule and private, which a form carries as its arguments.
func solveOptions(r *discord.Request) (rule string, private bool) {
	if r.IsForm() {
		return r.Arg(0), r.Arg(1) == "true"
	}
	private, _ = r.Bool("private")
	return r.Text("rule"), private
}

func isPublic(r *discord.Request) bool {
	_, private := solveOptions(r)
	return !private
}

func (s *solving) solve(ctx context.Context, r *discord.Request) (discord.Response, error) {
	rule, private := solveOptions(r)
	src, given := sourceOf(r)
	if !given && !r.IsForm() {
		return discord.Ask(view.SolveForm(rule, private)), nil
	}
	src.rule = rule
	replies, err := s.answer(ctx, askerOf(r), src)
	if err != nil {
		return discord.Response{}, err
	}
	for i := range replies {
		replies[i].Private = replies[i].Private || private
	}
	return discord.Say(replies...), nil
}

func (s *solving) solveMessage(ctx context.Context, r *discord.Request) (discord.Response, error) {
	replies, err := s.answer(ctx, askerOf(r), source{text: r.Message.Text(), files: r.Message.Files()})
	if err != nil {
		return discord.Response{}, err
	}
	return discord.Say(replies...), nil
}

// answer gives a reply for each maze of a paste.
func (s *solving) answer(ctx context.Context, who asker, src source) (replies []discord.Message, err error) {
	if refusal, allowed := s.allowance.spend(who.user); !allowed {
		return []discord.Message{refusal}, nil
	}
	err = s.intake.read(ctx, src, func(readings []reading) (err error) {
		replies, err = s.answerEach(ctx, who, readings)
		return err
	})
	return replies, err
}

func (s *solving) answerEach(ctx context.Context, who asker, readings []reading) ([]discord.Message, error) {
	var replies []discord.Message
	total := min(len(readings), maxMazes)
	for i, read := range readings[:total] {
		reply, err := s.unlessSpoiler(ctx, who, read, func(m maze.Maze) (discord.Message, error) { return s.solved(m, read.basis) })
		if err != nil {
			return nil, err
		}
		replies = append(replies, view.Numbered(reply, i+1, total, len(readings) > total))
	}
	return replies, nil
}

// unlessSpoiler is the one way to a reply that shows a route, so that none can get round the guard.
func (s *solving) unlessSpoiler(ctx context.Context, who asker, read reading, reveal func(maze.Maze) (discord.Message, error)) (discord.Message, error) {
	if !isWhole(read) {
		return view.Unreadable(read.err), nil
	}
	err := s.guard.check(ctx, who, read.maze)
	if spoiler, is := errors.AsType[*spoilerError](err); is {
		return view.NoSpoilers(spoiler.puzzle, spoiler.playable), nil
	}
	if err != nil {
		return discord.Message{}, err
	}
	return reveal(read.maze)
}

// unsettledKey keeps the reply that gives both rules' answers apart from that for the same maze under a settled rule.
const unsettledKey = "unsettled "

func (s *solving) solved(m maze.Maze, basis paste.Basis) (discord.Message, error) {
	if basis == paste.Assumed {
		kept, err := s.cache.get(unsettledKey+view.Key(m), func() (result, error) {
			return result{m, view.SolvedBothWays(m, solver.Solve(m), solver.Solve(m.WithRule(maze.Stop)))}, nil
		})
		return kept.message, err
	}
	kept, err := s.cache.get(view.Key(m), func() (result, error) { return result{m, view.Solved(m, solver.Solve(m))}, nil })
	return kept.message, err
}
