package discord

import (
	"bytes"
	"mime"
	"path"

	"github.com/bwmarrin/discordgo"
)

// Message is something for the bot to say. It pings nobody, unless PingRole is set.
type Message struct {
	Content  string
	Embeds   []Embed
	Buttons  [][]Button // by row
	Files    []File
	PingRole ID
	Private  bool // seen only by the member who asked, where Discord allows that
}

// Embed is a card under a message's content.
type Embed struct {
	Title, Description, Footer string
	Image                      string // the name of one of the message's files
	Color                      int
}

// ButtonStyle is the colour of a button.
type ButtonStyle int

// The styles.
const (
	Grey ButtonStyle = iota
	Blue
	Green
	Red
)

// Button sends its ID back when pressed. The ID is a route's name, then arguments, parted by colons.
type Button struct {
	ID, Label, Emoji string
	Style            ButtonStyle
	Disabled         bool
}

// File is an upload.
type File struct {
	Name, AltText string
	Data          []byte
}

// messageBody stands in for discordgo's types, which lack the nonce and alt text.
// Every list is always sent: an edit keeps what it omits, and no allowed_mentions allows every ping.
type messageBody struct {
	Content         string                           `json:"content"`
	Embeds          []discordgo.MessageEmbed         `json:"embeds"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []attachmentBody                 `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
	Reference       *referenceBody                   `json:"message_reference,omitempty"`
}

type attachmentBody struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type referenceBody struct {
	MessageID       ID   `json:"message_id"`
	FailIfNotExists bool `json:"fail_if_not_exists"`
}

func (m Message) body() messageBody {
	body := messageBody{
		Content:         m.Content,
		Embeds:          []discordgo.MessageEmbed{},
		Components:      []discordgo.ActionsRow{},
		Attachments:     []attachmentBody{},
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	if m.PingRole != 0 {
		body.AllowedMentions.Roles = []string{m.PingRole.String()}
	}
	for _, embed := range m.Embeds {
		body.Embeds = append(body.Embeds, embed.body())
	}
	for _, buttons := range m.Buttons {
		var row discordgo.ActionsRow
		for _, button := range buttons {
			row.Components = append(row.Components, button.body())
		}
		body.Components = append(body.Components, row)
	}
	for i, file := range m.Files {
		body.Attachments = append(body.Attachments, attachmentBody{ID(i), file.Name, file.AltText})
	}
	return body
}

// answerBody is body for a new answer to an interaction, the only kind of message that can be private.
func (m Message) answerBody() messageBody {
	body := m.body()
	body.Flags = privacyFlags(m.Private)
	return body
}

func privacyFlags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func (e Embed) body() discordgo.MessageEmbed {
	body := discordgo.MessageEmbed{Title: e.Title, Description: e.Description, Color: e.Color}
	if e.Footer != "" {
		body.Footer = &discordgo.MessageEmbedFooter{Text: e.Footer}
	}
	if e.Image != "" {
		body.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + e.Image}
	}
	return body
}

func (b Button) body() discordgo.Button {
	styles := [...]discordgo.ButtonStyle{
		Grey: discordgo.SecondaryButton, Blue: discordgo.PrimaryButton,
		Green: discordgo.SuccessButton, Red: discordgo.DangerButton,
	}
	body := discordgo.Button{CustomID: b.ID, Label: b.Label, Style: styles[b.Style], Disabled: b.Disabled}
	if b.Emoji != "" {
		body.Emoji = &discordgo.ComponentEmoji{Name: b.Emoji}
	}
	return body
}

func uploads(files []File) []*discordgo.File {
	var parts []*discordgo.File
	for _, file := range files {
		parts = append(parts, &discordgo.File{
			Name:        file.Name,
			ContentType: mime.TypeByExtension(path.Ext(file.Name)),
			Reader:      bytes.NewReader(file.Data),
		})
	}
	return parts
}
