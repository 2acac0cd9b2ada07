// Mazebot is a Discord bot, and a command-line tool, for rolling-ball mazes.
package main

import (
	"os"

	"mazebot/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
