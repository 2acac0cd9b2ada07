package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/posting"
	"mazebot/internal/outbox"
)

// errand is the work on posts that a member has asked for. The answer tells them how the first try went.
// Where that settled nothing, a follow-up tells them if a later one is refused.
type errand struct {
	courier *posting.Courier
	later   chan discord.Message // nil while there is nothing to wait for
}

// deliver makes the first try at a post. words are for a later refusal.
func (e *errand) deliver(ctx context.Context, post outbox.Post, words func(refused outbox.Post) discord.Message) outbox.Post {
	tried := e.courier.Deliver(ctx, post)
	if tried.Failed.Transient() {
		e.watch(post, words)
	}
	return tried
}

// watch has a post's refusal told, whenever its try comes.
func (e *errand) watch(post outbox.Post, words func(refused outbox.Post) discord.Message) {
	if e.later == nil {
		const postsAChallenge = 2 // each is told of once, so the courier never waits for room
		e.later = make(chan discord.Message, postsAChallenge)
	}
	e.courier.OnRefusal(post, discord.TokenLifetime, func(refused outbox.Post) { e.later <- words(refused) })
}

// answer adds the follow-ups to the first response.
func (e *errand) answer(response discord.Response) discord.Response {
	response.Later = e.later
	return response
}
