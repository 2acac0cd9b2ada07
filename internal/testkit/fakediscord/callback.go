package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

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
		i.original.Private, i.original.loading = body.Flags&ephemeral != 0 || i.member.forcedPrivate(), true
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
			err = errors.Join(i.form.check(), i.member.Channel.server.checkFormID(i.form))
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
	message.Private = body.Flags&ephemeral != 0 || i.member.forcedPrivate()
	i.member.Channel.add(message)
	return message, nil
}
