package store_test

import (
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/store"
)

func TestExcusedGoesByTheServersOwnShard(t *testing.T) {
	onEachEngine(t, func(t *testing.T, s *store.Store) {
		ctx, noon, end := t.Context(), now.Add(12*time.Hour), now.Add(23*time.Hour)
		onShard := func(id game.GuildID) game.GuildID { return guild + id<<22 }
		for id := range game.GuildID(5) {
			postDaily(t, s, onShard(id), today)
		}
		// Two shards until noon, then four, of which shard 1 never connects.
		check(s.SavePresence(ctx, 2, map[int]game.Span{0: {From: now, To: now}, 1: {From: now, To: noon}}))
		check(s.SavePresence(ctx, 2, map[int]game.Span{0: {From: now, To: noon}, 1: {From: now, To: now}}))
		check(s.SavePresence(ctx, 4, map[int]game.Span{0: {From: noon, To: end}, 2: {From: noon, To: end}, 3: {From: noon, To: end}}))
		check(s.MarkRemoved(ctx, onShard(2), now))
		check(s.MarkPresent(ctx, onShard(2), now.Add(5*time.Hour)))
		check(s.MarkRemoved(ctx, onShard(4), end.Add(-time.Minute)))
		check(s.CloseDue(ctx, oneShard, end))
		check(s.Sweep(ctx, oneShard, end.Add(game.PresenceLifetime)))
		var excused []bool
		for id := range game.GuildID(5) {
			excused = append(excused, must(s.Days(ctx, onShard(id), ada))[0].Excused)
		}
		equal(t, "excused, by shard", excused, []bool{false, true, true, false, true})
	})
}
