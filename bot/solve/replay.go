package solve

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/maze"
	"mazebot/maze/paste"
)

// replay is what a Watch button plays, or an Explain button explains.
type replay struct {
	maze maze.Maze
	path maze.Path // a member's; empty for the best one
}

// key names the maze, its rule and the path in a few characters.
func (r replay) key() string {
	sum := sha256.Sum256(append(r.maze.Encode(), r.path...))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// packed is the whole replay as a button's arguments, with which the button works for ever. It fits up to about 22×22.
func (r replay) packed() (arguments string, fits bool) {
	arguments = base64.RawURLEncoding.EncodeToString(r.maze.Encode())
	if r.path != "" {
		arguments = ui.ID(arguments, "", r.path)
	}
	return arguments, max(len(ui.ID(watchRoute, arguments)), len(ui.ID(tableRoute, arguments))) <= ui.MaxID
}

// buttonID holds the replay or, if that does not fit, the key under which remember keeps it.
func (r replay) buttonID(route string) string {
	if arguments, fits := r.packed(); fits {
		return ui.ID(route, arguments)
	}
	return ui.ID(route, "", r.key())
}

// remember caches a replay that is too large for its button.
func (f Feature) remember(r replay) {
	if _, fits := r.packed(); !fits {
		f.Cache.put("replay "+r.key(), entry{replay: r})
	}
}

// replayOf returns what a button holds.
func (f Feature) replayOf(r *discord.Request) (_ replay, found bool) {
	if key := r.Arg(1); key != "" {
		kept, found := f.Cache.peek("replay " + key)
		return kept.replay, found
	}
	data, err := base64.RawURLEncoding.DecodeString(r.Arg(0))
	if err != nil || strings.Trim(r.Arg(2), "dlru") != "" {
		return replay{}, false
	}
	m, err := maze.Decode(data)
	return replay{maze: m, path: maze.Path(r.Arg(2))}, err == nil
}

// replayIsKept is middleware that refuses a button whose maze has left the cache.
func (f Feature) replayIsKept(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if _, found := f.replayOf(r); !found {
		return discord.Tell(r.Lang.Say("watch.forgotten")), nil
	}
	return next(ctx, r)
}

// replayHandler answers a button that holds a replay, once the spoiler guard has let it.
type replayHandler func(ctx context.Context, job *limit.Job, r *discord.Request, asked replay) ([]discord.Message, error)

// withReplay gives such an answer in private, and in the member's turn.
func (f Feature) withReplay(answer replayHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		return f.Limits.Admission.Run(ui.UserOf(r), func(job *limit.Job) (discord.Response, error) {
			asked, _ := f.replayOf(r)
			if err := job.Admit(ctx, limit.SolvingCost(asked.maze, 0)); err != nil {
				return discord.Response{}, err
			}
			// It is looked up again, so that a waiting job keeps alive no large maze that the cache has dropped.
			asked, found := f.replayOf(r)
			if !found {
				return discord.Tell(r.Lang.Say("watch.forgotten")), nil
			}
			one := intake.Found{Reading: paste.Reading{Maze: asked.maze}}
			replies, err := f.unlessSpoiler(ctx, askerOf(r, false), one, func() ([]discord.Message, error) { return answer(ctx, job, r, asked) })
			return ui.PrivateIf(true, discord.Say(replies...)), err
		})
	}
}
