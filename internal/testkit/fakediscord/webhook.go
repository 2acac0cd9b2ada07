package fakediscord

import (
	"net/http"
	"slices"
	"time"
)

func (s *Server) withWebhook(handle func(*request, *Interaction) reply) func(*request) reply {
	return func(r *request) reply {
		i := s.interactions[r.PathValue("webhook_token")]
		switch {
		case i == nil || i.original == nil || r.PathValue("webhook_id") != ApplicationID:
			return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		case time.Since(i.at) > tokenExpires:
			return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		}
		return handle(r, i)
	}
}

func (s *Server) editOriginal(r *request, i *Interaction) reply {
	if _, err := r.apply(r.body, i.original); err != nil {
		return s.invalid(r, err)
	}
	i.show(i.original)
	return ok(i.original.json())
}

func (s *Server) followUp(r *request, i *Interaction) reply {
	if i.original.loading {
		return s.editOriginal(r, i) // it fills the placeholder, whatever its own flags say
	}
	if i.followUps == 5 && i.member.Channel.onlyFromAccounts() {
		return refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	}
	message, err := i.post(r, r.body)
	if err != nil {
		return s.invalid(r, err)
	}
	i.followUps++
	i.show(message)
	return ok(message.json())
}

func (s *Server) deleteOriginal(_ *request, i *Interaction) reply {
	i.member.Channel.remove(i.original)
	i.messages = slices.DeleteFunc(i.messages, func(m *Message) bool { return m == i.original })
	return reply{status: http.StatusNoContent}
}
