package play

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/explain"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/words"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// Rolling is the Game of finding the shortest route.
type Rolling struct {
	Limits *limit.Limits
	Random *rand.Rand
}

// Name implements Game.
func (Rolling) Name() game.Game { return game.Rolling }

// Routes implements Game.
func (g Rolling) Routes(b Boards) discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "play", Description: "play.command", OnAccounts: true, Route: b.playCommand(b.Practice(g)),
			Options: []discord.Option{ui.LevelOption("play.option-level"), ui.GemsOption("play.option-gems"), intake.MazeOptionFor("play.option-maze"), intake.FileOption},
		}},
		Components: map[string]discord.Route{
			ui.PracticeRoute: b.Practice(g),
			newRoute:         b.PracticeAgain(g, 1),
			sharedRoute:      {Handle: b.playShared, Use: g.DealLimits()},
			pressRoute:       {Handle: b.press, Use: append(b.ControlLimits(), b.unlessSpoiler), Repeatable: true},
			typeRoute:        {Handle: askForRoute, Use: b.ControlLimits(), Repeatable: true},
			typedRoute:       {Handle: b.typed, Use: b.ControlLimits()},
		},
	}
}

// DealLimits implements Game.
func (g Rolling) DealLimits() []discord.Middleware {
	return []discord.Middleware{g.Limits.OneAtATime, g.Limits.NewPuzzles.Spend}
}

// Deal implements Game. The level and the gems are the command's options, or the arguments of New puzzle.
func (g Rolling) Deal(_ context.Context, r *discord.Request, p game.Puzzle) (game.Puzzle, error) {
	level, err := generate.ParseLevel(cmp.Or(r.Text("level"), r.Arg(0), string(generate.Easy)))
	if err != nil {
		return game.Puzzle{}, fmt.Errorf("reading the level: %w", err)
	}
	p.Level, p.Maze = level, generate.Puzzle(g.Random, level, ui.AsksGems(r) || r.Arg(2) == withGems)
	p.Par = solver.Solve(p.Maze).Distance
	return p, nil
}

// Board implements Game.
func (Rolling) Board(b Board) discord.Message {
	switch {
	case b.Attempt.GaveUp:
		return b.Framed(b.answerPanel())
	case b.Finished():
		return b.Framed(b.finishPanel())
	case b.missed != "":
		return b.Framed(b.missPanel())
	}
	return b.Framed(b.playPanel())
}

// Scorer implements Game.
func (Rolling) Scorer(lang *words.Language, _ game.Puzzle) ui.Scorer {
	return func(points int) string { return lang.Count("unit.points", points) }
}

// Shared implements Game. It does not even tell how many moves the route has.
func (Rolling) Shared(lang *words.Language, r game.Round) (headline words.Key, result string) {
	finish := lang.Say("share.at-par")
	if over := r.Attempt.BestDistance - r.Puzzle.Par; over > 0 {
		finish = lang.Say("share.over-par", "Over", over)
	}
	return "share.finished", words.Dotted(lang.Count("unit.points", r.Attempt.Best), finish, charges(lang, r.Attempt))
}

// Opening implements Game.
func (Rolling) Opening(lang *words.Language, p game.Puzzle, scorers int) (board ui.Panel, facts string) {
	board = ui.Panel{Scene: render.Scene{Maze: p.Maze}, Below: rules(lang, p.Maze)}
	return board, words.Dotted(lang.Say("puzzle.par", "Par", p.Par), lang.Count("unit.finishers", scorers))
}

// rules says how a maze is played.
func rules(lang *words.Language, m maze.Maze) string {
	stop := m.Rule() == maze.Stop
	return words.Lines(lang.Say("puzzle.rules", "Stop", stop), words.OnlyIf(m.HasGems(), lang.Count("puzzle.gems", m.GemCount(), "Stop", stop)))
}

// Answer implements Game.
func (Rolling) Answer(lang *words.Language, p game.Puzzle) ui.Panel {
	best := solver.Solve(p.Maze)
	route := lang.Say("puzzle.best-route", "Path", "`"+best.String()+"`")
	return ui.Panel{Scene: explain.BestScene(p.Maze, best), Below: words.Dotted(route, words.Dotted(explain.Summary(lang, p.Maze, best)...))}
}

// Results implements Game. The board has no route on it, so that the maze is still worth playing.
func (g Rolling) Results(lang *words.Language, outcome game.Outcome, title string) (results ui.Panel, places int) {
	p, places := outcome.Puzzle, len(outcome.Ranking.Places)
	return ui.Panel{
		Above: words.Lines(title, explain.RuleNote(lang, p.Maze)), Scene: render.Scene{Maze: p.Maze},
		Below: words.Lines(words.Dotted(lang.Say("puzzle.par", "Par", p.Par), ui.HiddenRoute(lang, p.Maze)),
			ui.TopPlaces(lang, outcome.Ranking, places, g.Scorer(lang, p)), ui.Turnout(lang, outcome.Tally)),
	}, places
}
