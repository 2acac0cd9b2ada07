package bot

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// A cost is an upper estimate of the bytes that some work allocates, which also tells how long it takes.
const (
	textByteCost = 512 // to read the most awkward text, which allocates 200 but is slow for that
	cellCost     = 64  // to solve a maze under both rules, judge an answer, and write the board out
	// lightCost takes in any one maze of LeetCode's size, and the animation of most playable boards.
	lightCost = 32 << 20
)

func readingCost(textBytes int64) int64 { return textBytes * textByteCost }

// solvingCost covers solving m and drawing so many pictures of it.
func solvingCost(m maze.Maze, pictures int) int64 {
	return int64(m.Rows()*m.Cols())*cellCost + int64(pictures)*render.PNGCost(render.Scene{Maze: m})
}

const (
	// The jobs that one member may have in a lane. Heavy ones wait long, each in a handler that presses need too.
	lightJobsAMember = 32
	heavyJobsAMember = 8
	// The bytes of a lane's replies that may be on their way to Discord.
	lightReplyBytes = 8 << 20
	heavyReplyBytes = 12 << 20
	// longestWait is how long a job waits for its lane, before the member is told that the bot is busy.
	longestWait = time.Minute
)

// admission bounds the memory and the processors that go to reading, solving and drawing what members send.
// Light work has a lane of its own, so that it never waits for heavy work.
type admission struct{ light, heavy *lane }

// newAdmission runs one heavy job at a time on any host, as the largest takes a third of the bot's memory.
func newAdmission(processors int) *admission {
	lightAtOnce := min(max(processors-1, 1), 2)
	return &admission{
		light: newLane(lightAtOnce, lightJobsAMember, lightReplyBytes),
		heavy: newLane(1, heavyJobsAMember, heavyReplyBytes),
	}
}

// lane is where jobs of like cost wait. A job takes its member's turn, then a worker, then room for its reply.
// It gives the worker back once it has that room, and the rest when the reply has been delivered.
type lane struct {
	turns      *turns
	workers    *semaphore.Weighted
	replies    *semaphore.Weighted
	replyBytes int64 // the size of replies
}

func newLane(atOnce, jobsAMember int, replyBytes int64) *lane {
	return &lane{
		turns: newTurns(jobsAMember), workers: semaphore.NewWeighted(int64(atOnce)),
		replies: semaphore.NewWeighted(replyBytes), replyBytes: replyBytes,
	}
}

// job is the work for one response. It calls admit before each step, since only reading a paste shows what solving it costs.
type job struct {
	admission *admission
	user      game.UserID
	lane      *lane // where it has a turn and a worker, or nil
	endTurn   func()
}

// run does the work as a job of the member's. The response counts against its lane until it has been delivered.
func (a *admission) run(ctx context.Context, user game.UserID, work func(*job) (discord.Response, error)) (discord.Response, error) {
	j := &job{admission: a, user: user}
	defer j.leave()
	response, err := work(j)
	if err != nil || j.lane == nil {
		return response, err
	}
	l, endTurn := j.lane, j.endTurn
	size := min(int64(sizeOf(response.Messages...)), l.replyBytes)
	if err := l.replies.Acquire(ctx, size); err != nil {
		return discord.Response{}, fmt.Errorf("waiting for room for the reply: %w", err)
	}
	j.endTurn = func() {} // the turn now ends with the delivery
	return response.Then(func(context.Context, error) {
		l.replies.Release(size)
		endTurn()
	}), nil
}

// admit waits until the job may take a step of that cost. A job that has become heavy stays so.
func (j *job) admit(ctx context.Context, cost int64) error {
	l := j.admission.light
	if cost > lightCost || j.lane == j.admission.heavy {
		l = j.admission.heavy
	}
	if j.lane == l {
		return nil
	}
	j.leave()
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	endTurn, err := l.turns.take(ctx, j.user)
	if err != nil {
		return fmt.Errorf("waiting for the member's turn: %w", err)
	}
	if err := l.workers.Acquire(ctx, 1); err != nil {
		endTurn()
		return fmt.Errorf("waiting for a worker: %w", err)
	}
	j.lane, j.endTurn = l, endTurn
	return nil
}

func (j *job) leave() {
	if j.lane != nil {
		j.lane.workers.Release(1)
		j.endTurn()
		j.lane = nil
	}
}

// sizeOf is the bytes that messages keep in memory.
func sizeOf(messages ...discord.Message) int {
	size := 0
	for _, message := range messages {
		size += len(message.Content)
		for _, file := range message.Files {
			size += cap(file.Data) + len(file.AltText)
		}
	}
	return size
}
