package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// failCalls gives a fault to each call of one method on messages in channels.
func (w *world) failCalls(method string, f fault) {
	w.Inject(func(c call) fault {
		if c.Method == method && strings.HasPrefix(c.Path, "/channels/") {
			return f
		}
		return fault{}
	})
}

func TestAnEditOutlastsAKillAndAnOutage(t *testing.T) {
	for name, breaking := range map[string]func(w *world) fault{
		"killed":         func(w *world) fault { return fault{Before: w.bot.kill, Lost: true} },
		"503":            func(*world) fault { return fault{Status: http.StatusServiceUnavailable} },
		"token reset":    func(*world) fault { return fault{Status: http.StatusUnauthorized} },
		"refused a time": func(*world) fault { return fault{Status: http.StatusForbidden} },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				named := w.challenge(w.ada, opts{"level": "easy"})
				closing := w.challenge(w.mod, opts{"level": "easy", "duration": "10m"})
				w.failCalls(http.MethodPatch, breaking(w))
				w.press(w.whispers(w.ada.Slash("forget-me", nil)), "Delete my data")
				w.pass(20 * time.Minute)
				w.says(named.Now(), "Ada")
				w.Inject(nil)
				w.restart(time.Hour)
				w.pass(2 * time.Minute)
				w.omits(named.Now(), "Ada")
				w.says(closing.Now(), "Closed")
			})
		})
	}
}

func TestAChangeDuringAnEditIsNotLost(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.challenge(w.mod, opts{"level": "easy", "title": "Slow"})
		slow, grace := fault{Delay: 10 * time.Second}, w.guild.Join("Grace")
		// duringAnEdit changes something while an edit, written before the change, is on its way to Discord.
		duringAnEdit := func(finisher member, change func()) {
			begun := make(chan struct{})
			var first sync.Once
			w.Inject(func(c call) (f fault) {
				if c.Method == http.MethodPatch && strings.HasPrefix(c.Path, "/channels/") {
					first.Do(func() { f = slow; close(begun) })
				}
				return f
			})
			testkit.Finish(finisher, post)
			<-begun
			change()
			w.pass(12 * time.Minute)
		}
		duringAnEdit(w.ada, func() { testkit.Finish(grace, post) })
		w.says(post.Now(), "2 finishers")
		duringAnEdit(w.guild.Join("Alan"), func() { w.whispers(w.mod.Slash("challenge end", opts{"title": "Slow"}), "has ended") })
		w.says(post.Now(), "3 finishers", "Closed")
	})
}

func TestADeleteOutlastsAnOutageAndAKill(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Second, func(w *world) {
		for _, restart := range []bool{false, true} {
			post := w.challenge(w.ada, opts{"level": "easy", "title": "Doomed"})
			w.failCalls(http.MethodDelete, fault{Status: http.StatusServiceUnavailable})
			w.whispers(w.ada.Slash("challenge delete", opts{"title": "Doomed"}), "is deleted", "keep trying", post.ID)
			w.posts(w.channel, 1)
			w.Inject(nil)
			if restart {
				w.restart(0)
			}
			w.pass(7 * time.Second)
			w.posts(w.channel, 0)
		}
		if left := w.rows("posts"); left != 0 {
			w.t.Errorf("%d posts are still stored", left)
		}
	})
}

func TestAPostInDoubtIsDeletedToo(t *testing.T) {
	for name, c := range map[string]struct {
		fault fault
		posts int // once the sends have had their time
	}{
		"it is there":        {fault{Lost: true, Done: true}, 1},
		"it never went out":  {fault{Lost: true}, 0},
		"it is still coming": {fault{Delay: 12 * time.Second}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			inWorldWith(t, fakediscord.Options{}, time.Second, func(w *world) {
				preview := w.whispers(w.ada.Slash("challenge create", opts{"level": "easy", "title": "Doomed"}))
				w.failPosts(func() fault { return c.fault })
				w.ada.Press(preview, "Post")
				w.pass(3 * time.Second)
				w.posts(w.channel, c.posts)
				w.whispers(w.ada.Slash("challenge delete", opts{"title": "Doomed"}), "is deleted")
				w.pass(15 * time.Second)
				w.posts(w.channel, 0)
				w.pass(2 * time.Minute)
				if left := w.rows("posts"); left != 0 {
					w.t.Errorf("%d posts are still stored", left)
				}
			})
		})
	}
}

