package view

import (
	"crypto/sha256"
	"encoding/base64"

	"mazebot/bot/discord"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/solver"
)

// Key names a maze and its rule in a few characters.
func Key(m maze.Maze) string { return keyOf(m.Encode()) }

func keyOf(encoded []byte) string {
	sum := sha256.Sum256(encoded)
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// watchButton holds the whole maze where that fits, up to about 22×22, so that it works for ever with nothing stored.
func watchButton(m maze.Maze, best solver.Solution) [][]discord.Button {
	if best.Path == "" {
		return nil
	}
	encoded := m.Encode()
	id := routeID(WatchRoute, base64.RawURLEncoding.EncodeToString(encoded))
	if len(id) > maxButtonID {
		id = routeID(WatchRoute, "", keyOf(encoded))
	}
	return [][]discord.Button{{{ID: id, Label: "Watch", Emoji: "▶\uFE0F"}}}
}

// Unpack reads the maze that a Watch button holds.
func Unpack(packed string) (maze.Maze, bool) {
	data, textErr := base64.RawURLEncoding.DecodeString(packed)
	m, err := maze.Decode(data)
	return m, textErr == nil && err == nil
}

// Animation shows the ball rolling the route.
func Animation(m maze.Maze, best solver.Solution) (discord.Message, error) {
	scene := BestScene(m, best)
	data, err := render.GIF(scene)
	return discord.Message{
		Content: Summary(m, best, " · "),
		Files:   []discord.File{{Name: "route.gif", AltText: altText(scene), Data: data}},
	}, err
}

// MazeForgotten answers a Watch button whose maze has left the cache.
func MazeForgotten() discord.Message {
	return say("I no longer have that maze, as I keep large ones only for a while. Send it again, then press Watch on the new reply.")
}
