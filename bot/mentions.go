package bot

import (
	"context"
	"regexp"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/maze/paste"
)

var (
	mention     = regexp.MustCompile(`<@[!&]?\d+> ?`)
	asksForHelp = regexp.MustCompile(`(?i)^\W*help\W*$`)
	taggedBlock = regexp.MustCompile("(?i)```maze[ \t]*\r?\n")
)

// onMessage answers a direct message, a mention or a block tagged maze whatever it holds.
// Any other code block is answered only if paste.Unasked finds a maze in it.
func (s *solving) onMessage(ctx context.Context, m discord.Received) (discord.Response, error) {
	who := asker{game.GuildID(m.GuildID), game.UserID(m.Author.ID)}
	text := mention.ReplaceAllString(m.Text(), "")
	switch {
	case m.GuildID == 0 || m.Mentions(s.self):
		return s.forMessage(who, func(j *job) (discord.Response, error) { return s.answerMention(ctx, j, who, m, text) })
	case taggedBlock.MatchString(text):
		return s.forMessage(who, func(j *job) (discord.Response, error) { return s.answer(ctx, j, who, source{text: text}) })
	case strings.Count(text, "```") < 2:
		return discord.Silence(), nil
	}
	var whole []reading
	for read := range paste.Unasked(ctx, text) {
		if whole = append(whole, reading{Reading: read}); len(whole) > maxMazes {
			break
		}
	}
	if len(whole) == 0 {
		return discord.Silence(), nil
	}
	return s.forMessage(who, func(j *job) (discord.Response, error) { return s.answerEach(ctx, j, who, whole) })
}

// forMessage runs the job of a message. Everyone sees a refusal here, so a member over their limit gets only one a minute.
func (s *solving) forMessage(who asker, work func(*job) (discord.Response, error)) (discord.Response, error) {
	refusal, allowed := s.allowance.spend(who.user)
	if allowed {
		return s.admission.run(who.user, work)
	}
	if _, first := s.notices.spend(who.user); first {
		return discord.Say(refusal), nil
	}
	return discord.Silence(), nil
}

// answerMention answers a message that is meant for the bot. text is what it says besides mentions.
func (s *solving) answerMention(ctx context.Context, j *job, who asker, m discord.Received, text string) (discord.Response, error) {
	src := source{text: text, files: m.Files()}
	repliesToMember := m.RepliesTo != nil && !m.RepliesTo.Author.Bot
	switch {
	case m.GuildID != 0 && m.Blank():
		return discord.Say(view.TextWithheld(s.self)), nil
	case len(src.files) > 0: // the maze is there, whatever the text says
	case repliesToMember && holdsNoMaze(ctx, text):
		if m.GuildID != 0 && m.RepliesTo.Blank() {
			return discord.Say(view.OriginalWithheld()), nil
		}
		src = source{text: m.RepliesTo.Text(), files: m.RepliesTo.Files()}
	case asksForHelp.MatchString(text):
		return discord.Say(s.help.message(m.GuildID, discord.WithBot)), nil
	}
	return s.answer(ctx, j, who, src)
}
