package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/solver"
)

func (s *solving) check(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := maze.ParseAnswer(r.Text(view.AnswerField))
	if err != nil {
		return whisper(view.BadAnswer(err))
	}
	rule, private := settings(r)
	p, given := pasteOf(r)
	if !given && !r.IsForm() {
		return discord.Ask(view.CheckForm(r.Text(view.AnswerField), rule, private)), nil
	}
	if refusal, allowed := s.allowance.spend(userOf(r)); !allowed {
		return whisper(refusal)
	}
	p.rule = rule
	var reply discord.Message
	err = s.intake.read(ctx, p, func(readings []reading) (err error) {
		m, unread := single(readings)
		reply, err = s.unlessSpoiler(ctx, askerOf(r), reading{m, unread}, func(m maze.Maze) (discord.Message, error) {
			s.remember(m)
			return view.Checked(m, answer, solver.Judge(m, answer.Path, answer.Impossible)), nil
		})
		return err
	})
	reply.Private = reply.Private || private
	return discord.Say(reply), err
}

// checkedKey keeps a maze that was checked but never solved, for the Watch button under its verdict.
const checkedKey = "checked "

func (s *solving) remember(m maze.Maze) {
	_, _ = s.cache.get(checkedKey+view.Key(m), func() (result, error) { return result{maze: m}, nil }) // this cannot fail
}

func (s *solving) watch(ctx context.Context, r *discord.Request) (discord.Response, error) {
	m, found := view.Unpack(r.Arg(0))
	for _, key := range []string{r.Arg(1), checkedKey + r.Arg(1)} {
		if kept, cached := s.cache.peek(key); cached {
			m, found = kept.maze, true
		}
	}
	if !found {
		return whisper(view.MazeForgotten())
	}
	if refusal, allowed := s.allowance.spend(userOf(r)); !allowed {
		return whisper(refusal)
	}
	reply, err := s.unlessSpoiler(ctx, askerOf(r), reading{maze: m}, func(m maze.Maze) (discord.Message, error) {
		kept, err := s.cache.get("animation "+view.Key(m), func() (animated result, err error) {
			err = s.intake.processor.run(ctx, func() (err error) {
				animated.message, err = view.Animation(m, solver.Solve(m))
				return err
			})
			return animated, err
		})
		return kept.message, err
	})
	return discord.Private(reply), err
}
