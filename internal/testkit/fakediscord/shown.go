package fakediscord

import (
	"regexp"
	"strings"
)

// This file holds what the API accepts, but clients show badly.

// maxElements is about where clients cut a text.
const maxElements = 198

var (
	// element matches what a client's parser makes a node of. Code comes first, as nothing inside it is parsed.
	element = regexp.MustCompile("(?s:```.+?```)|`[^`]+`" + `|\\[[:punct:]]|<(?:[@#/]|t:)[^<>]+>|https://\S+|\n|(?m:^(?:#+|-#|-|>) )` +
		`|[^\n]\x{FE0F}|[\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{1F000}-\x{1FAFF}]|(\*+|__|~~|\|\|)`)
	emojiArrow  = regexp.MustCompile(`[⬅⬆⬇➡↔↕]\x{FE0F}?`)
	commandLink = regexp.MustCompile(`</([^<>:\\]+):(\d+)>`)
)

// Elements counts the emoji, line breaks, escapes, tags and formatted spans of a text.
func Elements(text string) int {
	halves := 0
	for _, match := range element.FindAllStringSubmatch(text, -1) {
		if halves++; match[1] == "" {
			halves++ // it is not just one end of a span
		}
	}
	return halves / 2
}

func (p *problems) checkShown(text string) {
	elements := Elements(text)
	p.unless(elements <= maxElements, "clients would cut a text of %d elements", elements)
	for _, arrow := range emojiArrow.FindAllString(text, -1) {
		p.unless(strings.HasSuffix(arrow, "\uFE0F"), "%s lacks U+FE0F, so Android draws it as a letter", arrow)
	}
}

// Links lists the registered commands, such as "setup daily", that a reader can tap in the message.
func (m Message) Links() []string {
	m.channel.server.mu.Lock()
	defer m.channel.server.mu.Unlock()
	var links []string
	for _, match := range commandLink.FindAllStringSubmatch(m.Content, -1) {
		top, sub, _ := strings.Cut(match[1], " ")
		c, _ := named(m.channel.server.commands, top)
		_, hasSub := named(c.Options, sub)
		needsSub := len(c.Options) > 0 && c.Options[0].Kind == subcommand
		if c.ID == match[2] && needsSub == hasSub && needsSub == (sub != "") {
			links = append(links, match[1])
		}
	}
	return links
}
