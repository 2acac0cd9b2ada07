package solve

import (
	"context"
	"regexp"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/internal/game"
	"mazebot/maze/paste"
)

var (
	mention     = regexp.MustCompile(`<@[!&]?\d+> ?`)
	asksForHelp = regexp.MustCompile(`(?i)^\PL*(?:help|ayuda|ajuda|aide|hilfe|帮助)\PL*$`)
	taggedBlock = regexp.MustCompile("(?i)```maze[ \t]*\r?\n")
)

// mentions answers ordinary messages. They have no route, so it applies their limit itself.
type mentions struct {
	Feature
	solves  *limit.Allowance
	notices *limit.Allowance // that a member is over the limit, which the whole channel sees
}

// onMessage answers a direct message, a mention or a block tagged maze, whatever it holds.
// Any other code block is answered only if paste.Unasked finds a maze in it.
func (f mentions) onMessage(ctx context.Context, m *discord.Received) (discord.Response, error) {
	text := mention.ReplaceAllString(m.Text(), "")
	isForBot, isTagged := m.GuildID == 0 || m.Mentions(f.Self), taggedBlock.MatchString(text)
	var unasked []intake.Found
	if !isForBot && !isTagged {
		if unasked = mazesInCode(ctx, text); len(unasked) == 0 {
			return discord.Silence(), nil
		}
	}
	lang, err := f.Languages.OfServer(ctx, game.GuildID(m.GuildID), m.Lang)
	if err != nil {
		return discord.Response{}, err
	}
	m.Lang = lang // for whatever the router has to add
	who := asker{lang: lang, guild: game.GuildID(m.GuildID), user: game.UserID(m.Author.ID)}
	if refusal := f.solves.Take(who.lang, who.user); refusal != "" {
		if f.notices.Take(who.lang, who.user) != "" {
			return discord.Silence(), nil
		}
		return discord.Tell(refusal), nil
	}
	switch {
	case isForBot:
		return f.answerMention(ctx, who, *m, text)
	case isTagged:
		return f.answerPaste(ctx, who, intake.Paste{Text: text})
	}
	return f.Limits.Admission.Run(who.user, func(job *limit.Job) (discord.Response, error) { return f.answerEach(ctx, job, who, unasked) })
}

// mazesInCode returns the whole mazes in a message that has a code block.
func mazesInCode(ctx context.Context, text string) (found []intake.Found) {
	if strings.Count(text, "```") < 2 {
		return nil
	}
	for read := range paste.Unasked(ctx, text) {
		if found = append(found, intake.Found{Reading: read}); len(found) > intake.MaxMazes {
			break
		}
	}
	return found
}

// answerMention answers a message that is meant for the bot. text is what it says besides mentions.
func (f mentions) answerMention(ctx context.Context, who asker, m discord.Received, text string) (discord.Response, error) {
	p := intake.Paste{Text: text, Files: m.Files()}
	repliesToMember := m.RepliesTo != nil && !m.RepliesTo.Author.Bot
	switch {
	case m.GuildID != 0 && m.Blank():
		return discord.Say(discord.Text(who.lang.Say("solve.text-withheld", "Bot", f.Self))), nil
	case len(p.Files) > 0: // the maze is there, whatever the text says
	case repliesToMember && intake.HoldsNoMaze(ctx, text):
		if m.GuildID != 0 && m.RepliesTo.Blank() {
			return discord.Say(discord.Text(who.lang.Say("solve.original-withheld"))), nil
		}
		p = intake.Paste{Text: m.RepliesTo.Text(), Files: m.RepliesTo.Files()}
	case asksForHelp.MatchString(text):
		return discord.Say(f.Help(who.lang, m.GuildID, discord.WithBot)), nil
	}
	return f.answerPaste(ctx, who, p)
}
