// Package bot holds the features, in a file each. A feature is a small struct with what it depends on,
// and its commands stand beside its handlers. A handler returns what to say: bot/view words it, and the router sends it.
package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/discord/router"
	"mazebot/bot/posting"
	"mazebot/bot/view"
	"mazebot/internal/shard"
)

// Store is the storage of all the features together. Each declares its own part.
type Store interface {
	boardStore
	buildStore
	challengeStore
	dailyStore
	displayStore
	forgetStore
	leaderboardStore
	moderationStore
	postStore
	practiceStore
	setupStore
	shareStore
	solvingStore
	spoilerStore
	statsStore
	posting.Store
	Claim(ctx context.Context, interaction int64, now time.Time) (bool, error)
}

// Client is all that the bot asks of Discord.
type Client interface {
	router.Sender
	posting.Client
	downloader
	permissionFinder
	roleFinder
}

// Metrics is told what the bot does.
type Metrics interface {
	Interaction(route string, outcome discord.Outcome, ack time.Duration)
	Cache(hit bool)
	Post(outcome string)
}

// Config is what a bot is made from.
type Config struct {
	Client      Client
	Application discord.Application
	Store       Store
	Shards      shard.Set
	Log         *slog.Logger
	Metrics     Metrics
	// Now is the clock. Nothing in the features or the scheduler reads another.
	Now func() time.Time
	// Random makes the puzzles. Handlers share it, so its source must be safe for concurrent use.
	Random *rand.Rand
	// Up reports whether a shard is connected. If it is nil, all are.
	Up func(shard int) bool
	// Processors is how many the host has. With more than two, two light jobs run at once.
	Processors int
	// Tick is how often to look for work that has come due.
	Tick time.Duration
}

// Bot is the features, wired to one router and one scheduler.
type Bot struct {
	Router    *router.Router
	Scheduler *posting.Scheduler
}

// New wires the features together.
func New(c Config) *Bot {
	scheduler := posting.New(posting.Config{
		Store: c.Store, Client: c.Client, Writer: postWriter{store: c.Store}, Self: c.Application.Bot.ID, Shards: c.Shards,
		Log: c.Log, Observe: c.Metrics.Post, Now: c.Now, Random: c.Random, Up: c.Up, Tick: c.Tick,
	})
	guard := spoilerGuard{store: c.Store, now: c.Now}
	admission, intake := newAdmission(c.Processors, c.Now), intake{downloader: c.Client, log: c.Log}
	roles := roles{finder: c.Client, log: c.Log}
	presses := newTurns(pressesAMember)
	newPuzzles := newAllowance(puzzlesAMinute, "new puzzle", c.Now)
	standings := newAllowance(standingsAMinute, "stats or leaderboard request", c.Now)
	settings := newAllowance(settingsAMinute, "set-up command", c.Now)
	deletions := newAllowance(deletionsAMinute, "deletion", c.Now)
	boards := &boards{store: c.Store, now: c.Now}
	maker := boardMaker{allowance: newAllowance(buildingBoardsAMinute, "new building board", c.Now), admission: admission, random: c.Random}
	help := help{application: c.Application}
	solving := &solving{
		store: c.Store, admission: admission, intake: intake, guard: guard, help: help, self: c.Application.Bot.ID,
		cache: newCache(cacheBytes, c.Now, c.Metrics.Cache), allowance: newAllowance(solvesAMinute, "solve", c.Now),
		notices: newAllowance(1, "notice", c.Now),
	}
	challenges := &challenges{
		store: c.Store, intake: intake, guard: guard, courier: scheduler.Courier, allowance: newPuzzles, now: c.Now, random: c.Random,
		roles: roles, log: c.Log, maker: maker, admission: admission,
	}
	setup := setup{store: c.Store, timetable: scheduler.Timetable, courier: scheduler.Courier, roles: roles, now: c.Now}
	routes := discord.Join(
		solving.routes(),
		help.routes(),
		presses.oneAtATime(practice{store: c.Store, boards: boards, allowance: newPuzzles, now: c.Now, random: c.Random}.routes()),
		needingClock(c.Client, presses.oneAtATime(boards.routes())),
		buildPractice{store: c.Store, boards: boards, maker: maker, now: c.Now}.routes(),
		needingClock(c.Client, presses.oneAtATime(buildControls{boards: boards}.routes())),
		sharing{store: c.Store, log: c.Log}.routes(),
		needingClock(c.Client, presses.oneAtATime(daily{store: c.Store, boards: boards}.routes())),
		standings.limitCommands(stats{store: c.Store}.routes()),
		standings.limitCommands(leaderboard{store: c.Store, now: c.Now}.routes()),
		needingClock(c.Client, challenges.routes(moderation{store: c.Store, permissions: c.Client, courier: scheduler.Courier, now: c.Now})),
		settings.limitCommands(needingClock(c.Client, setup.routes())),
		presses.oneAtATime(display{store: c.Store}.routes()),
		presses.oneAtATime(forgetting{store: c.Store, log: c.Log, allowance: deletions, now: c.Now}.routes()),
	)
	return &Bot{
		Router: &router.Router{
			Sender: c.Client, Routes: routes, Apologies: view.Apologies(c.Application.InviteLink(Permissions)),
			Log: c.Log, Observe: c.Metrics.Interaction,
			Limit: newAllowance(actionsAMinute, "action", c.Now).refuses,
			Claim: func(ctx context.Context, id discord.ID) (bool, error) {
				return c.Store.Claim(ctx, int64(id), c.Now())
			},
		},
		Scheduler: scheduler,
	}
}

// OnEvent takes an event from the gateway, and returns at once.
func (b *Bot) OnEvent(shardID int, event string, data []byte) {
	if change, is := discord.DecodeGuildChange(shardID, event, data); is {
		b.Scheduler.Roster.Note(change)
	}
	b.Router.Dispatch(event, data)
}
