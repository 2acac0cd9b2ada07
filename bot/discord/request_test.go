package discord

import (
	"testing"
	"time"
)

func TestFormFieldsAreReadInBothLayouts(t *testing.T) {
	for _, layout := range []string{
		`{"type":1,"components":[{"type":4,"custom_id":"maze","value":"B.H"}]}`,
		`{"type":18,"component":{"type":4,"custom_id":"maze","value":"B.H"}}`,
	} {
		request, err := DecodeRequest([]byte(`{"id":"1","type":5,"data":{"custom_id":"form:a","components":[` + layout + `]}}`))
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
