package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/solver"
)

func (s *solving) watch(ctx context.Context, r *discord.Request) (discord.Response, error) {
	m, found := view.Unpack(r.Arg(0))
	for _, key := range []string{r.Arg(1), checkedKey + r.Arg(1), unsettledKey + r.Arg(1)} {
		if kept, cached := s.cache.peek(key); cached {
			m, found = kept.maze, true
		}
	}
	if !found {
		return discord.Private(view.MazeForgotten()), nil
	}
	if refusal, allowed := s.allowance.spend(userOf(r)); !allowed {
		return discord.Private(refusal), nil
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
	if err != nil {
		return discord.Response{}, err
	}
	return discord.Private(reply), nil
}
