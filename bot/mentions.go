package bot

import (
	"context"
	"regexp"
	"strings"

	"mazebot/bot/discord"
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
		src := source{text: text, files: m.Files()}
		if asksForHelp.MatchString(text) && len(src.files) == 0 && (m.RepliesTo == nil || m.RepliesTo.Author.Bot) {
			if refusal, allowed := s.allowance.spend(who.user); !allowed {
				return discord.Say(refusal), nil
			}
			return discord.Say(s.help.message(m.GuildID, discord.WithBot)), nil
		}
		if m.RepliesTo != nil && !m.RepliesTo.Author.Bot && len(src.files) == 0 && holdsNoMaze(ctx, text) {
			src = source{text: m.RepliesTo.Text(), files: m.RepliesTo.Files()}
		}
		replies, err := s.answer(ctx, who, src)
		return discord.Say(replies...), err
	case taggedBlock.MatchString(text):
		replies, err := s.answer(ctx, who, source{text: text})
		return discord.Say(replies...), err
	case strings.Count(text, "```") < 2:
		return discord.Silence(), nil
	}
	var whole []reading
	for read := range paste.Unasked(ctx, text) {
		if whole = append(whole, reading{maze: read.Maze, basis: read.Basis}); len(whole) > maxMazes {
			break
		}
	}
	if len(whole) == 0 {
		return discord.Silence(), nil
	}
	if refusal, allowed := s.allowance.spend(who.user); !allowed {
		return discord.Say(refusal), nil
	}
	replies, err := s.answerEach(ctx, who, whole)
	return discord.Say(replies...), err
}
