package demo

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxEntry is more than any paste that the bot reads, so that it is the bot that refuses a large one.
const maxEntry = 16 << 20

var errEntryTooLong = fmt.Errorf("the demo reads at most %d MiB at once", maxEntry>>20)

// input is where lines come from. It gives io.EOF at the end, and ctx's error as soon as ctx ends.
type input interface {
	readLine(ctx context.Context, prompt string) (string, error)
}

// readEntry reads a line, and more lines for as long as a code block is open.
func readEntry(ctx context.Context, in input, name string) (string, error) {
	line, err := in.readLine(ctx, printable(name)+"> ")
	if err != nil {
		return "", err
	}
	lines, size := []string{line}, len(line)
	for fences := strings.Count(line, fence); fences%2 == 1; fences += strings.Count(line, fence) {
		line, err = in.readLine(ctx, "...> ")
		if errors.Is(err, io.EOF) {
			break // what was typed is answered, and the next read ends the demo
		}
		if err != nil {
			return "", err
		}
		if lines, size = append(lines, line), size+len(line)+1; size > maxEntry {
			return "", errEntryTooLong
		}
	}
	return strings.Join(lines, "\n"), nil
}

// interruptibly stops waiting for read once ctx ends. A read of standard input cannot be cancelled, so it is left behind.
func interruptibly(ctx context.Context, read func() (string, error)) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// pipedInput reads a file or a pipe. It prints each line after its prompt, so that the output is a whole transcript.
type pipedInput struct {
	lines *bufio.Scanner
	echo  io.Writer
}

func newPipedInput(in io.Reader, echo io.Writer) pipedInput {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxEntry)
	return pipedInput{lines: lines, echo: echo}
}

func (p pipedInput) readLine(ctx context.Context, prompt string) (string, error) {
	line, err := interruptibly(ctx, p.scan)
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintln(p.echo, strings.TrimRight(prompt+printable(line), " "))
	return line, err
}

func (p pipedInput) scan() (string, error) {
	switch {
	case p.lines.Scan():
		return strings.TrimPrefix(p.lines.Text(), "\uFEFF"), nil // Windows starts a file with a byte order mark
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return "", errEntryTooLong
	}
	return "", cmp.Or(p.lines.Err(), io.EOF)
}
