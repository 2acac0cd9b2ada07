package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/solver"
)

func (s *solving) check(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := paste.ParseAnswer(r.Text(view.AnswerField))
	if err == nil && answer.Kind > paste.ImpossibleAnswer {
		err = view.ErrNotARoute
	}
	if err != nil {
		return discord.Private(view.BadAnswer(err)), nil
	}
	rule, private := solveOptions(r)
	src, given := sourceOf(r)
	if !given && !r.IsForm() {
		return discord.Ask(view.CheckForm(r.Text(view.AnswerField), rule, private)), nil
	}
	if refusal, allowed := s.allowance.spend(userOf(r)); !allowed {
		return discord.Private(refusal), nil
	}
	src.rule = rule
	var reply discord.Message
	err = s.intake.read(ctx, src, func(readings []reading) (err error) {
		reply, err = s.unlessSpoiler(ctx, askerOf(r), single(readings), func(m maze.Maze) (discord.Message, error) {
			s.remember(m)
			return view.Checked(m, answer, solver.Judge(m, answer.Path, answer.Kind == paste.ImpossibleAnswer)), nil
		})
		return err
	})
	if err != nil {
		return discord.Response{}, err
	}
	reply.Private = reply.Private || private
	return discord.Say(reply), nil
}

// checkedKey keeps a maze that was checked but never solved, for the Watch button under its verdict.
const checkedKey = "checked "

func (s *solving) remember(m maze.Maze) {
	_, _ = s.cache.get(checkedKey+view.Key(m), func() (result, error) { return result{maze: m}, nil }) // this cannot fail
}
