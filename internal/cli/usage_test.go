package cli

import (
	"io"
	"strings"
	"testing"
)

func TestUsageErrorsExit2(t *testing.T) {
	for _, line := range []string{
		"slove", "solve --rule bounce", "solve --image out.bmp", "solve missing.txt", "check", "copy-db only.db",
		"generate --level brutal", "generate --count 0", "generate --seed x", "generate --build --level hard",
	} {
		var stderr strings.Builder
		if code := Main(strings.Fields(line), strings.NewReader(""), io.Discard, &stderr); code != exitInput || stderr.Len() == 0 {
			t.Errorf("mazebot %s exited %d, saying %q", line, code, stderr.String())
		}
	}
}
