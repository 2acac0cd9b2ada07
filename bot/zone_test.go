package bot_test

import (
	"strings"
	"testing"
)

func TestZonesAreOfferedWithTheirTimeAndTakenWhereOneFits(t *testing.T) {
	inWorld(t, func(w *world) {
		first := w.mod.Type("setup daily", "timezone", "India").Answer().Choices[0]
		if first.Value != "Asia/Kolkata" || !strings.HasPrefix(first.Name, "India: Asia/Kolkata, now ") {
			w.t.Errorf("the first choice is %+v", first)
		}
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "timezone": "EST"}), "clocks differ", "York", "pick yours")
		w.whispers(w.mod.Slash("setup daily", opts{"channel": w.channel, "timezone": "Mumbai"}), "Asia/Kolkata")
	})
}
