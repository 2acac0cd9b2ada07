package view

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"mazebot/bot/discord"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// Replay is what a Watch button plays.
type Replay struct {
	Maze  maze.Maze
	Route maze.Path // a member's; empty for the best one
}

// Key names the maze, its rule and the route in a few characters.
func (r Replay) Key() string {
	sum := sha256.Sum256(append(r.Maze.Encode(), r.Route...))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// packedID is the id of a button that holds the whole replay, so that it works for ever with nothing stored.
func (r Replay) packedID() string {
	id := routeID(WatchRoute, base64.RawURLEncoding.EncodeToString(r.Maze.Encode()))
	if r.Route != "" {
		id = routeID(id, "", r.Route)
	}
	return id
}

// FitsButton reports whether a button can hold the replay, as it can up to about 22×22. If not, it holds the Key.
func (r Replay) FitsButton() bool { return len(r.packedID()) <= maxButtonID }

func (r Replay) button(label string) discord.Button {
	id := r.packedID()
	if len(id) > maxButtonID {
		id = routeID(WatchRoute, "", r.Key())
	}
	return discord.Button{ID: id, Label: label, Emoji: "▶\uFE0F"}
}

// UnpackReplay reads the arguments of a Watch button that holds its replay.
func UnpackReplay(packedMaze, route string) (replay Replay, valid bool) {
	data, err := base64.RawURLEncoding.DecodeString(packedMaze)
	if err != nil || strings.Trim(route, "dlru") != "" {
		return Replay{}, false
	}
	m, err := maze.Decode(data)
	return Replay{Maze: m, Route: maze.Path(route)}, err == nil
}

// Scene is what the replay shows.
func (r Replay) Scene() render.Scene {
	if r.Route == "" {
		return BestScene(r.Maze, solver.Solve(r.Maze))
	}
	return render.Scene{Maze: r.Maze, Path: r.Route, Caption: yourCaption}
}

// Animation shows the ball rolling the scene's route.
func Animation(scene render.Scene) (discord.Message, error) {
	data, err := render.GIF(scene)
	if err != nil {
		return discord.Message{}, fmt.Errorf("drawing the animation: %w", err)
	}
	run := scene.Maze.Replay(scene.Path)
	return discord.Message{
		Content: dotted(cmp.Or(scene.Caption, bestCaption), count(run.Distance, "cell"), count(run.Moves, "move")),
		Files:   []discord.File{{Name: "route.gif", AltText: altText(scene), Data: data}},
	}, nil
}

// MazeForgotten answers a Watch button whose maze has left the cache.
func MazeForgotten() discord.Message {
	return say("I no longer have that maze, as I keep large ones only for a while. Send it again, then press Watch on the new reply.")
}
