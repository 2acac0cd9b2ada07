package gateway

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"mazebot/bot/discord"
	"mazebot/internal/testkit/fakediscord"

	"github.com/bwmarrin/discordgo"
)

// BenchmarkEvent times what discordgo does with a press under its own name, and what the disguise leaves of that.
func BenchmarkEvent(b *testing.B) {
	fake := fakediscord.NewForTest(b, fakediscord.Options{})
	client, member := clientOf(fake, fake), fake.AddGuild().Join("Ada")
	arrows := []discord.Button{{ID: "l", Emoji: "⬅️"}, {ID: "u", Emoji: "⬆️"}, {ID: "d", Emoji: "⬇️"}, {ID: "r", Emoji: "➡️"}}
	board := discord.Message{Content: strings.Repeat("⬜⬜🟫⬜⬜⬜⬜⬜\n", 8), Buttons: [][]discord.Button{arrows}}
	var channel discord.ID
	if err := channel.UnmarshalText([]byte(member.Channel.ID)); err != nil {
		b.Fatal(err)
	}
	if _, err := client.Post(b.Context(), channel, "n", board); err != nil {
		b.Fatal(err)
	}
	var frame []byte
	defer fake.Subscribe(func(name string, data []byte) { frame = fmt.Appendf(nil, `{"t":%q,"s":1,"op":0,"d":%s}`, name, data) })()
	member.Press(member.Channel.Posts()[0], "⬆️")
	for name, known := range map[string]bool{"known": true, "disguised": false} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var event discordgo.Event
				err := json.Unmarshal(frame, &event)
				if known {
					err = errors.Join(err, json.Unmarshal(event.RawData, new(discordgo.InteractionCreate)))
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestOnlyReadyKeepsItsName(t *testing.T) {
	for payload, want := range map[string]string{
		`{"t":"INTERACTION_CREATE","s":2,"op":0}`: "iNTERACTION_CREATE",
		`{"t":"READY","s":1,"op":0}`:              "READY",
		`{"t":null,"op":11}`:                      "",
	} {
		data := []byte(payload)
		disguise(data)
		var event discordgo.Event
		if err := json.Unmarshal(data, &event); err != nil || event.Type != want {
			t.Errorf("%s became %s, %v", payload, data, err)
		}
	}
}
