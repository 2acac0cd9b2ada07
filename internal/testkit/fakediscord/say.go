package fakediscord

import (
	"maps"
	"regexp"
	"strings"
)

// Kinds of message.
const (
	pinNotice    = 6
	replyMessage = 19
)

var roleMention = regexp.MustCompile(`<@&(\d+)>`)

// Say sends a message.
func (m Member) Say(content string, files ...File) Message { return m.SayWith(content, nil, files...) }

// ReplyTo sends a message in reply to another.
func (m Member) ReplyTo(to Message, content string, files ...File) Message {
	return m.SayWith(content, object{"type": replyMessage, "referenced_message": to.asSeenByBot()}, files...)
}

// Pin makes the notice that Discord writes in a member's name when they pin a message.
func (m Member) Pin() Message { return m.SayWith("", object{"type": pinNotice}) }

// SayWith sends a message with further fields of Discord's message object, such as message_snapshots.
func (m Member) SayWith(content string, fields map[string]any, files ...File) Message {
	s := m.Channel.server
	s.mu.Lock()
	defer s.unlock()
	roles := []string{}
	for _, match := range roleMention.FindAllStringSubmatch(content, -1) {
		roles = append(roles, match[1])
	}
	message := newMessage(m.ID)
	message.Content, message.wire = content, object{"author": m.user(), "mention_roles": roles}
	maps.Copy(message.wire, fields)
	for _, file := range files {
		message.Files = append(message.Files, s.host(file))
	}
	m.Channel.add(message)
	if strings.Contains(content, "<@"+BotID+">") {
		m.Channel.botOutside = false
	}
	if !m.Channel.botAbsent() && !m.Channel.botOutside {
		s.dispatch(m.Channel.guildID(), "MESSAGE_CREATE", message.asSeenByBot())
	}
	return *message
}

// asSeenByBot gives the message without what Discord withholds from a bot that lacks the Message Content intent.
func (m *Message) asSeenByBot() object {
	data := m.json()
	if m.channel.guild == nil {
		return data
	}
	data["guild_id"] = m.channel.guild.ID
	if !m.channel.server.options.MessageContent && m.authorID != BotID && !strings.Contains(m.Content, "<@"+BotID+">") {
		data["content"], data["attachments"], data["components"], data["embeds"] = "", []object{}, []object{}, []object{}
		delete(data, "message_snapshots")
	}
	return data
}
