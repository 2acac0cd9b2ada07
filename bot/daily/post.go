package daily

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"mazebot/bot/discord"
	"mazebot/bot/play"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/outbox"
	"mazebot/internal/words"
)

// Writer writes the daily's post.
type Writer struct {
	Store interface {
		Tally(ctx context.Context, p game.Puzzle) (game.Tally, error)
		Recap(ctx context.Context, daily game.Puzzle) (game.Recap, error)
	}
	Games play.Games
}

// Write returns the post as it should read now.
func (w Writer) Write(ctx context.Context, lang *words.Language, p game.Puzzle, post outbox.Post) (discord.Message, error) {
	tally, err := w.Store.Tally(ctx, p)
	if err != nil {
		return discord.Message{}, fmt.Errorf("counting the finishers: %w", err)
	}
	before, err := w.Store.Recap(ctx, p)
	if err != nil && !errors.Is(err, game.ErrNotFound) { // a first daily has no recap
		return discord.Message{}, fmt.Errorf("loading the recap: %w", err)
	}
	return w.message(lang, p, post, tally.Finished, before), nil
}

// message puts the recap of the daily before, if there was one, above the puzzle, in the room that the puzzle leaves.
func (w Writer) message(lang *words.Language, p game.Puzzle, post outbox.Post, finishers int, before game.Recap) discord.Message {
	panel := w.Games.Opening(lang, p, post, "", finishers)
	if before.Puzzle.ID != 0 {
		// The room is measured on the longest that edits can make the post, so that no edit changes who is named.
		closed := p
		closed.State = game.Closed
		longest := w.Games.Opening(lang, closed, post, "", 1_000_000)
		panel.Above = words.Lines(newRecap(lang, before, p.Date).fittedTo(longest), panel.Above)
	}
	if before.Puzzle.ID != 0 && !before.Puzzle.Damaged {
		label := lang.Say("ranking.title", "Puzzle", ui.Name(lang, before.Puzzle))
		panel.Buttons[0] = append(panel.Buttons[0], discord.Button{ID: ui.ID(ui.RankingRoute, before.Puzzle.ID), Label: label})
	}
	message := panel.Message(lang)
	message.PingRole = discord.ID(post.Role)
	return message
}

// ThreadName names the thread on a daily's post. It is plain text.
func ThreadName(lang *words.Language, p game.Puzzle) string {
	return lang.Say("daily.thread", "Puzzle", ui.Name(lang, p))
}

// These keep a recap short enough to leave the maze in view. The last line takes all the lower scores.
const (
	maxScoreLines                = 10
	maxScoreLinesBesideChampions = 3
)

// recap is a game.Recap, with its players in lines.
type recap struct {
	game.Recap
	lang              *words.Language
	date              game.Date // of the post
	route             string
	scores            []nameLine
	leaders, regulars nameLine
	champions         nameLine
}

func newRecap(lang *words.Language, facts game.Recap, date game.Date) recap {
	r := recap{Recap: facts, lang: lang, date: date, scores: scoreLines(lang, facts.Finishers, maxScoreLines)}
	if len(facts.Champions) > 0 {
		r.scores, r.champions = scoreLines(lang, facts.Finishers, maxScoreLinesBesideChampions), scoreLines(lang, facts.Champions, 1)[0]
	}
	if !facts.Puzzle.Damaged {
		r.route = ui.HiddenRoute(lang, facts.Puzzle.Maze)
	}
	if week := facts.Week; week != nil && len(week.Leaders) > 0 {
		r.leaders = scoreLines(lang, week.Leaders, 1)[0]
		r.regulars = nameLine{label: lang.Say("recap.every-day"), players: week.Regulars}
	}
	return r
}

// scoreLines groups places, which are best first, by their score. The top group gets a crown.
func scoreLines(lang *words.Language, places []game.Place, most int) []nameLine {
	var groups []nameLine
	for len(places) > 0 {
		best := places[0].Score
		size := slices.IndexFunc(places, func(p game.Place) bool { return p.Score < best })
		if size < 0 || len(groups) == most-1 {
			size = len(places)
		}
		line := nameLine{label: ui.Bold(lang.Number(best))}
		if lowest := places[size-1].Score; lowest < best {
			line.label = ui.Bold(fmt.Sprintf("%d–%d", lowest, best))
		} else if len(groups) == 0 {
			line.label = "👑 " + ui.Bold(lang.Count("unit.points", best))
		}
		for _, place := range places[:size] {
			line.players = append(line.players, place.Player)
		}
		groups, places = append(groups, line), places[size:]
	}
	return groups
}

// text lays the recap out, calling write for each line that lists players. It ends with a blank line.
func (r recap) text(write func(nameLine) string) string {
	lang := r.lang
	streak := lang.Say("recap.no-streak")
	if r.ServerStreak > 0 {
		streak = "🔥 " + lang.Say("finish.server-streak", "Days", r.ServerStreak)
	}
	var text string
	if len(r.Champions) > 0 {
		text = words.Lines(ui.Bold(lang.Count("recap.champions", len(r.Champions), "Month", ui.SeasonName(lang, r.Puzzle.Date.Season()))), write(r.champions))
		streak = "\n" + streak
	}
	text = words.Lines(text, streak, lang.Say("recap.line", "Label", ui.Bold(ui.Name(lang, r.Puzzle)), "Text", ui.Turnout(lang, r.Tally)))
	for _, line := range r.scores {
		text = words.Lines(text, write(line))
	}
	text = words.Lines(text, r.route)
	if r.hasWeek() {
		title := lang.Say("recap.last-week")
		if r.Puzzle.Date.Monday() != r.date.Monday()-7 {
			title = weekOf(lang, r.Puzzle.Date)
		}
		text = words.Lines(text, "\n"+ui.Bold(title), write(r.leaders), words.OnlyIf(len(r.regulars.players) > 0, write(r.regulars)))
	}
	return text + "\n"
}

func (r recap) hasWeek() bool { return len(r.leaders.players) > 0 }
