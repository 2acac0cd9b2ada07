package fakediscord

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"mime"
	"path"
	"strconv"
	"strings"
	"time"
)

// Slash uses a command, such as "solve" or "setup daily". Permissions hide no command, as admins can override that.
func (m Member) Slash(name string, opts Opts) *Interaction {
	return m.interact(commandUsed, nil, func(s *Server) (object, error) { return s.commandData(m, name, opts, "") })
}

// Type asks for completions of what has been typed into an option.
func (m Member) Type(name, option, typed string) *Interaction {
	return m.interact(typing, nil, func(s *Server) (object, error) { return s.commandData(m, name, Opts{option: typed}, option) })
}

// UseOn uses a message command.
func (m Member) UseOn(name string, target Message) *Interaction {
	return m.interact(commandUsed, nil, func(s *Server) (object, error) {
		if c, _ := named(s.commands, name); c.Kind != messageCommand {
			return nil, fmt.Errorf("%q is not registered", name)
		}
		resolved := object{"messages": object{target.ID: target.json()}}
		return object{"id": "1", "name": name, "type": messageCommand, "target_id": target.ID, "resolved": resolved}, nil
	})
}

// Press presses a button as it stood in this view of its message, however outdated that is.
func (m Member) Press(message Message, name string) *Interaction {
	return m.interact(buttonPressed, message.live, func(*Server) (object, error) {
		button, found := message.Button(name)
		if !found || button.Disabled {
			return nil, fmt.Errorf("no button %q can be pressed on:\n%s", name, message.Text())
		}
		return object{"custom_id": button.ID, "component_type": 2}, nil
	})
}

// Submit sends a form. A field that values leaves out keeps what the bot put there.
func (m Member) Submit(form Form, values map[string]string) *Interaction {
	return m.interact(formSubmitted, form.source, func(*Server) (object, error) {
		var p problems
		p.unless(form.ID != "", "no form was opened")
		var rows []object
		for _, row := range form.Rows {
			input := row.Inputs[0]
			value := cmp.Or(values[input.ID], input.Value)
			p.unless(value != "" || !input.Required, "%s is required", input.ID)
			p.length(input.ID, value, 0, cmp.Or(input.MaxLength, 4000))
			rows = append(rows, object{"type": 1, "components": []object{{"type": 4, "custom_id": input.ID, "value": value}}})
		}
		return object{"custom_id": form.ID, "components": rows}, errors.Join(p...)
	})
}

func (m Member) interact(kind int, source *Message, build func(*Server) (object, error)) *Interaction {
	s := m.Channel.server
	s.mu.Lock()
	data, err := build(s)
	if err != nil {
		s.unlock()
		s.options.Fail("%v", err)
	}
	defer s.unlock()
	i := &Interaction{id: s.newID(), kind: kind, member: m, source: source, at: time.Now(), answered: make(chan struct{})}
	i.Token = "interaction-secret-" + i.id
	s.interactions[i.Token] = i
	event := object{
		"id": i.id, "application_id": ApplicationID, "type": kind, "token": i.Token, "version": 1, "data": data, "locale": "en-GB",
		"channel_id": m.Channel.ID, "channel": object{"id": m.Channel.ID, "type": m.Channel.kind}, "app_permissions": decimal(m.Channel.botMay),
	}
	if m.Channel.guildID == "" {
		event["user"] = m.user()
	} else {
		event["guild_id"] = m.Channel.guildID
		event["member"] = object{
			"user": m.user(), "nick": nil, "roles": append([]string{}, m.Roles...),
			"permissions": decimal(m.Permissions), "communication_disabled_until": nil,
		}
	}
	if source != nil {
		event["message"] = source.json()
	}
	s.dispatch(m.Channel.guildID, "INTERACTION_CREATE", event)
	return i
}

// Say sends a message.
func (m Member) Say(content string, files ...File) Message { return m.SayWith(content, nil, files...) }

// SayWith sends a message with further fields of Discord's message object, such as message_snapshots.
func (m Member) SayWith(content string, fields map[string]any, files ...File) Message {
	s := m.Channel.server
	s.mu.Lock()
	defer s.unlock()
	message := newMessage(m.ID)
	message.Content, message.wire = content, object{"author": m.user()}
	maps.Copy(message.wire, fields)
	for _, file := range files {
		message.Files = append(message.Files, s.host(file))
	}
	m.Channel.add(message)
	event := message.json()
	if m.Channel.guildID != "" {
		event["guild_id"] = m.Channel.guildID
		if !s.options.MessageContent && !strings.Contains(content, "<@"+BotID+">") {
			event["content"], event["attachments"], event["components"] = "", []object{}, []object{}
			delete(event, "message_snapshots")
		}
	}
	s.dispatch(m.Channel.guildID, "MESSAGE_CREATE", event)
	return *message
}

func (s *Server) host(file File) File {
	file.id = s.newID()
	s.downloads[file.id] = file.Data
	return file
}

func (s *Server) attachment(file File) object {
	id := cmp.Or(file.id, "1")
	data := object{"id": id, "filename": file.Name, "size": len(file.Data), "url": s.URL + "/attachments/" + id + "/" + file.Name + "?hm=signature"}
	if kind := mime.TypeByExtension(path.Ext(file.Name)); kind != "" {
		data["content_type"] = kind
	}
	return data
}

func decimal(n uint64) string { return strconv.FormatUint(n, 10) }
