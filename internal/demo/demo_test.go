package demo

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"mazebot/bot/discord"
)

// wideMaze is answered with a picture.
var wideMaze = "/solve maze:B" + strings.Repeat(".", 60) + "# " + strings.Repeat(strings.Repeat(".", 62)+" ", 5) + "#" + strings.Repeat(".", 60) + "H"

func TestASeedRepeatsExactly(t *testing.T) {
	t.Parallel()
	tempDir := t.TempDir()
	run := func(seed uint64) string {
		var out bytes.Buffer
		config := testConfig(t, strings.NewReader("Play\n/play\n"+wideMaze+"\nwait 3d\nPlay\n"), &out)
		config.TempDir, config.Seed = tempDir, &seed
		if err := Run(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	first := run(0)
	if again := run(0); again != first {
		t.Errorf("one seed gave\n%s\nand then\n%s", first, again)
	}
	if run(1) == first {
		t.Error("two seeds gave one transcript")
	}
	if !strings.HasPrefix(first, "┌ mazebot · Mon 09:00\n") || !strings.Contains(first, "📎 "+tempDir) {
		t.Errorf("no Monday morning, or no picture, in\n%s", first)
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestHoweverItEndsOnlyTheFilesStay(t *testing.T) {
	t.Parallel()
	errBroken := errors.New("broken")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	neverEnding := readerFunc(func([]byte) (int, error) {
		interrupt()
		<-t.Context().Done()
		return 0, io.EOF
	})
	for _, ending := range []struct {
		name string
		rest io.Reader
		want error
	}{
		{"the end of input", strings.NewReader(""), nil},
		{"the end within a code block", strings.NewReader("```\nB.H"), nil},
		{"quit", io.MultiReader(strings.NewReader("quit\n"), iotest.ErrReader(errBroken)), nil},
		{"a failed read", iotest.ErrReader(errBroken), errBroken},
		{"an endless line", readerFunc(func(p []byte) (int, error) { return len(p), nil }), errEntryTooLong},
		{"an interrupt", neverEnding, nil},
	} {
		var out bytes.Buffer
		config := testConfig(t, io.MultiReader(strings.NewReader("\uFEFF"+wideMaze+"\r\n"), ending.rest), &out)
		if err := Run(ctx, config); !errors.Is(err, ending.want) {
			t.Errorf("%s: got %v, want %v", ending.name, err, ending.want)
		}
		left, err := os.ReadDir(config.TempDir)
		if err != nil {
			t.Fatal(err)
		}
		folder := filesFolder(config.TempDir)
		if len(left) != 1 || left[0].Name() != filepath.Base(folder) || !strings.HasSuffix(out.String(), folder+"\n") {
			t.Errorf("%s left %v, and printed\n%s", ending.name, left, &out)
		}
	}
}

func TestWithoutASeedTheNextDailyIsADayAway(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	config := testConfig(t, strings.NewReader("wait 23h\nwait 1h\n"), &out)
	config.Seed = nil
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if parts := strings.Split(out.String(), "Sam> wait"); len(newPosts(parts[0])) != 1 || len(newPosts(parts[1])) != 0 || len(newPosts(parts[2])) != 1 {
		t.Errorf("got:\n%s", &out)
	}
}

// newPosts gives the time of each public message in a transcript.
func newPosts(transcript string) []string {
	var times []string
	for line := range strings.SplitSeq(transcript, "\n") {
		if time, is := strings.CutPrefix(line, "┌ mazebot · "); is && !strings.Contains(time, "·") {
			times = append(times, time)
		}
	}
	return times
}

func TestWaitingShowsEachPostAtItsTime(t *testing.T) {
	c := newChat(t, discord.Routes{})
	c.typing("/setup daily channel:#puzzles time:21:37")
	got := strings.Join(newPosts(c.typing("wait 3 days")), ", ")
	if want := "Tue 21:37, Wed 21:37"; got != want {
		t.Errorf("posts at %s, want %s", got, want)
	}
	c.typing("/setup pause")
	c.expect("wait 1y", "It is now Friday, 7 January 2028 09:00.")
	c.expect("wait 30s ⏎ wait 0.5 min", "09:01.")
	c.expect("wait", "Say how long")
	c.expect("wait -1d", "Say how long")
	c.expect("wait 999999 years", "The clock stops")
}

func BenchmarkWaitAYear(b *testing.B) {
	for b.Loop() {
		err := Run(b.Context(), Config{In: strings.NewReader("wait 1y"), Out: io.Discard, Log: os.Stderr, TempDir: b.TempDir(), Seed: new(uint64(1))})
		if err != nil {
			b.Fatal(err)
		}
	}
}
