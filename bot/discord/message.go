package discord

// Message is something for the bot to say. It pings nobody, unless PingRole is set.
type Message struct {
	Content  string
	Embeds   []Embed
	Buttons  [][]Button // by row
	Files    []File
	PingRole ID
	Private  bool // seen only by the member who asked, where Discord allows that
}

// Embed is a card under a message's content.
type Embed struct {
	Title, Description, Footer string
	Image                      string // the name of one of the message's files
	Color                      int
}

// ButtonStyle is the colour of a button.
type ButtonStyle int

// The styles.
const (
	Grey ButtonStyle = iota
	Blue
	Green
	Red
)

// Button sends its ID back when pressed. The ID is a route's name, then arguments, parted by colons.
type Button struct {
	ID, Label, Emoji string
	Style            ButtonStyle
	Disabled         bool
}

// File is an upload.
type File struct {
	Name, AltText string
	Data          []byte
}
