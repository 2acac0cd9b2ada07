package demo

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// terminal reads lines with editing, history and completion.
type terminal struct {
	in, out *os.File
	editor  *term.Terminal
	ended   bool
}

// newTerminal reports false unless both in and out are a terminal that takes escape codes.
func newTerminal(in io.Reader, out io.Writer, complete func(line string) completion) (*terminal, bool) {
	inFile, inIsFile := in.(*os.File)
	outFile, outIsFile := out.(*os.File)
	if !inIsFile || !outIsFile || !term.IsTerminal(int(inFile.Fd())) || !takesEscapeCodes(outFile) {
		return nil, false
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&pasteJoiner{keys: bufio.NewReader(in)}, out}, "")
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		before := line[:cursor]
		ways := complete(before)
		extended := ways.extend(before)
		if len(ways.endings) > 1 && len(extended) == len(before) {
			fmt.Fprintln(editor, printable(strings.Join(ways.endings, "   ")))
		}
		return extended + line[cursor:], len(extended), true
	}
	return &terminal{in: inFile, out: outFile, editor: editor}, true
}

// readLine has the terminal in raw mode only while it reads, so that Ctrl-C also stops a long wait.
func (t *terminal) readLine(ctx context.Context, prompt string) (line string, err error) {
	if t.ended {
		return "", io.EOF
	}
	usual, err := term.MakeRaw(int(t.in.Fd()))
	if err != nil {
		return "", fmt.Errorf("setting up the terminal: %w", err)
	}
	t.editor.SetBracketedPasteMode(true)
	defer func() {
		t.editor.SetBracketedPasteMode(false)
		err = errors.Join(err, term.Restore(int(t.in.Fd()), usual))
		if t.ended = err != nil; t.ended {
			fmt.Fprintln(t.out)
		}
	}()
	if width, height, err := term.GetSize(int(t.out.Fd())); err == nil && width > 0 {
		if err := t.editor.SetSize(width, height); err != nil {
			return "", err
		}
	}
	t.editor.SetPrompt(prompt)
	line, err = interruptibly(ctx, t.editor.ReadLine)
	if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
		return "", err
	}
	return strings.TrimRight(strings.ReplaceAll(line, pastedBreak, "\n"), "\n"), nil
}

// pastedBreak stands for a line break within a paste while the line is edited.
const pastedBreak = "␤"

// pasteJoiner keeps a paste on one line of the editor, so that, as in Discord, it is sent whole and only on Enter.
type pasteJoiner struct {
	keys    *bufio.Reader
	recent  string // the last few bytes
	pasting bool
	ready   []byte
}

func (p *pasteJoiner) Read(into []byte) (int, error) {
	const pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	for len(p.ready) == 0 || len(p.ready) < len(into) && p.keys.Buffered() > 0 {
		key, err := p.keys.ReadByte()
		if err != nil {
			return 0, err
		}
		p.recent = p.recent[max(0, len(p.recent)+1-len(pasteStart)):] + string([]byte{key})
		p.pasting = p.recent == pasteStart || p.pasting && p.recent != pasteEnd
		switch {
		case !p.pasting || key != '\r' && key != '\n':
			p.ready = append(p.ready, key)
		case !strings.HasSuffix(p.recent, "\r\n"):
			p.ready = append(p.ready, pastedBreak...)
		}
	}
	n := copy(into, p.ready)
	p.ready = p.ready[n:]
	return n, nil
}
