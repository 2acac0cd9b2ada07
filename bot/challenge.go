package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/posting"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/outbox"
	"mazebot/internal/when"
	"mazebot/maze"
)

type challengeStore interface {
	draftStore
	ChallengeRules(ctx context.Context, guild game.GuildID) (game.ChallengeRules, error)
	ChallengeUse(ctx context.Context, guild game.GuildID, user game.UserID, now time.Time) (game.ChallengeUse, error)
	AddPrivate(ctx context.Context, p game.Puzzle) error
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error)
	Post(ctx context.Context, id game.PuzzleID, purpose outbox.Purpose) (outbox.Post, error)
	Publish(ctx context.Context, p game.Puzzle, author game.Player, post outbox.Post, now, postAt time.Time, admit func(game.ChallengeUse) error) error
	DeletePreview(ctx context.Context, id game.PuzzleID) error
	Display(ctx context.Context, user game.UserID) (game.Display, error)
}

// challenges takes a challenge from a member's maze, through its preview, to its post.
type challenges struct {
	store     challengeStore
	admission *admission
	intake    intake
	maker     boardMaker
	roles     roles
	log       *slog.Logger
	guard     spoilerGuard
	courier   *posting.Courier
	allowance *allowance
	now       func() time.Time
	random    *rand.Rand
}

// routes is all of /challenge, with the subcommands that m answers.
func (c *challenges) routes(m moderation) discord.Routes {
	create := discord.Route{Handle: c.create}
	title := discord.Option{Kind: discord.TextOption, Name: view.TitleField, Description: "What to call it", MaxLength: game.MaxTitle}
	duration := discord.Option{
		Kind: discord.TextOption, Name: view.DurationField, Description: "Such as 90m, 2h or 3 days. A day if left out", MaxLength: view.MaxTypedDuration,
	}
	subcommands := []discord.Command{
		{Name: "create", Description: "Turn a maze into a contest. You see a preview first", Route: create, Options: []discord.Option{
			mazeOption, fileOption, levelOption("Have mazebot make the maze"), title, duration,
		}},
		{Name: "build", Description: "Start a contest to add the walls that make the longest route", Route: discord.Route{Handle: c.build},
			Options: []discord.Option{title, duration}},
	}
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "challenge", Description: "Contests made by members", ServerOnly: true, Subcommands: append(subcommands, m.subcommands()...),
		}},
		Components: map[string]discord.Route{
			view.ChallengeRoute: create,
			view.EditRoute:      {Handle: c.edit, Repeatable: true},
			view.DeleteRoute:    {Handle: m.deleteConfirmed},
			view.PublishRoute:   {Handle: c.withPreview(c.publish)},
			view.DiscardRoute:   {Handle: c.withPreview(c.discard)},
			view.ListRoute:      {Handle: m.list, Repeatable: true},
		},
	}
}

// create answers the command and its form.
func (c *challenges) create(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if err := c.keepDraft(ctx, r, r.Text(view.MazeField)); err != nil {
		return discord.Response{}, err
	}
	refusal, refused, err := c.checkRules(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	if refused {
		return c.withEdit(ctx, userOf(r), game.PuzzleID(r.ID), refusal, discord.Private)
	}
	if _, hasMaze := sourceOf(r); !hasMaze && r.Text("level") == "" && !r.IsForm() {
		return c.openForm(ctx, r)
	}
	return c.admission.run(userOf(r), func(j *job) (discord.Response, error) {
		reply, err := c.consider(ctx, j, r)
		if err != nil {
			return discord.Response{}, err
		}
		return c.withEdit(ctx, userOf(r), game.PuzzleID(r.ID), reply, discord.Private)
	})
}

// consider gives the preview of the challenge that is asked for, or the reason why there can be none.
func (c *challenges) consider(ctx context.Context, j *job, r *discord.Request) (discord.Message, error) {
	typed := r.Text(view.DurationField)
	duration, err := when.ParseDuration(typed)
	if err != nil {
		return view.BadSetting("duration", typed, err), nil
	}
	source, hasMaze := sourceOf(r)
	hasLevel := r.Text("level") != ""
	if hasMaze && hasLevel {
		return view.MazeOrLevel(), nil
	}
	if refusal, refused := c.allowance.refuses(r); refused {
		return refusal, nil
	}
	if hasLevel {
		level, err := generate.ParseLevel(r.Text("level"))
		if err != nil {
			return discord.Message{}, fmt.Errorf("reading the level: %w", err)
		}
		return c.preview(ctx, j, r, generate.Maze(c.random, level), duration, true)
	}
	if r.IsForm() && source.files != nil {
		source.text = "" // the box never opens empty, so the file is what the member chose
	}
	readings, err := c.intake.read(ctx, j, source)
	if err != nil {
		return discord.Message{}, fmt.Errorf("reading the maze: %w", err)
	}
	read := single(readings)
	if !isWhole(read) {
		return view.Unreadable(read.err), nil
	}
	// Edit cannot open a file or a long paste again, so it opens a drawing of their maze.
	isPlayableSize := max(read.Maze.Rows(), read.Maze.Cols()) <= game.MaxPlaySide
	if isPlayableSize && (source.files != nil || !view.FitsForm(source.text)) {
		if err := c.keepDraft(ctx, r, view.DraftOf(read.Maze)); err != nil {
			return discord.Message{}, err
		}
	}
	return c.preview(ctx, j, r, read.Maze, duration, false)
}

func (c *challenges) preview(ctx context.Context, j *job, r *discord.Request, m maze.Maze, duration time.Duration, generated bool) (discord.Message, error) {
	if err := j.admit(ctx, solvingCost(m, 1)); err != nil {
		return discord.Message{}, err
	}
	// The guard comes first, as even a refusal can show where the ball gets to.
	err := c.guard.check(ctx, askerOf(r), m)
	if spoiler, is := errors.AsType[*spoilerError](err); is {
		return view.WouldSpoil(spoiler.puzzle), nil
	}
	if err != nil {
		return discord.Message{}, err
	}
	display, err := c.store.Display(ctx, userOf(r))
	if err != nil {
		return discord.Message{}, fmt.Errorf("loading the display: %w", err)
	}
	if cause := game.CheckPlayable(m); cause != nil {
		return view.Unplayable(m, cause, display), nil
	}
	grading := generate.Grade(m)
	p := game.NewPuzzle(game.PuzzleID(r.ID), game.Challenge, m, grading.Level, c.now())
	p.Guild, p.Author, p.AuthorRanked = guildOf(r), userOf(r), generated
	p.Title, p.Duration = game.OneLine(r.Text(view.TitleField)), duration
	if err := c.store.AddPrivate(ctx, p); err != nil {
		return discord.Message{}, fmt.Errorf("storing the preview: %w", err)
	}
	return view.Preview(p, grading, display), nil
}

// puzzleHandler is a handler whose puzzle has been loaded for it.
type puzzleHandler func(context.Context, *discord.Request, game.Puzzle) (discord.Response, error)

// withPreview loads the challenge of a preview's button, for its author and while it is a preview.
func (c *challenges) withPreview(handle puzzleHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		p, err := c.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
		switch {
		case errors.Is(err, game.ErrNotFound):
			return discord.Private(view.Gone()), nil
		case err != nil:
			return discord.Response{}, fmt.Errorf("loading the preview: %w", err)
		case p.Author != userOf(r):
			return discord.Private(view.NotYours()), nil
		case p.State != game.Private:
			return c.published(ctx, r, p)
		}
		return handle(ctx, r, p)
	}
}

