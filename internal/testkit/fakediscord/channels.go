package fakediscord

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// nonceMemory stands for Discord's "few minutes".
const nonceMemory = 3 * time.Minute

func (s *Server) inChannel(handle func(*request, *Channel) reply) func(*request) reply {
	return func(r *request) reply {
		channel, found := s.channels[r.PathValue("channel_id")]
		if !found {
			return refuse(http.StatusNotFound, 10003, "Unknown Channel")
		}
		if channel.botAbsent() || channel.botOutside || channel.botMay&ViewChannel == 0 {
			return refuse(http.StatusForbidden, 50001, "Missing Access")
		}
		return handle(r, channel)
	}
}

func (s *Server) getChannel(_ *request, channel *Channel) reply {
	data, overwrites := channel.json(), []object{}
	for id, o := range channel.overwrites {
		overwrites = append(overwrites, object{"id": id, "type": 1, "allow": decimal(o.allow), "deny": decimal(o.deny)})
	}
	data["permission_overwrites"] = overwrites
	return ok(data)
}

func (s *Server) listMessages(r *request, channel *Channel) reply {
	limit, before := cmp.Or(number(r.URL.Query().Get("limit")), 50), number(r.URL.Query().Get("before"))
	if limit > 100 {
		return s.invalid(r, fmt.Errorf("a limit of %d", limit))
	}
	page := []object{}
	for _, message := range slices.Backward(channel.messages) {
		if len(page) == int(limit) || channel.botMay&ReadMessageHistory == 0 {
			break
		}
		if before == 0 || number(message.ID) < before {
			page = append(page, message.json())
		}
	}
	return ok(page)
}

func (s *Server) createMessage(r *request, channel *Channel) reply {
	message := newMessage(BotID)
	body, err := r.apply(r.body, message)
	if err != nil {
		return s.invalid(r, err)
	}
	need := SendMessages
	if channel.parent != nil {
		need = SendInThreads
	}
	if message.Content == "" && len(message.Embeds) > 0 {
		need |= EmbedLinks
	}
	channel.dropEmbeds(message)
	if len(message.Files) > 0 {
		need |= AttachFiles
	}
	switch {
	case body.Flags&ephemeral != 0:
		return s.invalid(r, fmt.Errorf("only an interaction's answer can be ephemeral"))
	case channel.botMay&need != need:
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	case channel.locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked")
	case body.Reference != nil && channel.isNotice(body.Reference.MessageID):
		return s.invalid(r, fmt.Errorf("cannot reply to a system message"))
	case body.Reference != nil && channel.botMay&ReadMessageHistory == 0:
		return refuse(http.StatusBadRequest, 160002, "Cannot reply without permission to read message history")
	}
	if earlier := s.nonces[body.Nonce]; body.EnforceNonce && earlier != nil && time.Since(earlier.At) < nonceMemory {
		return ok(earlier.json())
	}
	if body.Reference != nil {
		message.ReplyTo = body.Reference.MessageID
	}
	channel.archived = false
	channel.add(message)
	s.nonces[body.Nonce] = message
	return ok(message.json())
}

// dropEmbeds removes what the bot may not embed. Discord does so without an error.
func (c *Channel) dropEmbeds(message *Message) {
	if c.botMay&EmbedLinks == 0 {
		message.Embeds = nil
	}
}

func (c *Channel) isNotice(messageID string) bool {
	message := c.find(messageID)
	return message != nil && message.wire["type"] == pinNotice
}

func (s *Server) changeMessage(r *request, channel *Channel) reply {
	message := channel.find(r.PathValue("message_id"))
	if message == nil {
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	switch {
	case message.authorID != BotID:
		return refuse(http.StatusForbidden, 50005, "Cannot edit a message authored by another user")
	case channel.archived:
		return refuse(http.StatusBadRequest, 50083, "Thread is archived")
	case r.Method == http.MethodDelete:
		channel.remove(message)
		return reply{status: http.StatusNoContent}
	}
	if _, err := r.apply(r.body, message); err != nil {
		return s.invalid(r, err)
	}
	channel.dropEmbeds(message)
	return ok(message.json())
}

// apply changes message as data says, unless Discord would refuse that.
func (r *request) apply(data []byte, message *Message) (messageBody, error) {
	var body messageBody
	if err := decodeStrictly(data, &body); err != nil {
		return body, err
	}
	changed, err := body.applyTo(*message, r.uploads)
	if err != nil {
		return body, err
	}
	if message.ID == "" || message.loading {
		changed.Pings = body.pings(changed.Content)
	} else {
		changed.Edits++
	}
	*message = changed
	return body, nil
}
