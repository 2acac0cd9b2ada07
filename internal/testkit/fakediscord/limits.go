package fakediscord

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const ephemeral = 64

// messageBody is a message as the bot sends it. A nil field is one that an edit keeps.
type messageBody struct {
	Content     *string  `json:"content"`
	Embeds      *[]Embed `json:"embeds"`
	Components  *[]row   `json:"components"`
	Attachments *[]struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	} `json:"attachments"`
	AllowedMentions *struct {
		Parse       []string `json:"parse"`
		Roles       []string `json:"roles"`
		Users       []string `json:"users"`
		RepliedUser bool     `json:"replied_user"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`
	Reference    *struct {
		MessageID       string `json:"message_id"`
		FailIfNotExists bool   `json:"fail_if_not_exists"`
	} `json:"message_reference"`
}

// problems gathers broken limits.
type problems []error

func (p *problems) unless(holds bool, format string, args ...any) {
	if !holds {
		*p = append(*p, fmt.Errorf(format, args...))
	}
}

func (p *problems) length(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	p.unless(n >= least && n <= most, "%s has %d characters, not %d to %d", what, n, least, most)
	return n
}

// applyTo gives old with the body's changes, or why Discord would refuse them.
func (b messageBody) applyTo(old Message, uploads map[string]File) (Message, error) {
	var p problems
	m := old
	if b.Content != nil {
		m.Content = strings.TrimSpace(*b.Content)
	}
	if b.Embeds != nil {
		m.Embeds = *b.Embeds
	}
	if b.Components != nil {
		m.Buttons, m.Menus = p.readRows(*b.Components)
	}
	if b.Attachments == nil {
		for _, upload := range uploads {
			m.Files = append(slices.Clone(m.Files), upload) // an edit appends unless it lists what remains
		}
	} else {
		m.Files = nil
		p.unless(len(*b.Attachments) == len(uploads), "%d attachments for %d files", len(*b.Attachments), len(uploads))
		for _, attachment := range *b.Attachments {
			upload, found := uploads[attachment.ID]
			p.unless(found && upload.Name == attachment.Filename, "attachment %s has no file", attachment.ID)
			upload.AltText = attachment.Description
			m.Files = append(m.Files, upload)
		}
	}
	p.length("the nonce", b.Nonce, 0, 25)
	p.checkTexts(m)
	p.checkFiles(m.Files)
	m.loading = false
	return m, errors.Join(p...)
}

func (p *problems) checkTexts(m Message) {
	p.unless(m.Content != "" || len(m.Embeds)+len(m.Files)+len(m.Buttons)+len(m.Menus) > 0, "the message is empty")
	p.length("the content", m.Content, 0, 2000)
	p.checkShown(m.Content)
	p.unless(len(m.Embeds) <= 10, "more than 10 embeds")
	total := 0
	for _, embed := range m.Embeds {
		size := p.length("a title", embed.Title, 0, 256) + p.length("a description", embed.Description, 0, 4096) +
			p.length("a footer", embed.Footer.Text, 0, 2048)
		total += size
		p.unless(size > 0 || embed.Image.URL != "", "an embed is empty")
		p.checkShown(embed.Description)
		p.unless(embed.Image.URL == "" || slices.ContainsFunc(m.Files, func(f File) bool { return "attachment://"+f.Name == embed.Image.URL }),
			"%s is not attached", embed.Image.URL)
	}
	p.unless(total <= 6000, "the embeds have %d characters", total)
}

func (p *problems) checkFiles(files []File) {
	total := 0
	for _, file := range files {
		total += len(file.Data)
		p.unless(len(file.Data) <= 10<<20, "%s is over 10 MiB", file.Name)
		p.length("alt text", file.AltText, 0, 1024)
	}
	p.unless(len(files) <= 10 && total <= 25<<20, "%d files of %d bytes", len(files), total)
}

var mention = regexp.MustCompile(`@everyone|@here|<@([!&]?)(\d+)>`)

// pings lists the mentions in content that notify somebody. Escaping does not stop one; only allowed_mentions does.
func (b messageBody) pings(content string) []string {
	var pings []string
	allowed := b.AllowedMentions
	for _, match := range mention.FindAllStringSubmatch(content, -1) {
		kind := "users"
		if match[2] == "" {
			kind = "everyone"
		} else if match[1] == "&" {
			kind = "roles"
		}
		if allowed == nil || allowed.Parse == nil || slices.Contains(allowed.Parse, kind) ||
			slices.Contains(allowed.Roles, match[2]) || slices.Contains(allowed.Users, match[2]) {
			pings = append(pings, match[0])
		}
	}
	if b.Reference != nil && (allowed == nil || allowed.RepliedUser) {
		pings = append(pings, "the author replied to")
	}
	return pings
}
