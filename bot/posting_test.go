package bot_test

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

func TestOnePostWhateverHappensToIt(t *testing.T) {
	for name, c := range map[string]struct {
		fault    func(w *world) fault
		downtime time.Duration
	}{
		"killed before sending":              {func(w *world) fault { return fault{Before: w.bot.kill, Lost: true} }, time.Hour},
		"killed after sending":               {func(w *world) fault { return fault{After: w.bot.kill} }, time.Hour},
		"killed after sending, back at once": {func(w *world) fault { return fault{After: w.bot.kill} }, time.Second},
		"answers lost":                       {func(*world) fault { return fault{Lost: true, Done: true} }, 0},
		"502 after the work":                 {func(*world) fault { return fault{Status: http.StatusBadGateway, Done: true, HTML: true} }, 0},
		"502 before the work":                {func(*world) fault { return fault{Status: http.StatusBadGateway} }, 0},
		"429":                                {func(*world) fault { return fault{Status: http.StatusTooManyRequests, RetryAfter: time.Minute} }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.setUp()
				w.failPosts(func() fault { return c.fault(w) })
				w.passUntil(5, 9)
				if c.downtime == 0 {
					w.pass(20 * time.Minute) // far longer than Discord remembers a nonce
				}
				w.Inject(nil)
				for range 300 {
					w.mod.Say("chatter")
				}
				if c.downtime > 0 {
					w.restart(c.downtime)
				}
				w.passUntil(5, 12)
				w.says(w.posts(w.channel, 2)[1], "Daily #2")
				w.whispers(w.ada.Slash("daily", nil), "Daily #2")
				w.passUntil(6, 9)
				w.says(w.posts(w.channel, 3)[2], "Daily #3", "**Daily #2**: ")
			})
		})
	}
}

func TestChangingChannelDoesNotRepeatAPostInDoubt(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setUp()
		w.failPosts(func() fault { return fault{After: w.bot.kill} })
		w.passUntil(5, 9)
		w.Inject(nil)
		w.channel.Allow(fakediscord.Ordinary &^ fakediscord.ReadMessageHistory)
		w.restart(time.Hour)
		w.pass(2 * time.Minute)
		w.whispers(w.mod.Slash("setup show", nil), "last failure", "Read Message History")
		moved := w.guild.AddChannel(fakediscord.TextChannel)
		w.whispers(w.mod.Slash("setup daily", opts{"channel": moved}))
		w.passUntil(5, 20)
		w.posts(moved, 0)
		testkit.Finish(w.ada, w.posts(w.channel, 2)[1])
		w.passUntil(6, 9)
		w.says(w.posts(moved, 1)[0], "**Daily #2**: ", "Ada")
	})
}

func TestDowntimeLeavesNoBacklogAndBreaksNoStreak(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.Finish(w.ada, w.setUp())
		w.passUntil(5, 10)
		w.restart(4 * day) // Tuesday's, which Ada has not played, closes meanwhile
		w.pass(2 * time.Minute)
		saturday := w.posts(w.channel, 3)[2]
		w.says(saturday, "Daily #3 · Hard", at(10, 9))
		testkit.Finish(w.ada, saturday)
		w.says(w.ada.Slash("stats", opts{}).Answer().Message, "Current streak: 2", "excused")
		w.passUntil(11, 9)
		w.says(w.ada.Slash("stats", opts{}).Answer().Message, "Current streak: 0", "Best streak: 2", "missed")
	})
}

func TestABrokenChannelAffectsOnlyItsServerAndIsNotHammered(t *testing.T) {
	inWorld(t, func(w *world) {
		deleted, forbidden := w.AddGuild().Join("Mod").With(fakediscord.Administrator), w.AddGuild().Join("Mod").With(fakediscord.ManageServer)
		for _, mod := range []member{deleted, forbidden} {
			w.whispers(mod.Slash("setup daily", opts{"channel": mod.Channel}))
		}
		testkit.Finish(forbidden, forbidden.Channel.Posts()[0])
		w.setUp()
		deleted.Channel.Delete()
		forbidden.Channel.Allow(fakediscord.ViewChannel)
		var wasted atomic.Int64
		w.Inject(func(c call) fault {
			if strings.Contains(c.Path, deleted.Channel.ID) || strings.Contains(c.Path, forbidden.Channel.ID) {
				wasted.Add(1)
			}
			return fault{}
		})
		w.passUntil(7, 10)
		if w.posts(w.channel, 4); wasted.Load() > 2*24 {
			t.Errorf("%d requests to broken channels in two days", wasted.Load())
		}
		w.whispers(deleted.Slash("setup show", nil), "channel was deleted")
		w.whispers(forbidden.Slash("setup show", nil), "lacked permission")
		forbidden.Channel.Allow(fakediscord.Ordinary)
		w.passUntil(7, 12)
		mended := w.posts(forbidden.Channel, 2)[1]
		w.says(mended, "Daily #2")
		testkit.Finish(forbidden, mended)
		w.says(forbidden.Slash("stats", nil).Answer().Message, "Current streak: 2")
	})
}