// errRefused rolls back a transaction in which it turns out that what was asked for is not allowed.
var errRefused = errors.New("the request is refused")

// publish answers Post. Each game readies its board in its own way, and then calls open.
func (c *challenges) publish(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	publishers := map[game.Game]puzzleHandler{game.Rolling: c.publishRolling, game.Building: c.publishBuilding}
	return publishers[p.Game](ctx, r, p)
}

// publishRolling asks the spoiler guard again, since a preview can wait for days.
func (c *challenges) publishRolling(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	err := c.guard.check(ctx, askerOf(r), p.Maze)
	if spoiler, is := errors.AsType[*spoilerError](err); is {
		if spoiler.puzzle.ID == p.ID {
			return c.published(ctx, r, p) // by the first of two taps
		}
		return discord.Private(view.WouldSpoil(spoiler.puzzle)), nil
	}
	if err != nil {
		return discord.Response{}, err
	}
	return c.open(ctx, r, p)
}

// open posts a challenge, if the server's rules still allow it.
func (c *challenges) open(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	rules, err := c.store.ChallengeRules(ctx, p.Guild)
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the server's rules: %w", err)
	}
	now := c.now()
	p.ClosesAt = now.Add(p.Duration)
	post := outbox.Post{Puzzle: p.ID, Purpose: outbox.Opening, Guild: p.Guild, Channel: game.ChannelID(r.Channel.ID)}
	var used game.ChallengeUse
	err = c.store.Publish(ctx, p, playerOf(r.Member), post, now, now.Add(posting.Lease), func(use game.ChallengeUse) error {
		used = use
		if _, refused := obstacle(r, rules, use); refused {
			return errRefused
		}
		return nil
	})
	switch {
	case errors.Is(err, errRefused):
		refusal, _ := c.explainObstacle(ctx, r, rules, used) // which may ask Discord, and so is outside the transaction
		return discord.Private(refusal), nil
	case errors.Is(err, game.ErrConflict):
		return c.published(ctx, r, p)
	case err != nil:
		return discord.Response{}, fmt.Errorf("opening the challenge: %w", err)
	}
	errand := &errand{courier: c.courier}
	words := func(tried outbox.Post) discord.Message { return view.Published(tried, r.Channel) }
	tried := errand.deliver(ctx, post, words)
	if tried.Withdrawn {
		return c.withEdit(ctx, p.Author, p.ID, words(tried), discord.Update)
	}
	if tried.Message != 0 { // until then, the post may yet be withdrawn
		c.settleDraft(ctx, p)
	}
	return errand.answer(discord.Update(words(tried))), nil
}

// published replaces a preview with how its post stands.
func (c *challenges) published(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	post, err := c.store.Post(ctx, p.ID, outbox.Opening)
	if errors.Is(err, game.ErrNotFound) {
		return discord.Update(view.NotPublished(r.Channel)), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the post: %w", err)
	}
	return discord.Update(view.Published(post, r.Channel)), nil
}

func (c *challenges) discard(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	err := c.store.DeletePreview(ctx, p.ID)
	if errors.Is(err, game.ErrConflict) {
		return c.published(ctx, r, p)
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("deleting the preview: %w", err)
	}
	c.settleDraft(ctx, p)
	return discord.Update(view.Discarded()), nil
}
