package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/maze"
	"mazebot/maze/paste"
)

const (
	// maxMazes is how many mazes of one paste are answered.
	maxMazes = 5
	// largeText is the size from which a paste waits its turn for the processor.
	largeText = 64 << 10
)

// source is where mazes may be found.
type source struct {
	text  string
	files []discord.Attachment
	rule  string // overrides what the text implies, unless empty
}

var (
	mazeOption = discord.Option{Kind: discord.TextOption, Name: view.MazeField, Description: "The maze, as code or a drawing. Leave it out to get a form"}
	fileOption = discord.Option{Kind: discord.FileOption, Name: "file", Description: "A text file with the maze"}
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
	maze  maze.Maze
	basis paste.Basis // of its rule
	err   error
}

func isWhole(r reading) bool { return r.err == nil }

type downloader interface {
	Download(context.Context, discord.Attachment) (io.ReadCloser, error)
}

// intake turns pastes into mazes, without letting large ones take all the memory or every processor.
type intake struct {
	downloader downloader
	largeFiles queue // from download to answer
	processor  queue
}

func newIntake(d downloader, processors int) *intake {
	return &intake{downloader: d, largeFiles: newQueue(4, 28), processor: newQueue(max(1, processors-1), 32)}
}

// read hands use the first mazes of a paste: at least one reading, and one more than maxMazes if there are that many.
// For a large paste, use runs in its turn on the processor.
func (in *intake) read(ctx context.Context, src source, use func([]reading) error) error {
	files := slices.DeleteFunc(slices.Clone(src.files), isMedia)
	size := int64(len(src.text))
	for _, file := range files {
		size += file.Size
	}
	if size > paste.MaxText {
		return use([]reading{{err: paste.ErrTooLong}})
	}
	job := func() error {
		text, err := in.gather(ctx, src.text, files)
		if err != nil {
			return use([]reading{{err: err}})
		}
		parse := func() error {
			readings := readAll(ctx, text, src.rule)
			if err := ctx.Err(); err != nil {
				return fmt.Errorf("reading a paste: %w", err)
			}
			if errors.Is(readings[0].err, paste.ErrNoMaze) && len(files) < len(src.files) {
				readings[0].err = view.ErrNotText
			}
			return use(readings)
		}
		if len(text) > largeText {
			return in.processor.run(ctx, parse)
		}
		return parse()
	}
	if size > largeText {
		return in.largeFiles.run(ctx, job)
	}
	return job()
}

func isMedia(file discord.Attachment) bool {
	kind, _, _ := strings.Cut(file.ContentType, "/")
	return kind == "image" || kind == "video" || kind == "audio"
}

// gather joins a message's text and its files, as the grid may be in one and the ball in another.
func (in *intake) gather(ctx context.Context, text string, files []discord.Attachment) (string, error) {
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

func (in *intake) download(ctx context.Context, file discord.Attachment) (string, error) {
	body, err := in.downloader.Download(ctx, file)
	if err != nil {
		return "", view.ErrNotDownloaded
	}
	defer body.Close()
	text, err := paste.ReadText(body)
	if err != nil && !errors.Is(err, paste.ErrTooLong) {
		return "", view.ErrNotDownloaded
	}
	return text, err
}

func readAll(ctx context.Context, text, ruleName string) []reading {
	var readings []reading
	for read, err := range paste.Read(ctx, text) {
		if rule, unnamed := maze.ParseRule(ruleName); unnamed == nil {
			read = read.WithRule(rule)
		}
		if readings = append(readings, reading{read.Maze, read.Basis, err}); len(readings) > maxMazes {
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
