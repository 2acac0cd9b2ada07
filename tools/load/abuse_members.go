package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// A member's limits for a minute, as docs/playing.md gives them.
const (
	solvesAMinute    = 20
	puzzlesAMinute   = 20
	buildsAMinute    = 10
	standingsAMinute = 20
	actionsAMinute   = 100
)

// abuser is a member who does their worst. Each has a server of their own, so that no channel's rate limit holds them back.
type abuser struct {
	fakediscord.Member
	run     *run
	guild   *fakediscord.Guild
	board   fakediscord.Message // of the largest puzzle that can be played, as a picture
	timings *timings
}

// trick is something costly that an abuser does. It returns once the bot has answered.
type trick func(a *abuser)

func (r *run) recruit(count int, t *timings) (abusers []*abuser) {
	for range count {
		guild := r.AddGuild()
		a := &abuser{Member: guild.Join("Abuser"), run: r, guild: guild, timings: t}
		host := guild.Join("Host").With(fakediscord.ManageServer)
		preview := host.Slash("challenge create", fakediscord.Opts{"maze": drawing(mazetest.Serpentine(game.MaxPlaySide))}).Answer()
		host.Press(preview.Message, "Post").Answer()
		post := host.Channel.AwaitPosts(1)[0]
		host.Slash("setup daily", fakediscord.Opts{"channel": host.Channel, "timezone": testkit.ZoneAtNoon()}).Answer()
		a.Slash("display", fakediscord.Opts{"mode": "picture"}).Answer()
		a.board = a.Press(post, "Play").Answer().Message
		abusers = append(abusers, a)
	}
	return abusers
}

func (a *abuser) slash(command string, opts fakediscord.Opts) (answer fakediscord.Answer, served bool) {
	return a.timings.await(func() *fakediscord.Interaction { return a.Slash(command, opts) })
}

func (a *abuser) press(message fakediscord.Message, button string) (answer fakediscord.Answer, served bool) {
	return a.timings.await(func() *fakediscord.Interaction { return a.Press(message, button) })
}

// atOnce does something so many times together, and waits for them all.
func atOnce(times int, act func(i int)) {
	var all sync.WaitGroup
	for i := range times {
		all.Go(func() { act(i) })
	}
	all.Wait()
}

// burst spends a minute's solves at once, on each of the tricks in turn.
func burst(tricks ...trick) trick {
	return func(a *abuser) { atOnce(solvesAMinute, func(i int) { tricks[i%len(tricks)](a) }) }
}

// pressPictures rolls and takes back, ten times a second. Presses have no limit, and each of these draws a picture.
func (a *abuser) pressPictures(ctx context.Context, t *timings) {
	ticker := time.NewTicker(time.Second / 10)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		button := "Undo"
		if undo, _ := a.board.Button(button); undo.Disabled {
			button = testkit.Arrow(maze.Down)
		}
		if _, found := a.board.Button(button); !found {
			button = "Down" // as the text display has it
		}
		if answer, _ := t.await(func() *fakediscord.Interaction { return a.Press(a.board, button) }); answer.InPlace {
			a.board = answer.Message
		}
	}
}

// loopChallenges creates, posts, ends and deletes as many as a day allows, for a minute at most.
func loopChallenges(a *abuser) {
	for i, start := 0, time.Now(); i < game.ChallengesADay && time.Since(start) < time.Minute; i++ {
		title := fmt.Sprint("Loop ", i)
		preview, served := a.slash("challenge create", fakediscord.Opts{"maze": drawing(mazetest.Serpentine(game.MaxPlaySide - 4)), "title": title})
		if !served {
			continue
		}
		a.press(preview.Message, "Post")
		a.slash("challenge end", fakediscord.Opts{"title": title})
		if _, served := a.slash("challenge delete", fakediscord.Opts{"title": title}); !served {
			return // the challenge may still be open, and then the same maze is refused
		}
	}
}

// dealRounds spends the new puzzles that loopChallenges leaves, on those that are the slowest to make.
func dealRounds(a *abuser) {
	atOnce(puzzlesAMinute-game.ChallengesADay, func(int) { a.slash("play", fakediscord.Opts{"level": "expert"}) })
}

// dealBuildingBoards has the bot prove the optimum of each.
func dealBuildingBoards(a *abuser) {
	atOnce(buildsAMinute, func(int) { a.slash("build", nil) })
}

func askForStandings(a *abuser) {
	for range standingsAMinute / 2 {
		a.slash("stats", nil)
		a.slash("leaderboard", nil)
	}
}

// forgetOften spends its actions on /forget-me, which has SQLite empty its log. All but a few are refused.
func forgetOften(a *abuser) {
	spendActions(func() {
		if question, served := a.slash("forget-me", nil); served {
			a.press(question.Message, "Delete my data")
		}
	})
}

// storeOften spends its actions on /display, which stores a row and draws a picture.
func storeOften(a *abuser) {
	spendActions(func() { a.slash("display", fakediscord.Opts{"mode": "picture"}) })
}

// spendActions does something, in bursts, as often as a minute allows after the two actions that opened the board.
func spendActions(act func()) {
	const bursts = 7
	for range bursts {
		atOnce((actionsAMinute-2)/bursts, func(int) { act() })
	}
}

// design fills the member's designs with the largest gem boards, as pictures. It then edits them all at once, tries and shares them.
func design(a *abuser) {
	var editors [game.MaxDesigns / 2]fakediscord.Message
	atOnce(len(editors), func(i int) {
		answer, _ := a.slash("design", fakediscord.Opts{"level": "expert", "gems": true})
		editors[i] = answer.Message
	})
	atOnce(len(editors), func(i int) {
		editor := editors[i]
		if len(editor.Menus) == 0 {
			return // it was told that the bot is busy
		}
		a.press(editor, "Share")
		for step := range 40 {
			options := editor.Menus[0].Options
			answer, served := a.timings.await(func() *fakediscord.Interaction { return a.Pick(editor, 0, options[step%len(options)].Value) })
			if served && answer.InPlace {
				editor = answer.Message
			}
		}
		if try, _ := editor.Button("Try"); !try.Disabled {
			a.press(editor, "Try")
		}
	})
}

func browseMazes(a *abuser) {
	atOnce(10, func(int) { a.slash("mazes", fakediscord.Opts{"show": "hardest"}) })
}
