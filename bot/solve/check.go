package solve

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/limit"
	"mazebot/bot/ui"
	"mazebot/internal/explain"
	"mazebot/internal/game"
	"mazebot/internal/words"
	"mazebot/maze/paste"
	"mazebot/solver"
)

// checkForm is solveForm, with a field for the answer.
func checkForm(r *discord.Request) discord.Form {
	return discord.Form{
		ID: ui.ID(checkRoute, r.Text("rule"), ui.AsksPrivate(r)), Title: r.Lang.Say("check.form"),
		Fields: append(solveForm(r).Fields, discord.Field{Name: "answer", Label: r.Lang.Say("check.field-answer"), Value: r.Text("answer")}),
	}
}

// readableAnswer is middleware that refuses a mistyped answer, before the member is asked for a maze.
func readableAnswer(ctx context.Context, r *discord.Request, next discord.Handler) (discord.Response, error) {
	if _, err := paste.ParseAnswer(r.Text("answer")); err != nil {
		return discord.Tell(r.Lang.Say("intake.bad-answer", "Cause", ui.Cause(r.Lang, err))), nil
	}
	return next(ctx, r)
}

func (f Feature) check(ctx context.Context, r *discord.Request) (discord.Response, error) {
	answer, err := paste.ParseAnswer(r.Text("answer"))
	if err != nil {
		return discord.Response{}, fmt.Errorf("reading the answer: %w", err)
	}
	who := askerOf(r, ui.UnlessPrivate(r))
	return f.Limits.Admission.Run(ui.UserOf(r), func(job *limit.Job) (discord.Response, error) {
		found, err := f.Reader.ReadOne(ctx, job, pasteOf(r))
		if err != nil {
			return discord.Response{}, err
		}
		replies, err := f.unlessSpoiler(ctx, who, found, func() ([]discord.Message, error) {
			if err := job.Admit(ctx, limit.SolvingCost(found.Maze, 2)); err != nil {
				return nil, err
			}
			lang, display, err := f.styleFor(ctx, who)
			if err != nil {
				return nil, err
			}
			check := explain.NewCheck(found.Reading, answer)
			return checkedMessages(lang, check, display, f.checkButtons(lang, check)), nil
		})
		return ui.PrivateIf(ui.AsksPrivate(r), discord.Say(replies...)), err
	})
}

// checkButtons offers the member's route if it is wrong, then the best one, and the tables.
func (f Feature) checkButtons(lang *words.Language, c explain.Check) [][]discord.Button {
	var row []discord.Button
	bestLabel := lang.Say("watch.button")
	if c.IsWrongRoute() {
		bestLabel = lang.Say("watch.button-best")
	}
	if c.IsWrongRoute() && c.Run.Moves > 0 {
		shown := min(c.Run.Moves+1, len(c.Answer.Path)) // a blocked move is marked, and nothing after it is
		own := replay{maze: c.Maze, path: c.Answer.Path[:shown]}
		f.remember(own)
		row = append(row, watchButton(lang.Say("watch.button"), own))
	}
	if c.Best.Path != "" {
		row = append(row, watchButton(bestLabel, replay{maze: c.Maze}))
	}
	f.remember(replay{maze: c.Maze})
	return [][]discord.Button{append(row, tablesButton(lang, c.Maze))}
}

// checkedMessages gives the verdict, with each route drawn once. Discord shows two pictures of one message side by side,
// too small for a phone, so the best route has a message of its own unless the member's is in emoji.
func checkedMessages(lang *words.Language, c explain.Check, display game.Display, buttons [][]discord.Button) []discord.Message {
	if display != game.TextDisplay && c.Maze.Cols() > ui.PhoneCols {
		display = game.PictureDisplay
	}
	mark := "❌"
	if c.Verdict == solver.Correct {
		mark = "✅"
	} else if c.IsRightByOtherRule() {
		mark = "⚠️"
	}
	verdict := words.Lines(mark+" "+c.Explanation(lang), explain.Returns(lang, c.Maze, c.Best))
	note := words.Lines(explain.RuleNote(lang, c.Maze), ui.Small(c.Advice(lang)))
	path, files := pathString(lang, c.Best, maxInlinePath-len(verdict)-len(note))
	best := words.Dotted(lang.Say("check.best", "Path", path), words.Dotted(explain.Summary(lang, c.Maze, c.Best)...))
	scenes := c.Scenes(lang)
	first := ui.Panel{Display: display, Above: words.Lines(verdict, best, note), Scene: scenes[0], Files: files, Buttons: buttons}
	if len(scenes) == 1 {
		return []discord.Message{first.Message(lang)}
	}
	if display != game.PictureDisplay { // a picture has its own caption
		first.Above = words.Lines(first.Above, ui.Bold(scenes[0].Caption))
	}
	if display != game.TextDisplay && first.WrittenBoard(lang) != "" {
		first.Files = append(first.Files, ui.Picture(lang, "best.png", scenes[1]))
		return []discord.Message{first.Message(lang)}
	}
	second := ui.Panel{Display: display, Above: ui.Bold(scenes[1].Caption), Scene: scenes[1]}
	return []discord.Message{first.Message(lang), second.Message(lang)}
}
