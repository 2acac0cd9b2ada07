package demo

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOnlyPastedLineBreaksAreJoined(t *testing.T) {
	const keys = "a\r\x1b[A/solve \x1b[200~B.\r\n.é\n\r.H\x1b[201~\r"
	const want = "a\r\x1b[A/solve \x1b[200~B.␤.é␤␤.H\x1b[201~\r"
	for _, source := range []io.Reader{strings.NewReader(keys), iotest.OneByteReader(strings.NewReader(keys))} {
		if err := iotest.TestReader(&pasteJoiner{keys: bufio.NewReader(source)}, []byte(want)); err != nil {
			t.Error(err)
		}
	}
}
