package bot

import (
	"context"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/when"
	"mazebot/maze"
)

func challengeRoutes(c *creation, m *moderation) discord.Routes {
	which := []discord.Option{{
		Kind: discord.TextOption, Name: view.TitleField, Description: "Type, and pick the challenge", Required: true, Autocomplete: true, MaxLength: 100,
	}}
	create := discord.Route{Handle: c.create, Once: true}
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "challenge", Description: "Contests made by members", ServerOnly: true,
			Subcommands: []discord.Command{
				{Name: "create", Description: "Turn a maze into a contest. You see a preview first", Route: create, Options: []discord.Option{
					mazeOption, fileOption, levelOption("Have mazebot make the maze"),
					{Kind: discord.TextOption, Name: view.TitleField, Description: "What to call it", MaxLength: game.MaxTitle},
					{Kind: discord.TextOption, Name: view.DurationField, Description: "Such as 90m, 2h or 3 days. A day if left out", MaxLength: 80},
				}},
				{Name: "list", Description: "Show the open challenges", Route: discord.Route{Handle: m.list}},
				{Name: "end", Description: "End a challenge now, and post its results", Options: which,
					Route: discord.Route{Handle: m.chosen(m.end), Once: true}, Complete: m.suggest(game.Open)},
				{Name: "delete", Description: "Delete a challenge, with its posts and results", Options: which,
					Route: discord.Route{Handle: m.chosen(m.delete), Once: true}, Complete: m.suggest(game.Open, game.Closed)},
			},
		}},
		Components: map[string]discord.Route{
			view.ChallengeRoute: create,
			view.PublishRoute:   {Handle: c.previewed(c.publish), Once: true},
			view.DiscardRoute:   {Handle: c.previewed(c.discard), Once: true},
			view.ListRoute:      {Handle: m.list},
		},
	}
}

type creationStore interface {
	ChallengeRules(ctx context.Context, guild game.GuildID) (game.ChallengeRules, error)
	Challenges(ctx context.Context, guild game.GuildID, state game.State) ([]game.Listing, error)
	AddPrivate(ctx context.Context, p game.Puzzle) error
	Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, bool, error)
	Posts(ctx context.Context, id game.PuzzleID) ([]game.Post, error)
	Publish(ctx context.Context, p game.Puzzle, author game.Player, post game.Post, postAt time.Time, admit func([]game.Listing) bool) (bool, error)
	DeletePreview(ctx context.Context, id game.PuzzleID) (bool, error)
}

// creation takes a challenge from a member's maze, through its preview, to its post.
type creation struct {
	store     creationStore
	intake    *intake
	guard     guard
	courier   *courier
	allowance *allowance
}

// obstacle gives the reason, if there is one, why the member cannot post a challenge here now.
func obstacle(r *discord.Request, rules game.ChallengeRules, open []game.Listing) (refusal discord.Message, refused bool) {
	applicant := game.Applicant{User: userOf(r), Channels: []game.ChannelID{game.ChannelID(r.Channel.ID)}}
	if r.Channel.IsThread() {
		applicant.Channels = append(applicant.Channels, game.ChannelID(r.Channel.ParentID))
	}
	for _, role := range r.Member.Roles {
		applicant.Roles = append(applicant.Roles, game.RoleID(role))
	}
	if obstacle := rules.Check(applicant, open); obstacle != game.NoObstacle {
		return view.Obstructed(obstacle, rules), true
	}
	if !r.MemberCanWrite() {
		return view.CannotWrite(), true
	}
	return cannotPost(r.Channel)
}

