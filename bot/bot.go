// Package bot holds the features: each a small struct with its own dependencies, and its commands beside its handlers.
package bot

import (
	"context"
	"log/slog"
	"strconv"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/discord/router"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// toPost is what the bot needs in a channel beyond writing there. Without the history it could not rule out a double post.
const toPost = discord.EmbedLinks | discord.AttachFiles | discord.ReadMessageHistory

// Permissions is all that the bot asks for when it is invited.
const Permissions = discord.ViewChannel | discord.SendMessages | discord.SendInThreads | toPost

// cannotPost names the permissions that the bot lacks to post in a channel, if there are any.
func cannotPost(channel discord.Channel) (refusal discord.Message, refused bool) {
	missing := channel.BotMay.Missing(channel.ToWrite() | toPost)
	return view.MissingPermissions(game.ChannelID(channel.ID), missing), missing != 0
}

// Store is the storage of all the features together.
type Store interface {
	guardStore
	boardStore
	practiceStore
	preferenceStore
	setupStore
	standingStore
	creationStore
	moderationStore
	plannerStore
	courierStore
	rosterStore
	Claim(ctx context.Context, interaction int64, now time.Time) (bool, error)
}

// Client is all that the bot asks of Discord: its REST client, or a stand-in.
type Client interface {
	router.Sender
	poster
	downloader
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
	Shards      game.Shards
	Log         *slog.Logger
	Metrics     Metrics
	// Up reports whether members can reach the bot.
	Up func() bool
	// Processors is how many the host has. Large mazes get all but one.
	Processors int
	// Tick is how often to look for work that has come due.
	Tick time.Duration
}

// Bot is the features, wired to one router and one scheduler.
type Bot struct {
	Router    *router.Router
	Scheduler *Scheduler
}

// New wires the features together.
func New(c Config) *Bot {
	guard := guard{c.Store}
	intake := newIntake(c.Client, c.Processors)
	courier := newCourier(c)
	planner := &planner{store: c.Store, shards: c.Shards, courier: courier}
	boards := &boards{store: c.Store}
	making := newAllowance(puzzlesAMinute, "new puzzle")
	routes := discord.Join(
		newSolving(intake, guard, c.Application, c.Metrics).routes(),
		(&practice{store: c.Store, boards: boards, allowance: making}).routes(),
		boards.routes(),
		standings{c.Store}.routes(),
		challengeRoutes(
			&creation{store: c.Store, intake: intake, guard: guard, courier: courier, allowance: making},
			&moderation{store: c.Store, courier: courier}),
		(&setup{store: c.Store, planner: planner, courier: courier}).routes(),
		preferences{c.Store}.routes(),
	)
	return &Bot{
		Router: &router.Router{
			Sender: c.Client, Routes: routes, Apologies: view.Apologies(), Log: c.Log, Observe: c.Metrics.Interaction,
			Claim: func(ctx context.Context, id discord.ID) (bool, error) {
				return c.Store.Claim(ctx, int64(id), time.Now())
			},
		},
		Scheduler: &Scheduler{
			planner: planner, courier: courier, roster: &roster{store: c.Store, shards: c.Shards},
			up: c.Up, tick: c.Tick, log: c.Log,
		},
	}
}

// OnEvent takes an event from the gateway, and returns at once.
func (b *Bot) OnEvent(shard int, event string, data []byte) {
	if change, is := discord.DecodeGuildChange(shard, event, data); is {
		b.Scheduler.roster.note(change)
	}
	b.Router.Dispatch(event, data)
}

func guildOf(r *discord.Request) game.GuildID { return game.GuildID(r.GuildID) }

func userOf(r *discord.Request) game.UserID { return game.UserID(r.Member.User.ID) }

func playerOf(m discord.Member) game.Player {
	return game.Player{ID: game.UserID(m.User.ID), Name: game.OneLine(m.Name())}
}

// numberArg reads an argument of a button. Anything else gives 0, which names nothing.
func numberArg[N ~int | ~int64](r *discord.Request, i int) N {
	n, _ := strconv.ParseInt(r.Arg(i), 10, 64)
	return N(n)
}

// whisper is a handler's private answer.
func whisper(message discord.Message) (discord.Response, error) { return discord.Private(message), nil }

// failed is a handler's failure.
func failed(err error) (discord.Response, error) { return discord.Response{}, err }

// whisperUnless is for a look-up that found nothing or failed.
func whisperUnless(err error, message discord.Message) (discord.Response, error) {
	return discord.Private(message), err
}

func choices[S ~string](values ...S) []discord.Choice {
	var list []discord.Choice
	for _, value := range values {
		list = append(list, discord.Choice{Name: string(value), Value: string(value)})
	}
	return list
}

func forEveryone(*discord.Request) bool { return true }
