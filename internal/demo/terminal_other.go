//go:build !windows

package demo

import (
	"os"

	"golang.org/x/term"
)

func takesEscapeCodes(out *os.File) bool {
	return term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb"
}
