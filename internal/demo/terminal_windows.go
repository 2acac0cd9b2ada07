package demo

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapeCodes switches them on, as a Windows console starts without.
func takesEscapeCodes(out *os.File) bool {
	console := windows.Handle(out.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return false
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
