package view

import (
	"errors"
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/maze/paste"
	"mazebot/render"
	"mazebot/solver"
)

// example is LeetCode's first.
const example = "maze = [[0,0,0,0,0],[1,1,0,0,1],[0,0,0,0,0],[0,1,0,0,1],[0,1,0,0,0]], ball = [4,3], hole = [0,1]"

// The names of the fields on forms.
const (
	MazeField     = "maze"
	FileField     = "file"
	AnswerField   = "answer"
	RouteField    = "route"
	TitleField    = "title"
	DurationField = "duration"
)

// mazeFields ask for a maze, as text or in a file.
func mazeFields() []discord.Field {
	return []discord.Field{
		{Name: MazeField, Label: "Maze", Long: true, Optional: true, Placeholder: "B..#\n.#.H\n....\nor paste it as LeetCode shows it"},
		{Name: FileField, Label: "Or a text file", Description: "For a maze that is too long for the box.", Upload: true, Optional: true},
	}
}

// SolveForm asks for a maze. It carries the command's options.
func SolveForm(rule string, private bool) discord.Form {
	return discord.Form{ID: routeID(SolveRoute, rule, private), Title: "Solve a maze", Fields: mazeFields()}
}

// BestScene is the picture of an answer: the route or, when there is none, where the ball can get to.
func BestScene(m maze.Maze, best solver.Solution) render.Scene {
	if !best.Possible() {
		return render.Scene{Maze: m, Reach: solver.Reach(m)}
	}
	return render.Scene{Maze: m, Path: best.Path}
}

// Summary gives an answer's figures, or says why there are none.
func Summary(m maze.Maze, best solver.Solution, separator string) string {
	switch {
	case !best.Possible() && m.Rule() == maze.Stop:
		return "the ball can reach the marked cells, but never comes to rest on the goal"
	case !best.Possible():
		return "the ball can reach only the marked cells"
	}
	return count(best.Distance, "cell") + separator + count(len(best.Path), "move") + onlyIf(best.Path == "", separator+"the ball starts on the "+goal(m))
}

// maxInlinePath leaves room in a message's 2,000 characters for the words around a path.
const maxInlinePath = 1700

// pathString gives an answer as code to copy. One of more than room letters comes whole in a file.
func pathString(best solver.Solution, room int) (string, []discord.File) {
	switch path := best.String(); {
	case path == "":
		return "`\"\"`", nil
	case len(path) > room:
		return "The path is in path.txt", []discord.File{{Name: "path.txt", AltText: "The path string", Data: []byte(path)}}
	default:
		return "`" + path + "`", nil
	}
}

var plainArrows = strings.NewReplacer("d", "↓", "l", "←", "r", "→", "u", "↑")

// Solved is the answer to a maze. Where nothing settled the rule, it adds the answer under the other one if that differs.
func Solved(read paste.Reading, display game.Display) discord.Message {
	m := read.Maze
	best := solver.Solve(m)
	returns, note := Returns(m, best), RuleNote(m)
	if !read.Settled() {
		note = OtherRule(best, solver.Solve(m.WithRule(maze.Stop)))
	}
	path, files := pathString(best, maxInlinePath-len(returns)-len(note))
	p := page{
		display: display, above: lines(returns, dotted(path, Summary(m, best, " · ")), note),
		scene: BestScene(m, best), files: files,
	}
	if best.Path != "" {
		p.buttons = [][]discord.Button{{Replay{Maze: m}.button("Watch")}}
	}
	if display != game.TextDisplay && p.writtenBoard() == "" && files == nil {
		// Without an emoji board, the moves are shown as arrows: emoji if there is room, or else plain ones.
		for _, arrows := range []string{render.Arrows(best.Path), plainArrows.Replace(string(best.Path))} {
			if p.hasRoomFor(arrows) {
				p.below = arrows
				break
			}
		}
	}
	return p.message()
}

// Numbered says which of several mazes a reply is for, and after the last whether more were left out.
func Numbered(message discord.Message, position, total int, more bool) discord.Message {
	message.Content = lines(
		onlyIf(total > 1, fmt.Sprintf("**Maze %d**", position)),
		message.Content,
		onlyIf(more && position == total, fmt.Sprintf("There were more mazes, but I answer only the first %d at once. Send the rest again.", total)))
	return message
}

// Unreadable names what is wrong with a paste.
func Unreadable(cause error) discord.Message {
	if errors.Is(cause, paste.ErrNoMaze) {
		return discord.Message{Private: true, Content: "I found no maze there. Write one as LeetCode does:\n```\n" + example +
			"\n```\nor draw it, with `#` for a wall, `.` for floor, `B` for the ball and `H` for the hole. " + discord.Link("help") + " has more."}
	}
	return because("I can't read that maze", cause)
}

// Causes of Unreadable that lie outside the text.
var (
	ErrNotText       = errors.New("only text is read, not pictures or recordings, so paste the maze or attach a text file")
	ErrNotDownloaded = errors.New("the attachment could not be downloaded, so please send it again")
	ErrSeveralMazes  = errors.New("there is more than one, and this takes a single maze")
)
