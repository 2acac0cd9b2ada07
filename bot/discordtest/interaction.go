package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// Kinds of interaction.
const (
	commandUsed   = 2
	buttonPressed = 3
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

	callback int
	ack      time.Duration
	original *Message
	messages []*Message
	form     Form
	choices  []Choice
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

// Form is a dialog that the bot opened.
type Form struct {
	ID    string `json:"custom_id"`
	Title string `json:"title"`
	Rows  []struct {
		Kind   int `json:"type"`
		Inputs []struct {
			Kind        int    `json:"type"`
			ID          string `json:"custom_id"`
			Label       string `json:"label"`
			Style       int    `json:"style"`
			Placeholder string `json:"placeholder"`
			Value       string `json:"value"`
			Required    bool   `json:"required"`
			MaxLength   int    `json:"max_length"`
		} `json:"components"`
	} `json:"components"`

	source *Message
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

func (s *Server) callback(r *request) reply {
	i := s.interactions[r.PathValue("interaction_token")]
	switch {
	case i != nil && i.callback != 0:
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case i == nil || i.id != r.PathValue("interaction_id") || time.Since(i.at) > ackWindow:
		return refuse(http.StatusNotFound, 10062, "Unknown interaction")
	}
	var body struct {
		Kind int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := decodeStrictly(r.body, &body); err != nil {
		return s.invalid(r, err)
	}
	if err := i.take(r, body.Kind, body.Data); err != nil {
		return s.invalid(r, err)
	}
	i.callback, i.ack = body.Kind, time.Since(i.at)
	return reply{status: http.StatusNoContent}
}

func (i *Interaction) take(r *request, kind int, data []byte) (err error) {
	switch {
	case kind == suggestions && i.kind == typing:
		var body struct {
			Choices []Choice `json:"choices"`
		}
		p := problems{decodeStrictly(data, &body)}
		p.unless(body.Choices != nil, "choices are missing")
		p.checkChoices(body.Choices)
		i.choices, err = body.Choices, errors.Join(p...)
	case i.kind == typing:
		return fmt.Errorf("callback %d answers autocomplete", kind)
	case kind == replyNow:
		i.original, err = i.post(r, data)
	case kind == replyLater:
		var body messageBody
		if data != nil {
			err = decodeStrictly(data, &body)
		}
		i.original = newMessage(BotID)
		i.original.Private, i.original.loading = body.Flags&ephemeral != 0, true
		i.member.Channel.add(i.original)
		return err
	case kind == updateLater && i.source != nil:
		i.original = i.source
		return nil
	case kind == updateNow && i.source != nil:
		i.original = i.source
		_, err = r.apply(data, i.source)
	case kind == openForm && i.kind != formSubmitted:
		i.form.source = i.source
		if err = decodeStrictly(data, &i.form); err == nil {
			err = i.form.check()
		}
	default:
		return fmt.Errorf("callback %d cannot answer this interaction of type %d", kind, i.kind)
	}
	if err == nil {
		i.show(i.original)
	}
	return err
}

func (i *Interaction) post(r *request, data []byte) (*Message, error) {
	message := newMessage(BotID)
	body, err := r.apply(data, message)
	if err != nil {
		return nil, err
	}
	message.Private = body.Flags&ephemeral != 0
	i.member.Channel.add(message)
	return message, nil
}

func (f Form) check() error {
	var p problems
	p.length("a form's custom_id", f.ID, 1, 100)
	p.length("a form's title", f.Title, 1, 45)
	p.unless(len(f.Rows) >= 1 && len(f.Rows) <= 5, "a form has %d rows", len(f.Rows))
	for _, row := range f.Rows {
		p.unless(len(row.Inputs) == 1, "a form's row has %d inputs", len(row.Inputs))
		for _, input := range row.Inputs {
			p.unless(input.Kind == 4 && (input.Style == 1 || input.Style == 2) && input.MaxLength <= 4000, "input %s is invalid", input.ID)
			p.length("an input's label", input.Label, 1, 45)
			p.length("a placeholder", input.Placeholder, 0, 100)
			p.length("an input's value", input.Value, 0, 4000)
		}
	}
	return errors.Join(p...)
}
