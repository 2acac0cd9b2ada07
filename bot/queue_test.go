package bot

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/bot/discord"
)

func TestFullQueueIsBusyAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := newQueue(1, 2), time.Now()
		job := func() error {
			time.Sleep(time.Second)
			return nil
		}
		var callers sync.WaitGroup
		for range 3 {
			callers.Go(func() { _ = l.run(t.Context(), job) })
		}
		synctest.Wait()
		if err := l.run(t.Context(), job); !errors.Is(err, discord.ErrBusy) || time.Since(start) != 0 {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		if callers.Wait(); time.Since(start) != 3*time.Second {
			t.Errorf("three jobs in a queue for one took %v", time.Since(start))
		}
	})
}
