package bot_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/bot"
	"mazebot/bot/discord/rest"
	"mazebot/bot/posting"
	"mazebot/internal/monitor"
	"mazebot/internal/shard"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

type (
	opts    = fakediscord.Opts
	member  = fakediscord.Member
	message = fakediscord.Message
	call    = fakediscord.Call
	fault   = fakediscord.Fault
)

const day = 24 * time.Hour

// monday is when every world begins: 10:00 UTC on Monday 4 January 2027.
var monday = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)

// world is the whole bot on a real SQLite file and an in-memory Discord, under a fake clock, where sleeping takes no time.
type world struct {
	*fakediscord.Server
	t        *testing.T
	database string
	tick     time.Duration
	guild    *fakediscord.Guild
	channel  *fakediscord.Channel
	mod, ada member
	bot      *process
	started  []*process
	log      lockedLog
	// disconnected is whether the gateway counts as down.
	disconnected atomic.Bool
	// ahead is how far the bot's clock is ahead of the world's, as a time.Duration.
	ahead atomic.Int64
}

type lockedLog struct {
	sync.Mutex
	bytes.Buffer
}

func (l *lockedLog) Write(line []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.Buffer.Write(line)
}

func inWorld(t *testing.T, test func(*world)) {
	inWorldWith(t, fakediscord.Options{}, time.Minute, test)
}

func inWorldWith(t *testing.T, options fakediscord.Options, tick time.Duration, test func(*world)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(monday))
		w := &world{Server: fakediscord.NewForTest(t, options), t: t, database: testkit.Database(t, "sqlite"), tick: tick}
		w.guild = w.AddGuild()
		w.channel, w.ada = w.guild.General, w.guild.Join("Ada")
		w.mod = w.guild.Join("Mod").With(fakediscord.ManageServer | fakediscord.ManageMessages)
		defer w.end()
		w.bot = w.start()
		test(w)
	})
}

func (w *world) end() {
	for _, p := range w.started {
		p.kill()
		p.running.Wait()
	}
	time.Sleep(time.Hour) // for retries that a killed process had in hand
	if log := w.log.String(); strings.Contains(log, "panic") || w.t.Failed() {
		w.t.Errorf("the log:\n%s", log[max(0, len(log)-4000):])
	}
}

// process is one run of the bot.
type process struct {
	fake           *fakediscord.Server
	store          *store.Store
	scheduler      *posting.Scheduler
	dead           atomic.Bool
	losesDownloads atomic.Bool
	hear           func(event string, data []byte)
	kill           func()
	// stopScheduler leaves the rest running.
	stopScheduler func()
	running       sync.WaitGroup
}

func (p *process) RoundTrip(r *http.Request) (*http.Response, error) {
	if p.dead.Load() {
		return nil, errors.New("killed")
	}
	if p.losesDownloads.Load() && strings.HasPrefix(r.URL.Path, "/attachments/") {
		return nil, errors.New("the file server is down")
	}
	return p.fake.RoundTrip(r)
}

func (w *world) botsNow() time.Time { return time.Now().Add(time.Duration(w.ahead.Load())) }

func (w *world) start() *process {
	ctx, cancel := context.WithCancel(context.Background())
	p := &process{fake: w.Server, store: must(store.Open(ctx, w.database))}
	client := rest.NewClient(fakediscord.Token, must(url.Parse(w.URL)), p)
	application := must(client.Application(ctx))
	b := bot.New(bot.Config{
		Client: client, Application: application, Store: p.store, Shards: shard.All(1), Now: w.botsNow, Random: bot.Unpredictable(),
		Log: slog.New(slog.NewTextHandler(&w.log, nil)), Metrics: monitor.New(), Up: func(int) bool { return !w.disconnected.Load() }, Tick: w.tick,
	})
	p.scheduler = b.Scheduler
	if err := client.Register(ctx, application, b.Router.Routes.Commands); err != nil {
		w.t.Fatal(err, w.Violations())
	}
	p.hear = func(event string, data []byte) { b.OnEvent(0, event, data) }
	unsubscribe := w.Subscribe(p.hear)
	// Like kill -9, this leaves no way to finish anything: the network and the database go first.
	p.kill = sync.OnceFunc(func() {
		p.dead.Store(true)
		unsubscribe()
		_ = p.store.Close()
		cancel()
	})
	p.running.Go(func() { client.Watch(ctx) })
	scheduling, stopScheduler := context.WithCancel(ctx)
	p.stopScheduler = stopScheduler
	p.running.Go(func() {
		b.Scheduler.Run(scheduling)
		<-ctx.Done()
		b.Router.Drain()
	})
	w.started = append(w.started, p)
	return p
}

// restart kills the bot, and starts it again after the downtime.
func (w *world) restart(downtime time.Duration) {
	w.bot.kill()
	time.Sleep(downtime)
	w.bot = w.start()
	w.pass(time.Second)
}

// pass lets time go by, and the bot finish what is due by then.
func (w *world) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// passUntil goes to a couple of ticks after an hour, UTC, on a day of January.
func (w *world) passUntil(day, hour int) {
	w.pass(time.Until(time.Date(2027, 1, day, hour, 0, 0, 0, time.UTC)) + 2*w.tick)
}

// failPosts gives new messages in channels a fault, for as long as decide returns one.
func (w *world) failPosts(decide func() fault) {
	w.Inject(func(c call) fault {
		if c.Method == http.MethodPost && strings.HasPrefix(c.Path, "/channels/") {
			return decide()
		}
		return fault{}
	})
}

func (w *world) says(got message, want ...string) {
	w.t.Helper()
	for _, part := range want {
		if !strings.Contains(got.Text(), part) {
			w.t.Errorf("%q is missing from:\n%s", part, got.Text())
		}
	}
}

func (w *world) omits(got message, unwanted ...string) {
	w.t.Helper()
	for _, part := range unwanted {
		if strings.Contains(got.Text(), part) {
			w.t.Errorf("%q should not be in:\n%s", part, got.Text())
		}
	}
}

// whispers checks a private answer, and returns it.
func (w *world) whispers(asked *fakediscord.Interaction, want ...string) message {
	w.t.Helper()
	got := asked.Answer().Message
	if w.says(got, want...); !got.Private {
		w.t.Errorf("this should be private:\n%s", got.Text())
	}
	return got
}

func (w *world) posts(channel *fakediscord.Channel, want int) []message {
	w.t.Helper()
	posts := channel.Posts()
	if len(posts) != want {
		var texts []string
		for _, post := range posts {
			texts = append(texts, post.At.UTC().Format(time.DateTime)+" "+post.Content)
		}
		w.t.Fatalf("%d posts, want %d:\n%s", len(posts), want, strings.Join(texts, "\n"))
	}
	return posts
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func textFile(name, text string) fakediscord.File {
	return fakediscord.File{Name: name, Data: []byte(text)}
}
