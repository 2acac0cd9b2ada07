package bot_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

func TestARefusalAfterAnOutageIsToldToWhoeverAsked(t *testing.T) {
	post := func(w *world, outage func()) *fakediscord.Interaction {
		preview := w.whispers(w.ada.Slash("challenge create", opts{"level": "easy", "duration": "10m"}))
		outage()
		return w.ada.Press(preview, "Post")
	}
	command := func(name string) func(*world, func()) *fakediscord.Interaction {
		return func(w *world, outage func()) *fakediscord.Interaction {
			w.challenge(w.ada, opts{"level": "easy", "title": "Mine"})
			outage()
			return w.ada.Slash(name, opts{"title": "Mine"})
		}
	}
	for name, c := range map[string]struct {
		ask    func(w *world, outage func()) *fakediscord.Interaction
		method string
		lasts  time.Duration
		want   string
	}{
		"Post":            {post, http.MethodPost, 3 * time.Second, "couldn't post your challenge, because I lack permission"},
		"the results":     {command("challenge end"), http.MethodPost, 3 * time.Second, "couldn't post its results, because I lack permission"},
		"the closing":     {command("challenge end"), http.MethodPatch, 3 * time.Minute, "couldn't mark its post as closed, because I lack permission"},
		"a delete":        {command("challenge delete"), http.MethodDelete, 3 * time.Second, "Still there: https://"},
		"Post, withdrawn": {post, http.MethodPost, 2 * time.Minute, "there is no challenge"},
	} {
		for _, refused := range []bool{true, false} {
			t.Run(fmt.Sprint(name, ", refused ", refused), func(t *testing.T) {
				inWorldWith(t, fakediscord.Options{}, time.Second, func(w *world) {
					asked := c.ask(w, func() { w.failCalls(c.method, fault{Status: http.StatusServiceUnavailable}) })
					w.omits(asked.Answer().Message, "permission")
					w.pass(c.lasts)
					w.Inject(nil)
					if refused {
						w.failCalls(c.method, fault{Status: http.StatusForbidden})
					}
					w.pass(4 * time.Minute)
					more := asked.Answer().Messages[1:]
					switch {
					case refused && len(more) == 1 && more[0].Private:
						w.says(more[0], c.want)
					case refused || len(more) != 0:
						w.t.Errorf("refused: %t, and the follow-ups are %v", refused, more)
					}
				})
			})
		}
	}
}

func TestAPostThatIsRefusedInDoubtIsNotOnItsWay(t *testing.T) {
	inWorld(t, func(w *world) {
		preview := w.whispers(w.ada.Slash("challenge create", opts{"level": "easy"}))
		status := http.StatusServiceUnavailable
		w.failPosts(func() fault {
			defer func() { status = http.StatusForbidden }()
			return fault{Status: status}
		})
		w.says(w.press(preview, "Post"), "couldn't post your challenge", "permission")
	})
}
