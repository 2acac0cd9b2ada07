package bot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/store"
	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// releasedPost sends a puzzle's post as the first release did, with a board and a picture in embeds,
// and makes it the message that the database knows.
func (w *world) releasedPost(puzzle string) message {
	payload := must(json.Marshal(map[string]any{
		"content":          "Closes soon",
		"embeds":           []any{map[string]any{"description": "the old board", "image": map[string]any{"url": "attachment://maze.png"}}},
		"attachments":      []any{map[string]any{"id": "0", "filename": "maze.png", "description": "The maze"}},
		"allowed_mentions": map[string]any{"parse": []any{}},
		"components": []any{map[string]any{"type": 1, "components": []any{
			map[string]any{"type": 2, "style": 1, "label": "Play", "custom_id": "play:" + puzzle + ":opening"},
		}}},
	}))
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(0, form.WriteField("payload_json", string(payload)))
	must(io.WriteString(must(form.CreateFormFile("files[0]", "maze.png")), "a picture"))
	must(0, form.Close())
	request := must(http.NewRequest(http.MethodPost, w.URL+"/api/v10/channels/"+w.channel.ID+"/messages", &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	request.Header.Set("Authorization", "Bot "+fakediscord.Token)
	response, err := w.RoundTrip(request)
	must(0, err)
	must(0, response.Body.Close())

	posts := w.channel.Posts()
	post := posts[len(posts)-1]
	if len(post.Embeds) != 1 || len(post.Files) != 1 {
		w.t.Fatalf("the old post has %d embeds and %d files", len(post.Embeds), len(post.Files))
	}
	w.execute(fmt.Sprintf(`UPDATE posts SET message_id = %s WHERE puzzle_id = %s`, post.ID, puzzle))
	return post
}

func TestReleasedPostsAreEditedClosedAndDeleted(t *testing.T) {
	inReleasedWorld(t, func(w *world, _ member) {
		w.channel.Allow(fakediscord.Ordinary | fakediscord.EmbedLinks)
		daily, challenge := w.releasedPost(releasedDaily2), w.releasedPost(releasedChallenge)
		w.channel.Allow(fakediscord.Ordinary &^ fakediscord.EmbedLinks)
		renewed := func(old message, want ...string) {
			w.t.Helper()
			post := old.Now()
			w.says(post, append(want, "🔴")...)
			if len(post.Embeds)+len(post.Files) > 0 {
				w.t.Errorf("%d embeds and %d files are left under:\n%s", len(post.Embeds), len(post.Files), post.Content)
			}
		}
		alan := w.guild.Join("Alan")
		board := w.whispers(alan.Press(daily, "Play"))
		testkit.Roll(alan, board, testkit.Best(board))
		w.pass(6 * time.Minute)
		renewed(daily, "Daily #2", "Closes")
		w.whispers(w.mod.Slash("challenge end", opts{"title": "Decoy"}), "results are up")
		renewed(challenge, "Decoy", "Closed")
		w.whispers(w.mod.Slash("challenge delete", opts{"title": "Decoy"}), "deleted, with its posts")
		w.posts(w.channel, 1)
		w.passUntil(6, 9)
		renewed(daily, "Daily #2", "Closed")
	})
}

func TestReleasedDaysStayExcusedOrNot(t *testing.T) {
	for name, c := range map[string]struct {
		change string
		want   bool
	}{
		"watched":         {`watched = TRUE`, false},
		"down at closing": {`watched = FALSE`, true},
		"20 hours":        {`posted_at = closes_at - 72000000`, false},
		"shorter":         {`posted_at = closes_at - 71999999`, true},
	} {
		for _, engine := range testkit.Engines {
			t.Run(name+" on "+engine, func(t *testing.T) {
				t.Parallel()
				address := releasedDatabase(t, "format1", engine)
				db := must(testkit.Connect(address))
				_, err := db.Exec(`UPDATE puzzles SET ` + c.change + ` WHERE id = ` + releasedDaily1)
				must(0, errors.Join(err, db.Close()))
				s := must(store.Open(t.Context(), address))
				days, err := s.Days(t.Context(), game.GuildID(must(strconv.ParseInt(releasedGuild, 10, 64))), 1)
				must(0, errors.Join(err, s.Close()))
				if days[0].Excused != c.want || days[1].Excused {
					t.Errorf("the closed day and the open one are %+v", days)
				}
			})
		}
	}
}
