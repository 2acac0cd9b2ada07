package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze/paste"
	"mazebot/render"
)

// remember keeps for a while what a Watch button has no room for.
func (s *solving) remember(replay view.Replay) {
	if !replay.FitsButton() {
		s.cache.put("replay "+replay.Key(), result{replay: replay})
	}
}

// replayOf gives what a Watch button plays.
func (s *solving) replayOf(r *discord.Request) (replay view.Replay, found bool) {
	if key := r.Arg(1); key != "" {
		kept, found := s.cache.peek("replay " + key)
		return kept.replay, found
	}
	return view.UnpackReplay(r.Arg(0), r.Arg(2))
}

func (s *solving) watch(ctx context.Context, r *discord.Request) (discord.Response, error) {
	replay, found := s.replayOf(r)
	if !found {
		return discord.Private(view.MazeForgotten()), nil
	}
	cost := solvingCost(replay.Maze, 0)
	response, err := s.forRequest(r, func(j *job) (discord.Response, error) {
		if err := j.admit(ctx, cost); err != nil {
			return discord.Response{}, err
		}
		// It is looked up again, so that a waiting job keeps alive no large maze that the cache has dropped.
		replay, found := s.replayOf(r)
		if !found {
			return discord.Say(view.MazeForgotten()), nil
		}
		read := reading{Reading: paste.Reading{Maze: replay.Maze}}
		replies, err := s.unlessSpoiler(ctx, askerOf(r), read, func() ([]discord.Message, error) { return s.animated(ctx, j, replay) })
		return discord.Say(replies...), err
	})
	return privateIf(true, response), err
}

// animated gives the one message that plays a route.
func (s *solving) animated(ctx context.Context, j *job, replay view.Replay) ([]discord.Message, error) {
	key := "animation " + replay.Key()
	if kept, drawn := s.cache.peek(key); drawn {
		s.cache.observe(true)
		return []discord.Message{kept.message}, nil
	}
	scene := replay.Scene()
	if err := j.admit(ctx, render.GIFCost(scene)); err != nil {
		return nil, err
	}
	kept, err := s.cache.get(key, func() (result, error) {
		message, err := view.Animation(scene)
		return result{message: message}, err
	})
	return []discord.Message{kept.message}, err
}
