package paste_test

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"

	"mazebot/maze/paste"
)

func TestReadTextFollowsTheByteOrderMark(t *testing.T) {
	for _, data := range []string{"B⬜", "\xEF\xBB\xBFB⬜", "\xFF\xFEB\x00\x1C\x2B", "\xFE\xFF\x00B\x2B\x1C"} {
		if got, err := paste.ReadText(strings.NewReader(data)); got != "B⬜" || err != nil {
			t.Errorf("ReadText(%q) = %q, %v", data, got, err)
		}
	}
}

func TestReadTextStopsAtTheLimit(t *testing.T) {
	if text, err := paste.ReadText(strings.NewReader(strings.Repeat("0", paste.MaxText))); len(text) != paste.MaxText || err != nil {
		t.Errorf("at the limit, read %d bytes with the error %v", len(text), err)
	}
	long := strings.NewReader(strings.Repeat("0", paste.MaxText+100))
	if _, err := paste.ReadText(long); !errors.Is(err, paste.ErrTooLong) || long.Len() != 99 {
		t.Errorf("past the limit, got %v and left %d bytes unread", err, long.Len())
	}
}

func TestReadTextPassesOnAFailure(t *testing.T) {
	failure := errors.New("disk on fire")
	if _, err := paste.ReadText(iotest.ErrReader(failure)); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}
