package view

import (
	"math"
	"strings"
	"testing"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/render"
)

// chequered is a maze with many walls to draw or tell, and a way round its edge.
func chequered(rows, cols int) maze.Maze {
	drawing := "B" + strings.Repeat(".", cols-1)
	for row := 1; row < rows; row++ {
		drawing += " " + strings.Repeat("#.", cols)[row%2:][:cols-1] + "."
	}
	return mazetest.Draw(drawing[:len(drawing)-1] + "H")
}

func TestWhereABoardGoes(t *testing.T) {
	for _, c := range []struct {
		name           string
		display        game.Display
		rows, cols     int
		below          string
		written, files string
	}{
		{name: "emoji", rows: 11, cols: 9, written: "🔴"},
		{name: "wider than a phone", rows: 3, cols: 11, written: "🔴", files: "maze.png"},
		{name: "too many emoji", rows: 18, cols: 10, files: "maze.png"},
		{name: "too many with the words", rows: 11, cols: 9, below: strings.Repeat("🎉", 80), files: "maze.png"},
		{name: "too long with the words", rows: 11, cols: 9, below: strings.Repeat("a", 1800), files: "maze.png"},
		{name: "picture", display: game.PictureDisplay, rows: 3, cols: 3, files: "maze.png"},
		{name: "text", display: game.TextDisplay, rows: 12, cols: 12, written: "Row 11: 1, 3, 5, 7, 9."},
		{name: "too much text", display: game.TextDisplay, rows: 40, cols: 40, files: "maze.txt"},
	} {
		got := page{display: c.display, above: "above", scene: render.Scene{Maze: chequered(c.rows, c.cols)}, below: c.below}.message()
		var files string
		for _, file := range got.Files {
			files += file.Name
		}
		onlyWords := got.Content == lines("above", c.below)
		if files != c.files || !strings.Contains(got.Content, c.written) || onlyWords != (c.written == "") {
			t.Errorf("%s: got %q with:\n%s", c.name, files, got.Content)
		}
	}
}

func TestAPageFilledToTheBrimKeepsItsBoard(t *testing.T) {
	p := page{scene: render.Scene{Maze: chequered(11, 9)}}
	for p.hasRoomFor("a name") {
		p.below = lines(p.below, "a name")
	}
	if got := p.message(); got.Files != nil || discord.Elements(got.Content) != discord.MaxElements {
		t.Errorf("%d files and %d elements", len(got.Files), discord.Elements(got.Content))
	}
}

func TestListsOfHostileNamesFit(t *testing.T) {
	const id = math.MaxInt64
	for _, piece := range []string{"*", "🎉", "1\uFE0F\u20E3", "a\uFE0F", "W", "WW_", "𝕎"} {
		title := string([]rune(strings.Repeat(piece, game.MaxTitle))[:game.MaxTitle])
		player := game.Place{Player: game.Player{ID: id, Name: string([]rune(title)[:32])}, Rank: 10000, Score: 100000}
		p := game.NewPuzzle(id, game.Challenge, chequered(11, 9), "medium", time.Time{})
		p.State = game.Closed
		p.Title, p.Number, p.ClosesAt = title, 10000, time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)
		post := outbox.Post{Guild: id, Channel: id, Message: id, Role: id}
		ranking := game.Ranking{Players: 20000, Own: player}
		var open []outbox.Listing
		for i := range game.PageSize {
			player.ID = game.UserID(i + 1)
			ranking.Places = append(ranking.Places, player)
			open = append(open, outbox.Listing{Puzzle: p, Post: post}, outbox.Listing{Puzzle: p, Post: post})
		}
		outcome := game.Outcome{Puzzle: p, Ranking: ranking, Tally: game.Tally{Played: 20000, Finished: 20000, ReachedPar: 10000, Decoyed: 10000}}
		for name, message := range map[string]discord.Message{
			"ranking":   FullRanking(p, ranking, id, game.EmojiDisplay),
			"list":      ChallengeList(open, 0),
			"results":   Results(outcome, post),
			"challenge": Announcement{Puzzle: p, Post: post, Author: player.Name}.Message(),
		} {
			if !discord.Fits(message.Content) {
				t.Errorf("the %s has %d elements:\n%s", name, discord.Elements(message.Content), message.Content)
			}
		}
	}
}
