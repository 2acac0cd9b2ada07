package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

var (
	mention     = regexp.MustCompile(`<@!?\d+> ?`)
	taggedBlock = regexp.MustCompile("(?i)```maze[ \t]*\r?\n")
)

// onMessage answers a direct message, a mention or a block tagged maze whatever it holds, and any other code block only if it is a whole maze.
func (s *solving) onMessage(ctx context.Context, m discord.Received) ([]discord.Message, error) {
	who := asker{game.GuildID(m.GuildID), game.UserID(m.Author.ID)}
	text := mention.ReplaceAllString(m.Text(), "")
	switch {
	case m.GuildID == 0 || m.Mentions(s.self):
		src := source{text: text, files: m.Files()}
		if m.RepliesTo != nil && !m.RepliesTo.Author.Bot && len(src.files) == 0 && holdsNoMaze(text) {
			src = source{text: m.RepliesTo.Text(), files: m.RepliesTo.Files()}
		}
		return s.answer(ctx, who, src)
	case taggedBlock.MatchString(text):
		return s.answer(ctx, who, source{text: text})
	case strings.Count(text, "```") < 2:
		return nil, nil
	}
	whole := slices.DeleteFunc(readAll(text, ""), func(r reading) bool { return !isWhole(r) })
	if len(whole) == 0 {
		return nil, nil
	}
	if refusal, allowed := s.allowance.spend(who.user); !allowed {
		return []discord.Message{refusal}, nil
	}
	return s.answerEach(ctx, who, whole)
}
