package bot

import (
	"context"
	"fmt"
	"time"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// A cost is an upper estimate of the bytes that some work allocates, which also tells how long it takes.
const (
	textByteCost = 512 // to read the most awkward text, which allocates less but is slow for that
	cellCost     = 64  // to solve a maze under both rules, judge an answer, and write the board out
	// lightCost takes in any one maze of LeetCode's size, and the animation of most playable boards.
	lightCost = 32 << 20
	// mediumCost takes in a maze of 1000×1000 once it has been read, and its animation.
	mediumCost = 128 << 20
)

func readingCost(textBytes int64) int64 { return textBytes * textByteCost }

// solvingCost covers solving m and drawing so many pictures of it.
func solvingCost(m maze.Maze, pictures int) int64 {
	return int64(m.Rows()*m.Cols())*cellCost + int64(pictures)*render.PNGCost(render.Scene{Maze: m})
}

const (
	// The jobs that one member may have in a lane. Heavier ones wait long, each in a handler that presses need too.
	lightJobsAMember = 32
	heavyJobsAMember = 8
	// No job of a lane starts while so many bytes of its replies are on their way to Discord.
	lightReplyBytes = 8 << 20
	heavyReplyBytes = 10 << 20
	// longestWait is how long a job waits for its lane, before the member is told that the bot is busy.
	longestWait = time.Minute
)

// admission bounds the memory and the processors that go to reading, solving and drawing what members send.
// Light work has workers of its own, so that it never waits for heavier work. Medium and heavy work share a worker,
// but not the room for their replies, so that a slow upload of huge mazes holds up only other huge mazes.
type admission struct {
	light, medium, heavy *lane
	usage                *usage
}

// newAdmission runs one heavier job at a time on any host, as the largest takes a third of the bot's memory.
func newAdmission(processors int, now func() time.Time) *admission {
	few, one := &workers{idle: min(max(processors-1, 1), 2)}, &workers{idle: 1}
	return &admission{
		light:  &lane{workers: few, turns: newTurns(lightJobsAMember), replyRoom: lightReplyBytes},
		medium: &lane{workers: one, turns: newTurns(heavyJobsAMember), replyRoom: heavyReplyBytes},
		heavy:  &lane{workers: one, turns: newTurns(heavyJobsAMember), replyRoom: heavyReplyBytes},
		usage:  &usage{now: now, byMember: map[game.UserID]int64{}},
	}
}

func (a *admission) laneFor(cost int64) *lane {
	switch {
	case cost <= lightCost:
		return a.light
	case cost <= mediumCost:
		return a.medium
	}
	return a.heavy
}

// lane is where jobs of like cost wait. A job takes its member's turn, and then a worker.
// It gives the worker back when its reply is ready, and the turn when that has been delivered.
type lane struct {
	turns     *turns
	workers   *workers
	replyRoom int // in bytes, and negative once overdrawn; the workers' lock guards it
}

// job is the work for one response. It calls admit before each step, since only reading a paste shows what solving it costs.
type job struct {
	admission *admission
	user      game.UserID
	costliest int64 // of its steps so far
	lane      *lane // where it has a turn and a worker, or nil
	endTurn   func()
}

// run does the work as a job of the member's. The response counts against its lane until it has been delivered.
func (a *admission) run(user game.UserID, work func(*job) (discord.Response, error)) (discord.Response, error) {
	j := &job{admission: a, user: user}
	defer j.leave()
	response, err := work(j)
	if err != nil || j.lane == nil {
		return response, err
	}
	l, endTurn, size := j.lane, j.endTurn, sizeOf(response.Messages...)
	l.workers.addRoom(l, -size)
	j.endTurn = func() {} // the turn now ends with the delivery
	return response.Then(func(context.Context, error) {
		l.workers.addRoom(l, size)
		endTurn()
	}), nil
}

// admit waits until the job may take a step of that cost. A job never moves to a lighter lane.
// If it has to wait too long, the error is a discord.ErrBusy.
func (j *job) admit(ctx context.Context, cost int64) error {
	j.costliest = max(j.costliest, cost)
	if l := j.admission.laneFor(j.costliest); l != j.lane {
		j.leave()
		if err := j.enter(ctx, l, cost); err != nil {
			return fmt.Errorf("%w: waiting for a worker: %w", discord.ErrBusy, err)
		}
	}
	j.admission.usage.add(j.user, cost)
	return nil
}

func (j *job) enter(ctx context.Context, l *lane, cost int64) error {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	endTurn, err := l.turns.take(ctx, j.user)
	if err != nil {
		return err
	}
	// The step's own cost counts too, or members who all arrive with huge jobs would have used nothing yet.
	if err := l.workers.take(ctx, l, j.admission.usage.of(j.user)+cost); err != nil {
		endTurn()
		return err
	}
	j.lane, j.endTurn = l, endTurn
	return nil
}

func (j *job) leave() {
	if j.lane != nil {
		j.lane.workers.release()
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
