package game

import "testing"

func TestOneLine(t *testing.T) {
	if got := OneLine(" a\r\n\x00b\u202ec\u2028d "); got != "a b c d" {
		t.Errorf("got %q", got)
	}
}
