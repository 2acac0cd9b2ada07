package view

import (
	"slices"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/render"
)

// phoneCols is the widest emoji board that surely does not wrap on a phone.
const phoneCols = 10

// page is a message with one board between its words. It is all content and plain attachments,
// because a channel or a member can switch embeds off.
type page struct {
	display game.Display // emoji if empty
	above   string
	scene   render.Scene
	below   string
	files   []discord.File // besides the board
	buttons [][]discord.Button
}

// message lays the page out. The board is written between the words if the whole text then fits.
// Otherwise it is attached: as a picture or, for the text display, as a text file.
func (p page) message() discord.Message {
	board := p.writtenBoard()
	message := discord.Message{Content: lines(p.above, board, p.below), Files: p.files, Buttons: p.buttons}
	switch {
	case p.display == game.TextDisplay && board == "":
		message.Files = slices.Concat([]discord.File{textFile(p.scene)}, p.files)
	case p.display != game.TextDisplay && (board == "" || p.scene.Maze.Cols() > phoneCols):
		message.Files = slices.Concat([]discord.File{picture("maze.png", p.scene)}, p.files)
	}
	return message
}

// hasRoomFor reports whether the page can take more lines, without its board having to give way to an attachment.
func (p page) hasRoomFor(more string) bool {
	return fits(lines(p.above, p.writtenBoard(), p.below, more))
}

// writtenBoard is the board as it stands in the text, or "" if it has to be attached.
func (p page) writtenBoard() string {
	var board string
	switch m := p.scene.Maze; {
	case p.display == game.TextDisplay && m.Rows()*m.Cols() <= mostCellsInWords:
		board = render.Words(p.scene)
	case p.display != game.TextDisplay && p.display != game.PictureDisplay && m.Rows()*m.Cols() <= discord.MaxElements:
		board = render.Emoji(p.scene)
	}
	return onlyIf(fits(lines(p.above, board, p.below)), board)
}

// laterLines stands for what may be added to a finished message, as Numbered does.
var laterLines = strings.Repeat(" ", 150)

// fits reports whether clients show text whole, as a message's content.
func fits(text string) bool { return discord.Fits(text + laterLines) }
