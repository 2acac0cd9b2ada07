package bot_test

import (
	"fmt"
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/render"
)

// contest posts a building contest.
func (w *world) contest(author member, options opts) (message, game.Puzzle) {
	w.t.Helper()
	preview := w.whispers(author.Slash("challenge build", options), "Preview")
	w.says(author.Press(preview, "Post").Answer().Message, "is up")
	posts := author.Channel.Posts()
	return posts[len(posts)-1], w.puzzleOf(posts[len(posts)-1])
}

// enter has a member open their board and type walls, a second after whoever came before.
func (w *world) enter(m member, post message, walls string) message {
	w.t.Helper()
	w.pass(time.Second)
	return typeWalls(m, w.whispers(m.Press(post, "Play")), walls)
}

func TestABuildingContestFromPreviewToResults(t *testing.T) {
	inWorld(t, func(w *world) {
		preview := w.whispers(w.mod.Slash("challenge build", opts{"title": "Long way", "duration": "2h"}), "Long way", "2 hours", "you are ranked")
		if w.omits(preview, "⬜", "cells"); preview.Files != nil || w.puzzleOf(preview).Optimum.Score != 0 {
			t.Error("the preview has a board")
		}
		for _, tap := range []*fakediscord.Interaction{w.mod.Press(preview, "Post"), w.mod.Press(preview, "Post")} {
			w.says(tap.Answer().Message, "Your challenge is")
		}
		post := w.posts(w.channel, 1)[0]
		p := w.puzzleOf(post)
		w.says(post, "Long way", "Building", "By Mod", "route to the hole is "+cells(p.Par), "0 builders")
		walls, score := middling(p)
		grace, optimum := w.guild.Join("Grace"), typedCells(p.Optimum.Walls.Cells()...)
		w.enter(grace, post, walls)
		w.enter(w.mod, post, walls)
		w.whispers(w.guild.Join("Onlooker").Press(post, "Play"))
		board := w.enter(w.ada, post, cage(p))
		if _, offered := board.Button("Show best"); offered {
			t.Error("an open contest offers Show best")
		}
		forced := w.press(withButton(board, fmt.Sprintf("build:%d:%s:1:show-best", p.ID, w.ada.ID)), "Press")
		ranking := w.whispers(w.ada.Press(withButton(post, fmt.Sprint("ranking:", p.ID)), "Press"), "Grace")
		list := w.whispers(w.ada.Slash("challenge list", nil), "Long way · Building")
		w.pass(10 * time.Minute)
		w.says(post.Now(), "3 builders")
		for _, m := range []message{post.Now(), board, forced, ranking, list} {
			w.keepsTheOptimum(m)
			w.omits(m, cells(p.Optimum.Score))
		}
		w.says(w.ada.Slash("solve", opts{"maze": render.Text(render.Scene{Maze: p.Maze})}).Answer().Message, cells(p.Par))

		w.restart(3 * time.Hour)
		board = typeWalls(w.ada, board, optimum)
		w.says(board, "unranked", "Your best: "+fmt.Sprint(p.Optimum.Score)+" 🏆", "before closing was "+cells(p.Par))
		w.pass(10 * time.Minute)
		results := w.posts(w.channel, 3)[2]
		w.says(results, "`1st` Grace · "+cells(score), "`1st` Mod", "`3rd` Ada · "+cells(p.Par)+"\n", "🚧",
			"**Grace** was first to "+cells(score)+", with walls at "+walls, "The optimum is "+cells(p.Optimum.Score), optimum)
		if len(results.Files) != 1 || file(results, "optimum.png") == nil {
			t.Errorf("the results have %d files", len(results.Files))
		}
		w.says(w.ada.Press(board, "Share").Answer().Message, "🏆", "unranked")
		w.says(w.press(board, "Show best"), "The optimum is")
	})
}

func TestWhoLeadsABuildingContest(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		post, p := w.contest(w.mod, opts{"title": "Walls"})
		optimum := typedCells(p.Optimum.Walls.Cells()...)
		cheat, gone := w.guild.Join("Cheat"), w.guild.Join("Gone")
		for _, m := range []member{w.mod, cheat, gone, w.ada} {
			w.keepsTheOptimum(w.enter(m, post, optimum))
		}
		w.whispers(w.mod.Slash("setup exclude", opts{"member": cheat}))
		w.forget(gone)
		w.says(w.enter(gone, post, optimum), "unranked")
		w.whispers(w.mod.Slash("challenge end", opts{"title": "Walls"}), "results are up")
		results := w.posts(w.channel, 3)[2]
		w.says(results, "`1st` Ada · "+cells(p.Optimum.Score)+" 🏆", "**Ada** was first", "That is the optimum")
		if w.omits(results, "Mod", "Cheat", "Gone"); results.Files != nil {
			t.Error("the optimum is shown twice")
		}
		w.says(w.ada.Slash("stats", nil).Answer().Message, "no results")
		w.says(w.ada.Slash("leaderboard", opts{"period": "all"}).Answer().Message, "Nobody has finished")
	})
}

func TestBuildingContestsShareTheRulesOfChallenges(t *testing.T) {
	inWorld(t, func(w *world) {
		w.whispers(w.ada.Slash("challenge build", opts{"duration": "90"}), "needs a unit")
		w.says(w.press(w.whispers(w.ada.Slash("challenge build", nil)), "Cancel"), "Nothing was posted")
		waiting := w.whispers(w.ada.Slash("challenge build", nil), "Challenge · Building")
		w.challenge(w.ada, opts{"level": "easy"})
		_, empty := w.contest(w.ada, opts{"title": "Empty"})
		doomed, _ := w.contest(w.ada, nil)
		w.whispers(w.ada.Slash("challenge build", nil), "3 open challenges")
		w.whispers(w.ada.Press(waiting, "Post"), "3 open challenges")
		board := w.whispers(w.ada.Press(doomed, "Play"))
		w.whispers(w.ada.Slash("challenge delete", opts{"title": "#3 Building"}), "is deleted")
		w.whispers(w.ada.Press(board, "Type walls"), "gone")
		w.whispers(w.ada.Slash("challenge end", opts{"title": "Empty"}))
		w.says(w.posts(w.channel, 3)[2], "Nobody scored", "The optimum is "+cells(empty.Optimum.Score), "🚧")
	})
}

func TestCrowdedBuildingResultsKeepTheirBoard(t *testing.T) {
	for name, shown := range map[string]string{"Player": "and 2 more", "*🎉*🎉*🎉*🎉*🎉*🎉*🎉": " more"} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				post, p := w.contest(w.mod, opts{"title": name + name + name})
				walls, score := middling(p)
				for i := range 12 {
					w.enter(w.guild.Join(fmt.Sprint(name, i)), post, walls)
				}
				w.pass(day + 2*time.Minute)
				results := w.posts(w.channel, 2)[1]
				w.says(results, "`1st`", shown, "🚧", "The optimum is")
				w.says(w.press(w.whispers(w.ada.Press(results, "Full ranking"), "Page 1 of 2"), "Next"), " · "+cells(score), "The optimum is")
			})
		})
	}
}