func TestWhatDiscordRefusesIsToldToWhoeverAsked(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Hour, func(w *world) {
		thread := w.channel.AddThread()
		w.challenge(w.ada.In(thread), opts{"level": "easy", "title": "Ended"})
		doomed := w.challenge(w.ada.In(thread), opts{"level": "easy", "title": "Doomed"})
		thread.Lock()
		w.whispers(w.ada.Slash("challenge end", opts{"title": "Ended"}), "has ended", "couldn't post its results", "locked")
		w.whispers(w.ada.Slash("challenge delete", opts{"title": "Doomed"}), "couldn't remove it", "locked", doomed.ID)
		w.posts(thread, 2)

		w.challenge(w.ada, opts{"level": "easy", "title": "Unedited"})
		w.failCalls(http.MethodPatch, fault{Status: http.StatusForbidden})
		w.whispers(w.ada.Slash("challenge end", opts{"title": "Unedited"}), "results are up", "couldn't mark its post as closed", "permission")

		w.pass(9 * day)
		if left := w.rows("posts WHERE pending OR deleting OR updating"); left != 0 {
			w.t.Errorf("%d posts are still being tried", left)
		}
	})
}

func TestEndingInAnArchivedThreadReopensIt(t *testing.T) {
	inWorld(t, func(w *world) {
		thread := w.channel.AddThread()
		post := w.challenge(w.ada.In(thread), opts{"level": "easy", "title": "Quiet"})
		thread.Archive()
		w.omits(w.whispers(w.ada.Slash("challenge end", opts{"title": "Quiet"}), "results are up"), "couldn't")
		w.says(post.Now(), "Closed")
	})
}

func TestManageMessagesMustHoldWhereTheChallengeIs(t *testing.T) {
	inWorld(t, func(w *world) {
		arena, local := w.guild.AddChannel(fakediscord.TextChannel), w.guild.Join("Local")
		w.channel.Overwrite(local, fakediscord.ManageMessages, 0)
		w.challenge(w.ada.In(arena), opts{"level": "easy", "title": "Elsewhere"})
		w.challenge(w.ada.In(w.channel.AddThread()), opts{"level": "easy", "title": "In a thread"})
		for _, command := range []string{"challenge end", "challenge delete"} {
			w.whispers(local.Slash(command, opts{"title": "Elsewhere"}), "Manage Messages in <#"+arena.ID)
		}
		w.posts(arena, 1)
		w.whispers(local.In(arena).Slash("challenge delete", opts{"title": "In a thread"}), "is deleted")
		arena.Delete()
		w.whispers(local.Slash("challenge delete", opts{"title": "Elsewhere"}), "can't see")
		w.omits(w.whispers(w.ada.Slash("challenge delete", opts{"title": "Elsewhere"}), "is deleted"), "couldn't")
	})
}

func TestOneServersBacklogDelaysNoOthersDaily(t *testing.T) {
	inWorldWith(t, fakediscord.Options{}, time.Second, func(w *world) {
		const backlog = 90
		quiet := w.AddGuild().Join("Mod").With(fakediscord.ManageServer)
		w.whispers(w.mod.Slash("setup challenges", opts{"per-server": backlog}))
		for i := range backlog {
			w.challenge(w.guild.Join(fmt.Sprint("Member ", i)), opts{"level": "easy", "duration": "1h"})
		}
		for _, mod := range []member{quiet, w.mod} {
			w.whispers(mod.Slash("setup daily", opts{"channel": mod.Channel}))
		}
		// The challenges all close as the bot comes back, just before the dailies. Their channel takes one post a second.
		due := monday.Add(23 * time.Hour)
		w.restart(time.Until(due) - 3*time.Second)
		w.pass(12 * time.Second)
		if late := w.posts(quiet.Channel, 2)[1].At.Sub(due); late > 2*time.Second {
			w.t.Errorf("the other server's daily was %v late", late)
		}
		var texts []string
		for _, post := range w.channel.Posts() {
			texts = append(texts, post.Text())
		}
		if !strings.Contains(strings.Join(texts, "\n"), "Daily #2") {
			w.t.Error("the server's own daily waits behind its backlog")
		}
		w.pass(3 * time.Minute)
		w.posts(w.channel, 2*backlog+2)
	})
}

func TestARefusalAfterALongOutageIsStillRetried(t *testing.T) {
	inWorld(t, func(w *world) {
		post := w.challenge(w.ada, opts{"level": "easy", "duration": "10m"})
		w.failCalls(http.MethodPatch, fault{Status: http.StatusServiceUnavailable})
		w.pass(3 * time.Hour)
		w.failCalls(http.MethodPatch, fault{Status: http.StatusForbidden})
		w.pass(2 * time.Hour)
		w.Inject(nil)
		w.pass(2 * time.Hour)
		w.says(post.Now(), "Closed")
	})
}

func TestAModeratorCannotSpendTheAllowanceOfInvalidRequests(t *testing.T) {
	inWorld(t, func(w *world) {
		w.failPosts(func() fault { return fault{Status: http.StatusForbidden} })
		for range 100 {
			w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel}))
			w.pass(4 * time.Second)
		}
		if refused := w.Answered(http.StatusForbidden); refused == 0 || refused > 20 {
			w.t.Errorf("%d requests were refused, want 1 to 20", refused)
		}
		w.Inject(nil)
		w.pass(10 * time.Minute)
		w.setUp()
	})
}
