package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
	"mazebot/maze"
)

// insist does something again and again, as a member would, until the answer is one that they accept.
func (r *run) insist(act func() *fakediscord.Interaction, accept func(fakediscord.Answer) bool) fakediscord.Answer {
	var answer fakediscord.Answer
	for start := time.Now(); time.Since(start) < r.Duration+recoveryTime; time.Sleep(time.Second) {
		if answer, _ = act().Await(ackWindow + time.Second); accept(answer) {
			return answer
		}
	}
	r.fatal("a member never got their answer; the last was %q", answer.Content)
	return answer
}

// saying accepts an answer with any of the texts.
func saying(texts ...string) func(fakediscord.Answer) bool {
	return func(answer fakediscord.Answer) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(answer.Content, text) })
	}
}

// move presses one button until the board answers, and reports whether the board then shows exactly that move.
// If an earlier acknowledged move had been lost, the press would be outdated and move nothing.
func (r *run) move(p *player) bool {
	button, want := "New puzzle", maze.Maze{}
	if _, finished := p.board.Button(button); !finished {
		move := testkit.Best(p.board)[:1]
		button, want = testkit.Arrow(move.Move(0)), testkit.Board(p.board).After(move)
	}
	p.board = r.insist(
		func() *fakediscord.Interaction { return p.Press(p.board, button) },
		func(answer fakediscord.Answer) bool { return answer.InPlace },
	).Message
	if _, finished := p.board.Button("New puzzle"); finished {
		return want.Ball() == want.Hole()
	}
	return button == "New puzzle" || testkit.Board(p.board) == want
}

// author is a member with one challenge, in a channel of its own. The challenge's title is their name.
type author struct {
	fakediscord.Member
	run *run
}

// postChallenges has one new member after another post a challenge, and then end it, delete it or be forgotten.
func (r *run) postChallenges(ctx context.Context, guild *fakediscord.Guild) (promises []promise) {
	sequels := []func(author) promise{author.end, author.delete, author.forget}
	for i := 0; ctx.Err() == nil; i++ {
		a := author{guild.Join(fmt.Sprint("Author ", i)).In(guild.AddChannel(fakediscord.TextChannel)), r}
		a.post()
		time.Sleep(time.Second)
		promises = append(promises, sequels[i%len(sequels)](a))
	}
	return promises
}

func (a author) slash(command string, opts fakediscord.Opts, texts ...string) fakediscord.Message {
	return a.run.insist(func() *fakediscord.Interaction { return a.Slash(command, opts) }, saying(texts...)).Message
}

func (a author) press(message fakediscord.Message, button string, texts ...string) {
	a.run.insist(func() *fakediscord.Interaction { return a.Press(message, button) }, saying(texts...))
}

func (a author) post() {
	preview := a.slash("challenge create", fakediscord.Opts{"level": "easy", "title": a.Name, "duration": "7 days"}, "Preview")
	a.press(preview, "Post", "Your challenge is")
}

// end also accepts what the bot says when an earlier try worked, but its answer was lost. So does delete.
func (a author) end() promise {
	a.slash("challenge end", fakediscord.Opts{"title": a.Name}, "has ended", "has already closed")
	return promise{"challenges ended, with the post edited and the results posted once", a.Channel, func() bool {
		posts := a.Channel.Posts()
		if len(posts) == 0 { // it ended before its post went out, and the bot says that none may follow
			return a.run.count(`SELECT COUNT(*) FROM posts WHERE channel_id = $1 AND pending`, a.run.number(a.Channel.ID)) == 0
		}
		return len(posts) == 2 && strings.Contains(posts[0].Content, "Closed <t:") && strings.Contains(posts[1].Content, "Results")
	}}
}

func (a author) delete() promise {
	a.slash("challenge delete", fakediscord.Opts{"title": a.Name}, "is deleted", "found no challenge")
	return promise{"challenges deleted, from the channel and the database", a.Channel, func() bool {
		// A preview may be left from a try whose answer was lost.
		return a.Channel.PostCount() == 0 && a.rows(`puzzles WHERE author_id = $1 AND state <> 'private'`) == 0
	}}
}

func (a author) forget() promise {
	a.press(a.slash("forget-me", nil, "This deletes"), "Delete my data", "Your data is deleted")
	return promise{"members forgotten, by their post and the database", a.Channel, func() bool {
		posts := a.Channel.Posts()
		named := slices.ContainsFunc(posts, func(post fakediscord.Message) bool { return strings.Contains(post.Content, a.Name) })
		return len(posts) > 0 && !named && a.rows(`puzzles WHERE author_id = $1`)+a.rows(`members WHERE user_id = $1`) == 0
	}}
}

// rows counts the rows of a table and condition, in which $1 is the author's id.
func (a author) rows(from string) int {
	return a.run.count(`SELECT COUNT(*) FROM `+from, a.run.number(a.ID))
}
