package discord

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/internal/testkit/fakediscord"
)

const schemaFile = "../../../shared/discord/openapi.json"

func newFake(t *testing.T, options fakediscord.Options) *fakediscord.Server {
	options.Fail, options.SchemaFile = t.Fatalf, schemaFile
	fake := fakediscord.New(options)
	t.Cleanup(func() {
		if violations := fake.Violations(); len(violations) > 0 {
			t.Errorf("violations: %q", violations)
		}
	})
	return fake
}

func mustID(text string) ID {
	var id ID
	if err := id.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return id
}

func clientOf(fake *fakediscord.Server, transport http.RoundTripper) *Client {
	base, _ := url.Parse(fake.URL)
	return NewClient(fakediscord.Token, base, transport)
}

// rig is a router on an in-memory Discord, under a fake clock.
type rig struct {
	fake   *fakediscord.Server
	member fakediscord.Member
	router *Router
	log    bytes.Buffer
}

// inRig runs test with handle as the command /go, the button "go" and the message command "Go".
func inRig(t *testing.T, route Route, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)))
		r := &rig{fake: newFake(t, fakediscord.Options{MessageContent: true})}
		r.member = r.fake.AddGuild().Join("Ada")
		r.router = &Router{
			Client: clientOf(r.fake, r.fake), Log: slog.New(slog.NewTextHandler(&r.log, nil)),
			Observe: func(string, Outcome, time.Duration) {},
			Apologies: Apologies{
				Busy: Message{Content: "busy"}, Failed: Message{Content: "failed"}, Unknown: Message{Content: "unknown"},
				Plain: func(m Message) Message { return Message{Content: "plain " + m.Content} },
			},
			Routes: Routes{
				Commands:   []Command{{Name: "go", Description: "Go", Route: route}, {Name: "Go", OnMessages: true, Route: route}},
				Components: map[string]Route{"go": route},
				OnMessage: func(_ context.Context, m Received) ([]Message, error) {
					return []Message{{Content: m.Text(), Embeds: []Embed{{Title: "card"}}}}, nil
				},
			},
		}
		if err := r.router.Client.Register(t.Context(), mustID(fakediscord.ApplicationID), r.router.Routes.Commands); err != nil {
			t.Fatal(err)
		}
		defer r.fake.Subscribe(r.router.Dispatch)()
		test(t, r)
		r.router.Drain()
	})
}

func saying(after time.Duration, response Response) Route {
	return Route{Handle: func(context.Context, *Request) (Response, error) {
		time.Sleep(after)
		return response, nil
	}}
}

func public(route Route) Route {
	route.Public = func(*Request) bool { return true }
	return route
}

func TestQuickHandlerAnswersDirectlyAndPingsNobody(t *testing.T) {
	inRig(t, saying(0, Say(Message{Content: "@everyone <@1> <@&2>"})), func(t *testing.T, r *rig) {
		if got := r.member.Slash("go", nil).Answer(); got.Deferred || got.Private || got.Pings != nil {
			t.Errorf("got %+v", got)
		}
	})
}

