package main

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// silenceConnections has every open connection go silent, while a member tries once a second.
func (r *run) silenceConnections() {
	member, start := r.AddGuild().Join("Patient"), time.Now()
	r.SilenceConnections()
	for answered := false; !answered && time.Since(start) < recoveryTime; {
		_, answered = member.Slash("help", nil).Await(time.Second)
	}
	took := time.Since(start)
	r.target(took < 20*time.Second, "answers again %v after all connections went silent", took.Round(100*time.Millisecond))
}

// outageAcrossAClosing has a member finish one daily, and miss two. Every REST call fails while the first of those closes.
func (r *run) outageAcrossAClosing() {
	guild := r.AddGuild()
	member := guild.Join("Regular").With(fakediscord.ManageServer)
	member.Slash("setup daily", fakediscord.Opts{"channel": member.Channel, "timezone": testkit.ZoneAtNoon()}).Answer()
	testkit.Finish(member, member.Channel.AwaitPosts(1)[0])
	hasStreak := func(days string) bool {
		return strings.Contains(member.Slash("stats", fakediscord.Opts{"private": true}).Answer().Content, "Current streak: "+days)
	}
	r.closeDaily(guild, func() {})
	member.Channel.AwaitPosts(2)

	r.closeDaily(guild, func() {
		r.Inject(func(fakediscord.Call) fakediscord.Fault {
			return fakediscord.Fault{Status: http.StatusServiceUnavailable}
		})
		member.Slash("daily", nil)
	})
	r.Inject(nil)
	member.Channel.AwaitPosts(3)
	r.target(hasStreak("1"), "a streak outlasts a REST outage across a closing")

	r.closeDaily(guild, func() {})
	r.target(hasStreak("0"), "and ends with a day that could have been played")
}

// closeDaily has a server's daily close a few seconds after meanwhile has run, as if the bot had been there all day until then.
func (r *run) closeDaily(guild *fakediscord.Guild, meanwhile func()) {
	const open = `FROM puzzles WHERE guild_id = $1 AND state = 'open'`
	id := r.number(guild.ID)
	for r.count(`SELECT COUNT(*) `+open+` AND posted_at > 0`, id) == 0 {
		time.Sleep(100 * time.Millisecond)
	}
	daily, now := r.count(`SELECT id `+open, id), time.Now()
	db, err := testkit.Connect(r.database)
	r.check(err)
	_, closing := db.Exec(`UPDATE puzzles SET closes_at = $2 WHERE id = $1`, daily, now.Add(24*time.Hour+8*time.Second).UnixMilli())
	_, presence := db.Exec(`INSERT INTO presence (shard_count, shard_id, since, until) VALUES (1, 0, $1, $2)`, now.Add(-48*time.Hour).UnixMilli(), now.UnixMilli())
	r.check(errors.Join(closing, presence, db.Close(), testkit.PassADay(r.database)))
	meanwhile()
	for r.count(`SELECT COUNT(*) FROM puzzles WHERE id = $1 AND state = 'open'`, daily) > 0 {
		time.Sleep(100 * time.Millisecond)
	}
}