func TestManyServersStayUnderTheGlobalLimit(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, 10*time.Second, func(w *world) {
		var channels []*fakediscord.Channel
		for range 200 {
			mod := w.AddGuild().Join("Mod").With(fakediscord.ManageServer)
			w.whispers(mod.Slash("setup daily", opts{"channel": mod.Channel}))
			channels = append(channels, mod.Channel)
		}
		w.restart(time.Until(monday.Add(23*time.Hour - time.Minute)))
		channels[0].AwaitPosts(2)
		if answer := w.ada.Slash("play", nil).Answer(); answer.Ack != 0 {
			t.Errorf("a command waited %v", answer.Ack)
		}
		w.pass(30 * time.Second)
		for _, channel := range channels {
			w.posts(channel, 2)
		}
		if peak := w.PeakRate(); peak > 50 {
			t.Errorf("%d requests in a second", peak)
		}
	})
}

// A year in three zones, at times that daylight saving skips or repeats, with two processes for part of it.
func TestAYearOfRestartsAndFailures(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, 20*time.Minute, func(w *world) {
		type server struct {
			player       member
			zone         *time.Location
			seen         int
			streak, best int
		}
		var servers []*server
		for _, c := range [][2]string{{"America/New_York", "2:30"}, {"Australia/Lord_Howe", "1:45"}, {"UTC", "9"}} {
			s := &server{player: w.AddGuild().Join("Ada").With(fakediscord.ManageServer), zone: must(time.LoadLocation(c[0]))}
			w.whispers(s.player.Slash("setup daily", opts{"channel": s.player.Channel, "timezone": c[0], "time": c[1]}))
			servers = append(servers, s)
		}
		var mu sync.Mutex
		faults, habits := rand.New(rand.NewPCG(1, 0)), rand.New(rand.NewPCG(2, 0))
		var victim atomic.Pointer[process]
		var injected, restarts int
		w.Inject(func(c call) fault {
			mu.Lock()
			defer mu.Unlock()
			if !strings.HasPrefix(c.Path, "/channels/") || faults.IntN(4) > 0 {
				return fault{}
			}
			injected++
			kill := victim.Load().kill
			return []fault{
				{Lost: true}, {Lost: true, Done: true}, {Status: http.StatusBadGateway, Done: true}, {Status: http.StatusInternalServerError},
				{Status: http.StatusTooManyRequests, RetryAfter: 40 * time.Second}, {Status: http.StatusServiceUnavailable, Done: true},
				{After: kill}, {Before: kill, Lost: true},
			}[faults.IntN(8)]
		})
		victim.Store(w.bot)
		var second *process
		end := time.Date(2028, 1, 4, 13, 0, 0, 0, time.UTC)
		for hour := 0; time.Now().Before(end); hour++ {
			if w.pass(time.Hour); w.bot.dead.Load() {
				restarts++
				w.bot = w.start()
				victim.Store(w.bot)
			}
			switch hour {
			case 100 * 24:
				second = w.start()
			case 130 * 24:
				second.kill()
			}
			w.pass(time.Minute)
			for _, s := range servers {
				if s.player.Channel.PostCount() == s.seen || w.bot.dead.Load() {
					continue
				}
				posts := s.player.Channel.Posts()
				s.seen = len(posts)
				post := posts[s.seen-1]
				// Whether one missed day is excused depends on the faults. Of five in a row, some day surely is not.
				if s.seen%40 >= 35 {
					s.streak = 0
					continue
				}
				if s.streak > 0 {
					w.says(post, "Server streak: "+strconv.Itoa(s.streak)+" day")
				} else {
					w.omits(post, "Server streak")
				}
				board := s.player.Press(post, "Play").Answer().Message
				if habits.IntN(3) == 0 {
					board = s.player.Press(board, "Hint").Answer().Message
				}
				s.streak++
				days := strconv.Itoa(s.streak) + " day"
				w.says(testkit.TypeRoute(s.player, board, string(testkit.Best(post))).Message, "at par", "Your streak: "+days, "Server streak: "+days)
				s.best = max(s.best, s.streak)
			}
		}
		for _, s := range servers {
			posts := s.player.Channel.Posts()
			// The first stays open over the next date if that date's posting time is under twelve hours away.
			want := posts[1].At.In(s.zone)
			for i, post := range posts[1:] {
				if got := post.At.In(s.zone); got.Format(time.DateOnly) != want.Format(time.DateOnly) {
					t.Fatalf("%v: post %d came on %v, want %s", s.zone, i+2, got, want.Format(time.DateOnly))
				}
				w.says(post, "Daily #"+strconv.Itoa(i+2)+" ")
				want = time.Date(want.Year(), want.Month(), want.Day()+1, 12, 0, 0, 0, s.zone)
			}
			if len(posts) < 364 || s.best != 35 {
				t.Errorf("%v: %d posts, and a best streak of %d", s.zone, len(posts), s.best)
			}
			w.says(s.player.Slash("stats", nil).Answer().Message, "Current streak: "+strconv.Itoa(s.streak)+" · Best streak: 35")
		}
		if t.Logf("%d faults, %d restarts", injected, restarts); restarts < 50 {
			t.Error("too few restarts to prove anything")
		}
	})
}
