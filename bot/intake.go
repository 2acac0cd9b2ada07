package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
)

// maxMazes is how many mazes of one paste are answered.
const maxMazes = 5

// source is where mazes may be found.
type source struct {
	text  string
	files []discord.Attachment
	rule  string // overrides what the text implies, unless empty
}

var (
	mazeOption = discord.Option{Kind: discord.TextOption, Name: view.MazeField, Description: "The maze, as code or a drawing. Leave it out to get a form"}
	fileOption = discord.Option{Kind: discord.FileOption, Name: view.FileField, Description: "A text file with the maze"}
)

// sourceOf reads mazeOption and fileOption, or the form that stands in for them.
func sourceOf(r *discord.Request) (src source, given bool) {
	src.text = r.Text(mazeOption.Name)
	if file, attached := r.File(fileOption.Name); attached {
		src.files = []discord.Attachment{file}
	}
	return src, src.text != "" || src.files != nil
}

// reading is one maze of a paste, or why it could not be read.
type reading struct {
	paste.Reading
	err error
}

func isWhole(r reading) bool { return r.err == nil }

type downloader interface {
	Download(context.Context, discord.Attachment) (io.ReadCloser, error)
}

// intake turns pastes into mazes.
type intake struct {
	downloader downloader
	log        *slog.Logger
}

// read gives the first mazes of a paste: at least one reading, and one more than maxMazes if there are that many.
// What is wrong with the paste is in the readings. The error is for a job that could not be done.
func (in intake) read(ctx context.Context, j *job, src source) ([]reading, error) {
	files := slices.DeleteFunc(slices.Clone(src.files), discord.Attachment.IsMedia)
	size := int64(len(src.text))
	for _, file := range files {
		size += file.Size
	}
	if size > paste.MaxText {
		return []reading{{err: paste.ErrTooLong}}, nil
	}
	// A small file is fetched before admission, so that a slow download holds up no other light job.
	cost := readingCost(size)
	isLarge := cost > lightCost
	if isLarge {
		if err := j.admit(ctx, cost); err != nil {
			return nil, err
		}
	}
	text, err := in.gather(ctx, src.text, files)
	if errors.Is(err, paste.ErrTooLong) {
		return []reading{{err: err}}, nil
	}
	if err != nil {
		in.log.Warn("an attachment could not be downloaded", "error", err)
		return []reading{{err: view.ErrNotDownloaded}}, nil
	}
	if !isLarge {
		if err := j.admit(ctx, cost); err != nil {
			return nil, err
		}
	}
	readings := readAll(ctx, text, src.rule)
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("reading a paste: %w", err)
	}
	if errors.Is(readings[0].err, paste.ErrNoMaze) && len(files) < len(src.files) {
		readings[0].err = view.ErrNotText
	}
	return readings, nil
}

// gather joins a message's text and its files, as the grid may be in one and the ball in another.
func (in intake) gather(ctx context.Context, text string, files []discord.Attachment) (string, error) {
	var parts []string
	for _, file := range files {
		content, err := in.download(ctx, file)
		if err != nil {
			return "", err
		}
		parts = append(parts, content)
	}
	switch {
	case strings.TrimSpace(text) == "":
	case parts != nil && holdsNoMaze(ctx, text):
		parts = append(parts, text) // last, so that a line named in an error is the file's own
	default:
		parts = slices.Insert(parts, 0, text)
	}
	return strings.Join(parts, "\n\n"), nil
}

func (in intake) download(ctx context.Context, file discord.Attachment) (string, error) {
	body, err := in.downloader.Download(ctx, file)
	if err != nil {
		return "", err
	}
	defer body.Close()
	return paste.ReadText(body)
}

func readAll(ctx context.Context, text, ruleName string) []reading {
	rule, notGiven := maze.ParseRule(ruleName)
	var readings []reading
	for read, err := range paste.Read(ctx, text) {
		if notGiven == nil {
			read = read.WithRule(rule)
		}
		if readings = append(readings, reading{read, err}); len(readings) > maxMazes {
			break
		}
	}
	return readings
}

func holdsNoMaze(ctx context.Context, text string) bool {
	return errors.Is(readAll(ctx, text, "")[0].err, paste.ErrNoMaze)
}

// single is the one maze of a paste.
func single(readings []reading) reading {
	if len(readings) > 1 && isWhole(readings[0]) {
		return reading{err: view.ErrSeveralMazes}
	}
	return readings[0]
}
