package view

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/outbox"
)

func TestBuildingRankingsOfHostileNamesFit(t *testing.T) {
	p := game.NewBuildingPuzzle(math.MaxInt64, game.Challenge, time.Time{}).WithBoard(generate.NewBuilding(rand.New(rand.NewPCG(1, 0))))
	p.State, p.Number = game.Closed, 10000
	for _, piece := range []string{"*", "🎉", "W", "WW_"} {
		p.Title = strings.Repeat(piece, game.MaxTitle)
		own := game.Place{Player: game.Player{ID: math.MaxInt64, Name: p.Title}, Rank: 10000, Score: p.Optimum.Score - 1}
		outcome := game.Outcome{Puzzle: p, Ranking: game.Ranking{Players: 20000, Own: own}}
		outcome.Leader = game.Leader{Player: own.Player, Design: game.Design{Walls: p.Optimum.Walls, Score: own.Score}}
		for i := range game.PageSize {
			place := own
			place.ID = game.UserID(i + 1)
			outcome.Ranking.Places = append(outcome.Ranking.Places, place)
		}
		messages := []discord.Message{Results(outcome, outbox.Post{})}
		for _, display := range game.Displays {
			messages = append(messages, FullRanking(p, outcome.Ranking, own.ID, display))
		}
		for _, message := range messages {
			if !discord.Fits(message.Content) || !strings.Contains(message.Content, "10,000th") {
				t.Errorf("%d elements in:\n%s", discord.Elements(message.Content), message.Content)
			}
		}
	}
}