func (c *creation) create(ctx context.Context, r *discord.Request) (discord.Response, error) {
	rules, err := c.store.ChallengeRules(ctx, guildOf(r))
	if err != nil {
		return failed(err)
	}
	open, err := c.store.Challenges(ctx, guildOf(r), game.Open)
	if refusal, refused := obstacle(r, rules, open); refused || err != nil {
		return whisperUnless(err, refusal)
	}
	typed := r.Text(view.DurationField)
	duration, err := when.ParseDuration(typed)
	if err != nil {
		return whisper(view.BadSetting("duration", typed, err))
	}
	p, supplied := pasteOf(r)
	level, unnamed := generate.ParseLevel(r.Text("level"))
	switch {
	case supplied && unnamed == nil:
		return whisper(view.MazeOrLevel())
	case !supplied && unnamed != nil && !r.IsForm():
		return discord.Ask(view.ChallengeForm(r.Text(view.TitleField), typed)), nil
	}
	if refusal, allowed := c.allowance.spend(userOf(r)); !allowed {
		return whisper(refusal)
	}
	if unnamed == nil {
		return c.preview(ctx, r, newMaze(level), duration, true)
	}
	var m maze.Maze
	var unread error
	err = c.intake.read(ctx, p, func(readings []reading) error {
		m, unread = single(readings)
		return nil
	})
	switch {
	case err != nil:
		return failed(err)
	case unread != nil:
		return whisper(view.Unreadable(unread))
	}
	if cause := game.CheckPlayable(m); cause != nil {
		return whisper(view.Unplayable(cause))
	}
	return c.preview(ctx, r, m, duration, false)
}

func (c *creation) preview(ctx context.Context, r *discord.Request, m maze.Maze, duration time.Duration, generated bool) (discord.Response, error) {
	if open, spoils, err := c.guard.spoiled(ctx, askerOf(r), m); spoils || err != nil {
		return whisperUnless(err, view.WouldSpoil(open))
	}
	grading := generate.Grade(m)
	p := game.NewPuzzle(game.PuzzleID(r.ID), game.Challenge, m, grading.Level, time.Now())
	p.Guild, p.Author, p.AuthorRanked = guildOf(r), userOf(r), generated
	p.Title, p.Duration = game.OneLine(r.Text(view.TitleField)), duration
	return whisperUnless(c.store.AddPrivate(ctx, p), view.Preview(p, grading))
}

type puzzleHandler func(context.Context, *discord.Request, game.Puzzle) (discord.Response, error)

// previewed loads the challenge of a preview's button, for its author and while it is a preview.
func (c *creation) previewed(handle puzzleHandler) discord.Handler {
	return func(ctx context.Context, r *discord.Request) (discord.Response, error) {
		p, found, err := c.store.Puzzle(ctx, numberArg[game.PuzzleID](r, 0))
		switch {
		case !found:
			return whisperUnless(err, view.Gone())
		case p.Author != userOf(r):
			return whisper(view.NotYours())
		case p.State != game.Private:
			return c.published(ctx, p)
		}
		return handle(ctx, r, p)
	}
}

// publish checks everything again, since a preview can wait for days.
func (c *creation) publish(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	if open, spoils, err := c.guard.spoiled(ctx, askerOf(r), p.Maze); spoils && open.ID != p.ID || err != nil {
		return whisperUnless(err, view.WouldSpoil(open))
	}
	rules, err := c.store.ChallengeRules(ctx, p.Guild)
	if err != nil {
		return failed(err)
	}
	now := time.Now()
	p.ClosesAt = now.Add(p.Duration)
	post := game.Post{Puzzle: p.ID, Purpose: game.Opening, Guild: p.Guild, Channel: game.ChannelID(r.Channel.ID)}
	var refusal discord.Message
	var refused bool
	opened, err := c.store.Publish(ctx, p, playerOf(r.Member), post, now.Add(lease), func(open []game.Listing) bool {
		refusal, refused = obstacle(r, rules, open)
		return !refused
	})
	if refused || err != nil {
		return whisperUnless(err, refusal)
	}
	if opened {
		c.courier.deliver(ctx, post)
	}
	return c.published(ctx, p)
}

func (c *creation) published(ctx context.Context, p game.Puzzle) (discord.Response, error) {
	posts, err := c.store.Posts(ctx, p.ID)
	if len(posts) == 0 {
		return discord.Update(view.NotPublished()), err
	}
	return discord.Update(view.Published(posts[0])), err
}

func (c *creation) discard(ctx context.Context, _ *discord.Request, p game.Puzzle) (discord.Response, error) {
	deleted, err := c.store.DeletePreview(ctx, p.ID)
	if !deleted && err == nil {
		return c.published(ctx, p)
	}
	return discord.Update(view.Discarded()), err
}
