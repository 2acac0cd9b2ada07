package gateway

import (
	"encoding/json"
	"testing"

	"github.com/bwmarrin/discordgo"
)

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
