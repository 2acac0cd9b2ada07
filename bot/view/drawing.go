package view

import (
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/maze"
	"mazebot/render"
)

const (
	// maxElements is how many emoji and line breaks go in one text. Clients silently cut one at about 198.
	maxElements = 180
	// phoneCols is the widest emoji board that surely does not wrap on a phone.
	phoneCols = 10
	// maxInlinePath leaves room in a message's 2,000 characters for the words around a path.
	maxInlinePath  = 1700
	maxDescription = 4096
)

func fitsEmoji(m maze.Maze) bool { return m.Rows()*(m.Cols()+1)-1 <= maxElements }

func fitsPhone(m maze.Maze) bool { return fitsEmoji(m) && m.Cols() <= phoneCols }

// addBoard adds a card with the board: in emoji where they fit, and as a picture where they may not fit a phone.
func addBoard(message *discord.Message, card discord.Embed, scene render.Scene) {
	if fitsEmoji(scene.Maze) {
		card.Description = render.Emoji(scene)
	}
	if fitsPhone(scene.Maze) {
		message.Embeds = append(message.Embeds, card)
		return
	}
	addPicture(message, card, scene)
}

func addPicture(message *discord.Message, card discord.Embed, scenes ...render.Scene) {
	data, err := render.PNG(scenes...)
	if err != nil {
		panic(err) // it encodes valid scenes into memory
	}
	card.Image = "maze.png"
	message.Files = append(message.Files, discord.File{Name: card.Image, AltText: altText(scenes...), Data: data})
	message.Embeds = append(message.Embeds, card)
}

func altText(scenes ...render.Scene) string {
	m := scenes[0].Maze
	text := fmt.Sprintf("A maze of %s and %s. The ball starts at %s, and the %s is at %s.",
		count(m.Rows(), "row"), count(m.Cols(), "column"), place(m.Ball()), goal(m), place(m.Hole()))
	for _, scene := range scenes {
		if run := m.Replay(scene.Path); run.Moves > 0 {
			text += fmt.Sprintf(" %sIt rolls %s, and ends at %s.",
				onlyIf(scene.Caption != "", scene.Caption+": "), inWords(scene.Path[:run.Moves]), place(run.End))
		} else if scene.Reach != nil {
			text += " The cells that it can reach are marked."
		}
	}
	return text
}

func place(c maze.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row, c.Col) }

func goal(m maze.Maze) string {
	if m.Rule() == maze.Stop {
		return "goal"
	}
	return "hole"
}

// inWords spells out the start of a path, for those who listen.
func inWords(path maze.Path) string {
	const most = 30
	var words []string
	for i := range min(len(path), most) {
		words = append(words, path.Move(i).String())
	}
	return strings.Join(words, ", ") + onlyIf(len(path) > most, " and "+count(len(path)-most, "more move"))
}

// arrows shows a path's moves: as emoji while a client draws them all, then as plain arrows while a card holds them.
func arrows(path maze.Path) string {
	switch {
	case len(path) <= maxElements:
		return render.Arrows(path)
	case len(path) <= maxDescription:
		return strings.NewReplacer("d", "↓", "l", "←", "r", "→", "u", "↑").Replace(string(path))
	}
	return ""
}

// RuleNote says that a maze is under the stop rule, or nothing.
func RuleNote(m maze.Maze) string {
	return onlyIf(m.Rule() == maze.Stop, "Rule: stop (the ball must come to rest on the goal)")
}
