package fakediscord

import (
	"errors"
	"net/http"
)

// AddThread starts a thread in the channel, as a member would.
func (c *Channel) AddThread() *Channel {
	c.server.mu.Lock()
	defer c.server.unlock()
	return c.addThread(c.server.newID(), "thread")
}

// AddPrivateThread starts a thread that the bot can use only once it has been mentioned there.
func (c *Channel) AddPrivateThread() *Channel {
	c.server.mu.Lock()
	defer c.server.unlock()
	thread := c.addThread(c.server.newID(), "thread")
	thread.kind, thread.botOutside = privateThread, true
	return thread
}

func (c *Channel) addThread(id, name string) *Channel {
	thread := &Channel{ID: id, Name: name, server: c.server, guild: c.guild, parent: c, kind: ThreadChannel, botMay: c.botMay}
	c.server.channels[id] = thread
	return thread
}

// Archive archives a thread: its messages cannot be edited or deleted until a new one opens it again.
func (c *Channel) Archive() {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.archived = true
}

// Lock archives a thread so that the bot cannot open it again.
func (c *Channel) Lock() {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.archived, c.locked = true, true
}

// Thread gives the thread that was started on the message, or nil.
func (m Message) Thread() *Channel {
	m.channel.server.mu.Lock()
	defer m.channel.server.mu.Unlock()
	return m.channel.server.channels[m.ID]
}

func (s *Server) startThread(r *request, channel *Channel) reply {
	var body struct {
		Name        string `json:"name"`
		MinutesOpen int    `json:"auto_archive_duration"`
	}
	p := problems{decodeStrictly(r.body, &body)}
	p.length("a thread's name", body.Name, 1, 100)
	if err := errors.Join(p...); err != nil {
		return s.invalid(r, err)
	}
	message := channel.find(r.PathValue("message_id"))
	switch {
	case channel.kind != TextChannel && channel.kind != AnnouncementChannel:
		return refuse(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	case channel.botMay&CreatePublicThreads == 0:
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	case message == nil:
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	case s.channels[message.ID] != nil:
		return refuse(http.StatusBadRequest, 160004, "A thread has already been created for this message")
	}
	return reply{http.StatusCreated, channel.addThread(message.ID, body.Name).json()}
}
