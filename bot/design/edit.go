package design

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/ui"
	"mazebot/internal/game"
)

// The actions of editRoute.
const (
	showAction  = "show"
	cellsAction = "cells"
	undoAction  = "undo"
	// These belong to the second view, of what is seldom needed.
	moreAction  = "more"
	rowsAction  = "rows"
	colsAction  = "cols"
	ruleAction  = "rule"
	clearAction = "clear"
)

// edit makes an edit, stores it, and only then shows it. One that was asked for on an older editor shows the current one.
func (f Feature) edit(ctx context.Context, r *discord.Request) (discord.Response, error) {
	for {
		d, err := f.load(ctx, r)
		if err != nil {
			return discord.Response{}, err
		}
		action := r.Arg(4)
		e := editor{
			Design: d, tool: game.Tool(r.Arg(2)), page: ui.NumberArg[int](r, 3),
			showsMore: slices.Contains([]string{moreAction, rowsAction, colsAction, ruleAction}, action),
		}
		if d.Turn == ui.NumberArg[int](r, 1) {
			e.Design, e.refused = e.edited(r, action)
		} else {
			e.isOutdated = action != showAction && action != moreAction
		}
		if e.Turn == d.Turn {
			return f.show(ctx, r, e)
		}
		err = f.Store.SaveDesign(ctx, e.Design, d.Turn, f.Now())
		if errors.Is(err, game.ErrConflict) {
			continue // another edit came first, and the next load shows it
		}
		if err != nil {
			return discord.Response{}, fmt.Errorf("storing the edit: %w", err)
		}
		return f.show(ctx, r, e)
	}
}

// edited returns the design after an action, or why the rules do not allow that.
func (e editor) edited(r *discord.Request, action string) (game.Design, error) {
	picks := strings.Join(r.Picks, " ")
	size, _ := strconv.Atoi(picks) // Resize takes no 0
	switch action {
	case cellsAction:
		picked, err := game.ParseCells(picks)
		if err != nil {
			return e.Design, err
		}
		return e.Place(e.tool, e.cellsFrom(ui.NumberArg[int](r, 5)), picked)
	case undoAction:
		return e.Undo(), nil
	case rowsAction:
		return e.Resize(size, e.Maze.Cols()), nil
	case colsAction:
		return e.Resize(e.Maze.Rows(), size), nil
	case ruleAction:
		return e.SwitchRule(), nil
	case clearAction:
		return e.Clear(), nil
	}
	return e.Design, nil
}

// show answers with the editor: in place of the message whose control was used, or else in private.
func (f Feature) show(ctx context.Context, r *discord.Request, e editor) (_ discord.Response, err error) {
	e.lang, e.canPost = r.Lang, r.GuildID != 0
	if !slices.Contains(game.Tools, e.tool) {
		e.tool = game.WallTool
	}
	if e.display, err = f.Store.Display(ctx, e.Owner); err != nil {
		return discord.Response{}, fmt.Errorf("loading the display: %w", err)
	}
	if e.spoiled, err = f.Guard.CheckUnlessOwn(ctx, r, e.Maze); err != nil {
		return discord.Response{}, err
	}
	return ui.UpdateOrPrivate(r, e.message()), nil
}
