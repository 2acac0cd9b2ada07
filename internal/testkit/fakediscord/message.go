package fakediscord

import (
	"slices"
	"strings"
	"time"
)

// Message is a message as its readers see it at one moment.
type Message struct {
	ID      string
	At      time.Time
	Content string
	Embeds  []Embed
	Buttons []Button
	Menus   []Menu
	Files   []File
	Private bool
	Pings   []string // the mentions that notified somebody
	Edits   int
	ReplyTo string

	authorID string
	wire     object // fields beyond the usual ones, for a member's message
	channel  *Channel
	live     *Message // the one that edits change
	loading  bool
}

// Embed is a card.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

// File is an attachment.
type File struct {
	Name, AltText string
	Data          []byte
	id            string
}

// Text is everything written in the message, with links to commands as a reader sees them: /setup daily.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.Title, embed.Description, embed.Footer.Text)
	}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
	return commandLink.ReplaceAllString(text, "/$1")
}

// Button finds a button by its label or its emoji.
func (m Message) Button(name string) (Button, bool) {
	for _, button := range m.Buttons {
		if button.Label == name || button.Emoji != nil && button.Emoji.Name == name {
			return button, true
		}
	}
	return Button{}, false
}

// Now gives the message after any edits since.
func (m Message) Now() Message {
	m.channel.server.mu.Lock()
	defer m.channel.server.mu.Unlock()
	return *m.live
}

func newMessage(authorID string) *Message {
	message := &Message{authorID: authorID}
	message.live = message
	return message
}

func (m *Message) json() object {
	data := object{
		"id": m.ID, "channel_id": m.channel.ID, "type": 0, "author": botUser, "content": m.Content,
		"timestamp": m.At.Format(time.RFC3339Nano), "embeds": append([]Embed{}, m.Embeds...),
	}
	rows := []object{}
	for _, menu := range m.Menus {
		rows = append(rows, object{"type": rowComponent, "components": []Menu{menu}})
	}
	for buttons := range slices.Chunk(m.Buttons, 5) {
		rows = append(rows, object{"type": rowComponent, "components": buttons})
	}
	data["components"] = rows
	if m.Private {
		data["flags"] = ephemeral
	}
	attachments := []object{}
	for _, file := range m.Files {
		attachments = append(attachments, m.channel.server.attachment(file))
	}
	data["attachments"] = attachments
	for key, value := range m.wire {
		data[key] = value
	}
	return data
}
