package rest

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

func (r *rig) outageIs(t *testing.T, when, want string) {
	t.Helper()
	if err := r.client.Outage(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", when, err, want)
	}
}

func TestAnOutageIsNoticedWithoutTrafficAndEndsByItself(t *testing.T) {
	for name, fault := range map[string]fakediscord.Fault{"503": {Status: http.StatusServiceUnavailable}, "dropped": {Lost: true}} {
		inRig(t, func(t *testing.T, r *rig) {
			request := r.requestBy(t, r.member)
			go r.client.Watch(t.Context())
			r.fake.Inject(fakediscord.Once(fault))
			time.Sleep(longestSilence + 2*lookEvery)
			r.outageIs(t, "after one "+name, "")
			r.fake.Inject(func(fakediscord.Call) fakediscord.Fault { return fault })
			time.Sleep(longestSilence + 2*lookEvery)
			r.outageIs(t, "while all are "+name, "get no answer")
			if r.client.Defer(t.Context(), request, true) == nil {
				t.Error("an answer went through")
			}
			r.fake.Inject(nil)
			time.Sleep(2 * lookEvery)
			r.outageIs(t, "afterwards", "")
		})
	}
}

func TestLostAnswersAreAnOutageThoughOtherCallsWork(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		go r.client.Watch(t.Context())
		loseAnswers := func() {
			for range missesForOutage {
				request := r.requestBy(t, r.member)
				time.Sleep(4 * time.Second)
				if r.client.Defer(t.Context(), request, true) == nil {
					t.Error("a late answer was taken")
				}
			}
		}
		loseAnswers()
		time.Sleep(time.Minute)
		r.outageIs(t, "after late answers", "answers to members")
		if err := r.client.Defer(t.Context(), r.requestBy(t, r.member), true); err != nil {
			t.Fatal(err)
		}
		r.outageIs(t, "once a member is answered", "")
		loseAnswers()
		time.Sleep(lostAnswersCount)
		r.outageIs(t, "once nobody has tried for a while", "")
	})
}
