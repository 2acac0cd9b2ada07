package fakediscord

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func send(t *testing.T, s *Server, method, path, body string) int {
	request, _ := http.NewRequest(method, s.URL+"/api/v10"+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bot "+Token)
	response, err := s.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestInvalidMessagesAreRefusedWithoutTheSchema(t *testing.T) {
	row := func(id string) string {
		return `{"type":1,"components":[{"type":2,"style":1,"label":"a","custom_id":"` + id + `"}]}`
	}
	card := `{"description":"` + strings.Repeat("a", 3001) + `"}`
	for name, body := range map[string]string{
		"empty":            `{"content":" "}`,
		"long content":     `{"content":"` + strings.Repeat("a", 2001) + `"}`,
		"embed total":      `{"embeds":[` + card + `,` + card + `]}`,
		"six rows":         `{"components":[` + strings.Join([]string{row("a"), row("b"), row("c"), row("d"), row("e"), row("f")}, ",") + `]}`,
		"one id twice":     `{"components":[` + row("a") + `,` + row("a") + `]}`,
		"letter as emoji":  `{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","emoji":{"name":"x"}}]}]}`,
		"misspelt key":     `{"content":"a","embed":{}}`,
		"long nonce":       `{"content":"a","nonce":"` + strings.Repeat("1", 26) + `"}`,
		"too many emoji":   `{"content":"` + strings.Repeat("⬜", 199) + `"}`,
		"too many spans":   `{"content":"` + strings.Repeat("**a** ", 199) + `"}`,
		"empty label":      `{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","label":"","emoji":{"name":"⬜"}}]}]}`,
		"empty menu":       `{"components":[{"type":1,"components":[{"type":3,"custom_id":"a","options":[]}]}]}`,
		"bare arrow":       `{"content":"⬆"}`,
		"picture not sent": `{"embeds":[{"image":{"url":"attachment://a.png"}}]}`,
	} {
		s := New(Options{Fail: t.Fatalf})
		path := "/channels/" + s.AddGuild().General.ID + "/messages"
		if send(t, s, http.MethodPost, path, `{"content":"fine"}`) != http.StatusOK {
			t.Fatal("a valid message was refused")
		}
		if status := send(t, s, http.MethodPost, path, body); status != http.StatusBadRequest || len(s.Violations()) != 1 {
			t.Errorf("%s: status %d, violations %q", name, status, s.Violations())
		}
	}
}

func TestSchemaIsApplied(t *testing.T) {
	if _, err := os.Stat(schemaFile()); err != nil {
		t.Skip("Discord's schema is not here")
	}
	s := New(Options{Fail: t.Fatalf, SchemaFile: schemaFile()})
	path := "/channels/" + s.AddGuild().General.ID + "/messages"
	if status := send(t, s, http.MethodPost, path, `{"embeds":[{"title":"a","color":-1}]}`); status != http.StatusBadRequest {
		t.Errorf("a negative colour gave status %d", status)
	}
}

func TestTimeLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{Fail: t.Fatalf})
		member := s.AddGuild().Join("Ada")
		send(t, s, http.MethodPut, "/applications/"+ApplicationID+"/commands", `[{"type":1,"name":"go","description":"Go"}]`)
		answer := func(i *Interaction) int {
			return send(t, s, http.MethodPost, fmt.Sprintf("/interactions/%s/%s/callback", i.id, i.Token), `{"type":5}`)
		}
		prompt, late := member.Slash("go", nil), member.Slash("go", nil)
		if first, second := answer(prompt), answer(prompt); first != http.StatusNoContent || second != http.StatusBadRequest {
			t.Errorf("two answers gave %d and %d", first, second)
		}
		time.Sleep(ackWindow + time.Millisecond)
		if status := answer(late); status != http.StatusNotFound {
			t.Errorf("a late answer gave %d", status)
		}
		for _, step := range []struct {
			wait  time.Duration
			posts int
		}{{0, 2}, {time.Minute, 2}, {nonceMemory, 3}} { // the placeholder is the first
			time.Sleep(step.wait)
			send(t, s, http.MethodPost, "/channels/"+member.Channel.ID+"/messages", `{"content":"a","nonce":"n","enforce_nonce":true}`)
			if got := len(member.Channel.Posts()); got != step.posts {
				t.Errorf("%d posts after %v", got, step.wait)
			}
		}
	})
}

func TestClientDropsTextOutsideOptions(t *testing.T) {
	s := NewForTest(t, Options{})
	member := s.AddGuild().Join("Ada")
	send(t, s, http.MethodPut, "/applications/"+ApplicationID+"/commands", `[{"type":1,"name":"go","description":"Go","options":[
		{"type":3,"name":"maze","description":"Maze"},{"type":5,"name":"private","description":"Private"}]}]`)
	var sent string
	defer s.Subscribe(func(_ string, data []byte) { sent = string(data) })()
	for line, want := range map[string]string{
		"/go maze = [[0,1]]":              `"options":[]`,
		"/go lost maze:B.H hole: 2":       `"value":"B.H hole: 2"`,
		"/go maze:B.H private:True":       `"value":"B.H"`,
		"/go private:True maze:B.# #.H  ": `"value":true`,
	} {
		if member.SlashLine(line); !strings.Contains(sent, want) || strings.Contains(sent, "lost") {
			t.Errorf("%s sent %s", line, sent)
		}
	}
}

func TestTextIsWithheldWithoutTheIntent(t *testing.T) {
	s := NewForTest(t, Options{})
	guild := s.AddGuild()
	member := guild.Join("Ada")
	var sent string
	defer s.Subscribe(func(_ string, data []byte) { sent = string(data) })()
	maze := member.Say("<@&" + guild.BotRole.ID + "> secret")
	if strings.Contains(sent, "secret") || !strings.Contains(sent, `"mention_roles":["`+guild.BotRole.ID) {
		t.Errorf("a mention of the role came as %s", sent)
	}
	if member.ReplyTo(maze, "<@"+BotID+"> solve"); strings.Contains(sent, "secret") || !strings.Contains(sent, "solve") {
		t.Errorf("a reply came as %s", sent)
	}
}

func TestEmbedsAreDroppedAndLockedThreadsRefuse(t *testing.T) {
	s := NewForTest(t, Options{})
	channel := s.AddGuild().General
	channel.Allow(Ordinary &^ EmbedLinks)
	const body = `{"content":"a","embeds":[{"title":"b"}]}`
	if send(t, s, http.MethodPost, "/channels/"+channel.ID+"/messages", body) != http.StatusOK || channel.Posts()[0].Text() != "a" {
		t.Errorf("posted %+v", channel.Posts())
	}
	thread := channel.AddThread()
	thread.Lock()
	if status := send(t, s, http.MethodPost, "/channels/"+thread.ID+"/messages", body); status != http.StatusForbidden {
		t.Errorf("a locked thread gave status %d", status)
	}
}