func TestSlowHandlerIsDeferredInTime(t *testing.T) {
	inRig(t, public(saying(time.Minute, Say(Message{Content: "one"}, Message{Content: "two"}))), func(t *testing.T, r *rig) {
		got := r.member.Slash("go", nil).AnswerOf(2)
		if !got.Deferred || got.Ack != patience || got.Private || got.Content != "one" || got.Messages[1].Content != "two" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestPrivateAnswerStaysPrivateAfterAPublicPlaceholder(t *testing.T) {
	inRig(t, public(saying(5*time.Second, Whisper(Message{Content: "secret"}))), func(t *testing.T, r *rig) {
		asked := r.member.Slash("go", nil)
		time.Sleep(time.Minute)
		if got := asked.Answer(); !got.Private || got.Content != "secret" || len(r.member.Channel.Posts()) != 0 {
			t.Errorf("got %+v, and in the channel %+v", got, r.member.Channel.Posts())
		}
	})
}

func TestPanicIsAnsweredAndSurvived(t *testing.T) {
	route := Route{Handle: func(context.Context, *Request) (Response, error) { panic("boom") }}
	inRig(t, route, func(t *testing.T, r *rig) {
		if got := r.member.Slash("go", nil).Answer(); got.Content != "failed" || !got.Private || !strings.Contains(r.log.String(), "boom") {
			t.Errorf("got %+v, and logged %s", got, &r.log)
		}
	})
}

func TestOverloadIsAnsweredBusyAtOnce(t *testing.T) {
	inRig(t, saying(time.Minute, Say(Message{Content: "done"})), func(t *testing.T, r *rig) {
		for range maxHandlers {
			r.member.Slash("go", nil)
		}
		synctest.Wait()
		if got := r.member.Slash("go", nil).Answer(); got.Content != "busy" || got.Ack != 0 {
			t.Errorf("got %+v", got)
		}
	})
}

// discordgo blanks a message, and drops a command's data, if it holds a component of type 9 or above.
func TestUnknownComponentsLoseNothing(t *testing.T) {
	echo := Route{Handle: func(_ context.Context, r *Request) (Response, error) {
		return Say(Message{Content: r.Message.Text()}), nil
	}}
	inRig(t, echo, func(t *testing.T, r *rig) {
		container := []any{map[string]any{"type": 17, "components": []any{map[string]any{"type": 10, "content": "inside"}}}}
		message := r.member.SayWith("outside", map[string]any{"components": container})
		const want = "outside\n\ninside"
		if got := r.member.Channel.AwaitPosts(1)[0].Content; got != want {
			t.Errorf("as a message: %q", got)
		}
		if got := r.member.UseOn("Go", message).Answer().Content; got != want {
			t.Errorf("as a target: %q", got)
		}
	})
}

func TestFormFieldsAreReadInBothLayouts(t *testing.T) {
	for _, layout := range []string{
		`{"type":1,"components":[{"type":4,"custom_id":"maze","value":"B.H"}]}`,
		`{"type":18,"component":{"type":4,"custom_id":"maze","value":"B.H"}}`,
	} {
		request, err := decodeRequest([]byte(`{"id":"1","type":5,"data":{"custom_id":"form:a","components":[` + layout + `]}}`))
		if err != nil || request.Text("maze") != "B.H" || request.Arg(0) != "a" {
			t.Errorf("%s gave %+v, %v", layout, request, err)
		}
	}
}

func TestTimedOutMemberCannotWrite(t *testing.T) {
	request := Request{ID: 1 << 22, GuildID: 1, Channel: Channel{MemberMay: ViewChannel | SendMessages}}
	if !request.MemberCanWrite() {
		t.Error("an ordinary member cannot write")
	}
	if request.Member.TimedOutUntil = request.ID.Time().Add(time.Hour); request.MemberCanWrite() {
		t.Error("a timed-out member can write")
	}
}

// discordgo would send these edits one after the other.
func TestEditsShareNoLock(t *testing.T) {
	inRig(t, saying(2*time.Second, Say(Message{Content: "late"})), func(t *testing.T, r *rig) {
		r.fake.Inject(func(call fakediscord.Call) fakediscord.Fault {
			if call.Method == http.MethodPatch {
				return fakediscord.Fault{Delay: time.Second}
			}
			return fakediscord.Fault{}
		})
		start := time.Now()
		var asked []*fakediscord.Interaction
		for range 10 {
			asked = append(asked, r.member.Slash("go", nil))
		}
		for _, interaction := range asked {
			interaction.Answer()
		}
		if took := time.Since(start); took != 3*time.Second {
			t.Errorf("ten edits of a second each, after two seconds of work, took %v", took)
		}
	})
}

// discordgo would keep a rate-limit bucket for every interaction.
func TestInteractionsLeaveNothingBehind(t *testing.T) {
	inRig(t, saying(0, Say(Message{Content: "hi"})), func(t *testing.T, r *rig) {
		client := r.router.Client
		client.session.Ratelimiter = nil // any use of the shared limiter now panics
		r.member.Slash("go", nil).Answer()
		for i := range 10_000 {
			client.pace.pause("POST /webhooks/"+ID(i).String(), 1)
			time.Sleep(time.Second)
		}
		if kept := len(client.pace.pausedUntil); kept > 100 {
			t.Errorf("%d ended pauses are kept", kept)
		}
	})
}

type brokenNetwork struct{}

func (brokenNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, io.ErrUnexpectedEOF
}

func TestNetworkErrorsHoldNoToken(t *testing.T) {
	inRig(t, saying(0, Say(Message{Content: "hi"})), func(t *testing.T, r *rig) {
		r.router.Client = clientOf(r.fake, brokenNetwork{})
		asked := r.member.Slash("go", nil)
		r.router.Drain()
		if log := r.log.String(); !strings.Contains(log, "unexpected EOF") || strings.Contains(log, asked.Token) || strings.Contains(log, fakediscord.Token) {
			t.Errorf("logged %s", log)
		}
	})
}

// once gives the first call a fault, and no later one.
func once(fault fakediscord.Fault) func(fakediscord.Call) fakediscord.Fault {
	var first sync.Once
	return func(fakediscord.Call) (got fakediscord.Fault) {
		first.Do(func() { got = fault })
		return got
	}
}

func TestLostAcknowledgementStillGetsItsAnswer(t *testing.T) {
	inRig(t, public(saying(5*time.Second, Say(Message{Content: "late"}))), func(t *testing.T, r *rig) {
		r.fake.Inject(once(fakediscord.Fault{Lost: true, Done: true}))
		if got := r.member.Slash("go", nil).Answer(); got.Content != "late" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTwoProcessesAnswerOnce(t *testing.T) {
	var claimed sync.Map
	var runs int
	route := Route{Once: true, Handle: func(context.Context, *Request) (Response, error) {
		runs++
		return Say(Message{Content: "once"}), nil
	}}
	inRig(t, route, func(t *testing.T, r *rig) {
		r.router.Claim = func(_ context.Context, id ID) (bool, error) {
			_, taken := claimed.LoadOrStore(id, true)
			return !taken, nil
		}
		defer r.fake.Subscribe(r.router.Dispatch)()
		r.member.Slash("go", nil).Answer()
		r.member.Say("hello")
		time.Sleep(time.Minute)
		if posts := r.member.Channel.Posts(); len(posts) != 2 || runs != 1 {
			t.Errorf("%d runs posted %+v", runs, posts)
		}
	})
}

func TestRepliesSkipBotsAndFallBackToPlainText(t *testing.T) {
	inRig(t, Route{}, func(t *testing.T, r *rig) {
		bot := r.member
		bot.IsBot = true
		bot.Say("beep")
		r.member.Channel.Allow(fakediscord.ViewChannel | fakediscord.SendMessages)
		r.member.Say("hello")
		time.Sleep(time.Minute)
		if posts := r.member.Channel.Posts(); len(posts) != 1 || posts[0].Content != "plain hello" {
			t.Errorf("posted %+v", posts)
		}
	})
}

func TestPostSurvivesFaultsWithoutDoubling(t *testing.T) {
	for name, fault := range map[string]fakediscord.Fault{
		"502 after the work": {Status: http.StatusBadGateway, Done: true, HTML: true},
		"lost answer":        {Lost: true, Done: true},
		"503":                {Status: http.StatusServiceUnavailable},
		"429":                {Status: http.StatusTooManyRequests, RetryAfter: 2 * time.Second},
		"429 in HTML":        {Status: http.StatusTooManyRequests, RetryAfter: 2 * time.Second, HTML: true},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, Route{}, func(t *testing.T, r *rig) {
				r.fake.Inject(once(fault))
				start := time.Now()
				sent, err := r.router.Client.Post(t.Context(), mustID(r.member.Channel.ID), "nonce", Message{Content: "hi"})
				if posts := r.member.Channel.Posts(); err != nil || len(posts) != 1 || posts[0].ID != sent.ID.String() || time.Since(start) < fault.RetryAfter {
					t.Errorf("after %v: %v, %+v", time.Since(start), err, posts)
				}
			})
		})
	}
}

// discordgo would retry a 429 for ever, and sleep through the deadline.
func TestRetriesEnd(t *testing.T) {
	for _, retryAfter := range []time.Duration{time.Second, time.Hour} {
		inRig(t, Route{}, func(t *testing.T, r *rig) {
			r.fake.Inject(func(fakediscord.Call) fakediscord.Fault {
				return fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: retryAfter}
			})
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			if _, err := r.router.Client.GatewayInfo(ctx); !errors.Is(err, errRateLimited) || ctx.Err() != nil {
				t.Errorf("got %v, with the context at %v", err, ctx.Err())
			}
		})
	}
}

func TestProcessesDivideTheGlobalRate(t *testing.T) {
	inRig(t, Route{}, func(t *testing.T, r *rig) {
		time.Sleep(time.Second)
		var callers sync.WaitGroup
		for _, share := range []float64{0.25, 0.75} {
			client := clientOf(r.fake, r.fake)
			client.SetShare(share)
			for range 200 {
				callers.Go(func() {
					if _, err := client.GatewayInfo(t.Context()); err != nil {
						t.Error(err)
					}
				})
			}
		}
		callers.Wait()
		if peak := r.fake.PeakRate(); peak > 50 || peak < 40 {
			t.Errorf("the peak was %d a second", peak)
		}
	})
}

func TestFindPagesThroughHistoryAndKnowsWhenItIsBlind(t *testing.T) {
	inRig(t, Route{}, func(t *testing.T, r *rig) {
		client, channel, start := r.router.Client, r.member.Channel, time.Now()
		search := func(button string) (Sent, error) {
			return client.Find(t.Context(), Search{
				Channel: mustID(channel.ID), Author: mustID(fakediscord.BotID), Button: button, Since: start, Until: start.Add(time.Minute),
			})
		}
		if got, err := search("mark"); got.ID != 0 || err != nil {
			t.Errorf("in an empty channel: %v, %v", got, err)
		}
		want, _ := client.Post(t.Context(), mustID(channel.ID), "n", Message{Buttons: [][]Button{{{ID: "mark", Label: "Mark"}}}})
		r.member.IsBot = true
		for range 500 {
			time.Sleep(time.Second / 4)
			r.member.SayWith("", map[string]any{"components": []any{map[string]any{"type": 17, "custom_id": "mark"}}})
		}
		if got, err := search("mark"); got != want || err != nil {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
		if got, err := search("other"); got.ID != 0 || err != nil {
			t.Errorf("for another button: %v, %v", got, err)
		}
		channel.Allow(fakediscord.Ordinary &^ fakediscord.ReadMessageHistory)
		if _, err := search("mark"); !errors.Is(err, ErrHistoryHidden) {
			t.Errorf("without the permission: %v", err)
		}
	})
}

type recordingNetwork struct{ hosts []string }

func (n *recordingNetwork) RoundTrip(r *http.Request) (*http.Response, error) {
	n.hosts = append(n.hosts, r.URL.Host)
	return &http.Response{StatusCode: http.StatusFound, Header: http.Header{"Location": {"https://elsewhere.invalid/"}}, Body: http.NoBody}, nil
}

func TestDownloadsGoOnlyToDiscord(t *testing.T) {
	network := &recordingNetwork{}
	client := clientOf(newFake(t, fakediscord.Options{}), network)
	for _, address := range []string{
		"https://elsewhere.invalid/a", "http://cdn.discordapp.com/a", "https://cdn.discordapp.com.invalid/a", "https://cdn.discordapp.com/redirects",
	} {
		if _, err := client.Download(t.Context(), Attachment{URL: address}); err == nil {
			t.Errorf("%s was downloaded", address)
		}
	}
	if len(network.hosts) != 1 || network.hosts[0] != "cdn.discordapp.com" {
		t.Errorf("asked %v", network.hosts)
	}
}
