package fakediscord

import (
	"slices"
	"time"
)

// Kinds of interaction.
const (
	commandUsed   = 2
	componentUsed = 3
	typing        = 4
	formSubmitted = 5
)

// Kinds of callback.
const (
	replyNow     = 4
	replyLater   = 5
	updateLater  = 6
	updateNow    = 7
	suggestions  = 8
	openForm     = 9
	ackWindow    = 3 * time.Second
	tokenExpires = 15 * time.Minute
)

// Interaction is something that a member did, and what the bot made of it.
type Interaction struct {
	Token string

	id       string
	kind     int
	member   Member
	source   *Message // the one with the button
	at       time.Time
	answered chan struct{}

	callback  int
	ack       time.Duration
	original  *Message
	messages  []*Message
	form      Form
	choices   []Choice
	followUps int
}

// Answer is what a member sees after an interaction.
type Answer struct {
	Message            // the first of Messages
	Messages []Message // new ones, or the one that was updated
	InPlace  bool
	Deferred bool
	Ack      time.Duration
	Form     Form
	Choices  []Choice
}

// Await gives the answer, or false if none has come within the time.
func (i *Interaction) Await(timeout time.Duration) (Answer, bool) {
	select {
	case <-i.answered:
		return i.snapshot(), true
	case <-time.After(timeout):
		return i.snapshot(), false
	}
}

// Answer waits for the first thing that the bot says.
func (i *Interaction) Answer() Answer { return i.AnswerOf(0) }

// AnswerOf waits until the bot has said at least n messages.
func (i *Interaction) AnswerOf(n int) Answer {
	i.member.Channel.server.Await("an answer", func() bool {
		select {
		case <-i.answered:
			return len(i.snapshot().Messages) >= n
		default:
			return false
		}
	})
	return i.snapshot()
}

// Forget lets go of an interaction that is over, so that a long run does not slow down with all its past ones.
func (i *Interaction) Forget() {
	s := i.member.Channel.server
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.interactions, i.Token)
}

func (i *Interaction) snapshot() Answer {
	i.member.Channel.server.mu.Lock()
	defer i.member.Channel.server.mu.Unlock()
	answer := Answer{Deferred: i.callback == replyLater || i.callback == updateLater, Ack: i.ack, Form: i.form, Choices: i.choices}
	for _, message := range i.messages {
		answer.Messages = append(answer.Messages, *message)
	}
	if len(i.messages) > 0 {
		answer.Message, answer.InPlace = answer.Messages[0], i.messages[0] == i.source
	}
	return answer
}

// show records that the member now sees message, or a form or choices if it is nil.
func (i *Interaction) show(message *Message) {
	if message != nil && !slices.Contains(i.messages, message) {
		i.messages = append(i.messages, message)
	}
	select {
	case <-i.answered:
	default:
		close(i.answered)
	}
}
