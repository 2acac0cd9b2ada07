package main

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"mazebot/bot/discordtest"
	"mazebot/internal/harness"
	"mazebot/maze"
	"mazebot/maze/mazetest"
	"mazebot/render"
)

// player is a member with a board on screen.
type player struct {
	discordtest.Member
	board discordtest.Message
	rng   *rand.Rand
}

// gather sets up servers with a daily, and has members in them open its board.
func (r *run) gather(servers, members int) (mods []discordtest.Member, players []*player) {
	for range servers {
		guild := r.AddGuild()
		mod := guild.Join("Mod").With(discordtest.ManageServer)
		mod.Slash("setup daily", discordtest.Opts{"channel": mod.Channel, "timezone": harness.ZoneAtNoon()}).Answer()
		post := mod.Channel.AwaitPosts(1)[0]
		for range members / servers {
			p := &player{Member: guild.Join(fmt.Sprint("Player ", len(players))), rng: rand.New(rand.NewPCG(r.Seed, uint64(len(players))))}
			p.board = p.Press(post, "Play").Answer().Message
			players = append(players, p)
		}
		mods = append(mods, mod)
	}
	return mods, players
}

// choose picks a button as a fair player does: mostly the best roll, sometimes any other, and a new puzzle at the end.
func (p *player) choose() string {
	if _, finished := p.board.Button("New puzzle"); finished {
		return "New puzzle"
	}
	choices := []string{"Undo", "Reset", "Hint"}
	for _, d := range maze.Directions {
		choices = append(choices, harness.Arrow(d))
	}
	choice := choices[p.rng.IntN(len(choices))]
	if button, _ := p.board.Button(choice); p.rng.IntN(3) == 0 && !button.Disabled {
		return choice
	}
	return harness.Arrow(harness.Best(p.board).Move(0))
}

func (p *player) press(t *tally) {
	button := p.choose()
	if answer, served := t.await(func() *discordtest.Interaction { return p.Press(p.board, button) }); served {
		p.board = answer.Message
	}
}

// drive has the players act in turn, rate times a second in all, until total acts have begun.
// The timetable is fixed: a slow answer holds up only that member's own next act.
func drive(players []*player, rate, total int, act func(*player)) {
	start, gap := time.Now(), time.Second/time.Duration(rate)
	var crowd sync.WaitGroup
	for i, p := range players {
		crowd.Go(func() {
			for turn := i; turn < total; turn += len(players) {
				time.Sleep(time.Until(start.Add(time.Duration(turn) * gap)))
				act(p)
			}
		})
	}
	crowd.Wait()
}

// largeMazes are too many for the cache to hold, so each is really solved.
func largeMazes() (files []discordtest.File) {
	for seed := range uint64(32) {
		m := mazetest.CornerToCorner(rand.New(rand.NewPCG(seed, 0)), 1000)
		files = append(files, discordtest.File{Name: "maze.txt", Data: []byte(render.Text(render.Scene{Maze: m}))})
	}
	return files
}

func solveFile(t *tally, guild *discordtest.Guild, file discordtest.File) {
	t.await(func() *discordtest.Interaction {
		return guild.Join("Solver").Slash("solve", discordtest.Opts{"file": file})
	})
}
