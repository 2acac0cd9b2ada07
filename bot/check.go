package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze/paste"
)

func (s *solving) check(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := paste.ParseAnswer(r.Text(view.AnswerField))
	if err != nil {
		return discord.Private(view.BadAnswer(err)), nil
	}
	rule, private := ruleOf(r), asksPrivate(r)
	src, given := sourceOf(r)
	if !given && !r.IsForm() {
		return discord.Ask(view.CheckForm(r.Text(view.AnswerField), rule, private)), nil
	}
	src.rule = rule
	response, err := s.forRequest(r, func(j *job) (discord.Response, error) { return s.judge(ctx, j, askerOf(r), src, answer) })
	return privateIf(private, response), err
}

func (s *solving) judge(ctx context.Context, j *job, who asker, src source, answer paste.Answer) (discord.Response, error) {
	readings, err := s.intake.read(ctx, j, src)
	if err != nil {
		return discord.Response{}, err
	}
	read := single(readings)
	replies, err := s.unlessSpoiler(ctx, who, read, func() ([]discord.Message, error) {
		if err := j.admit(ctx, solvingCost(read.Maze, 2)); err != nil {
			return nil, err
		}
		display, err := s.store.Display(ctx, who.user)
		if err != nil {
			return nil, fmt.Errorf("loading the display: %w", err)
		}
		check := view.NewCheck(read.Reading, answer)
		for _, replay := range check.Replays() {
			s.remember(replay)
		}
		return check.Messages(display), nil
	})
	return discord.Say(replies...), err
}
