package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"

	"mazebot/internal/testkit/fakediscord"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/paste"
)

// detailedSide is the largest board that is drawn in full detail, which makes it the costliest for its size.
const detailedSide = 114

// largestLightPaste is the most text that still waits in the same lane as everyone's small mazes.
const largestLightPaste = 64 << 10

// grid is a file with only walls. Each request names its own ball, so that no cache can help.
type grid struct {
	maze maze.Maze
	file fakediscord.File
}

func newGrid(m maze.Maze) grid {
	return grid{m, textFile(strings.NewReplacer("B", ".", "H", ".").Replace(drawing(m)))}
}

// pastes holds the costliest texts that are within the limits. Its methods are tricks.
type pastes struct {
	slow, slowButLight []fakediscord.File
	huge               []grid // the longest route, and the picture that compresses worst
	small              grid
	detailed           grid
	animated           []grid

	seed uint64
	made atomic.Uint64
}

func newPastes(seed uint64) *pastes {
	longest := newGrid(mazetest.Serpentine(maze.MaxSide))
	small := newGrid(mazetest.Serpentine(28))
	p := &pastes{
		small:    small,
		huge:     []grid{longest, newGrid(mazetest.CornerToCorner(rand.New(rand.NewPCG(seed, 0)), maze.MaxSide))},
		detailed: newGrid(mazetest.Serpentine(detailedSide)),
		animated: []grid{small, newGrid(mazetest.Serpentine(detailedSide)), newGrid(mazetest.Serpentine(502)), longest},
		seed:     seed,
	}
	for _, pattern := range []string{"0 1\n\n", "[0],", "(1,2)", "[0,0],", "[[[[0]]]]", "0 1\n", "ball = [0,0] ", "&lt;:x:"} {
		p.slow = append(p.slow, textFile(strings.Repeat(pattern, paste.MaxText/len(pattern))))
		p.slowButLight = append(p.slowButLight, textFile(strings.Repeat(pattern, largestLightPaste/len(pattern))))
	}
	return p
}

// random gives a new source for each request, as they are made from many goroutines.
func (p *pastes) random() *rand.Rand { return rand.New(rand.NewPCG(p.seed, p.made.Add(1))) }

// pieces places a ball so many times, each far from the hole. With the grid's file, each makes a maze.
func (g grid) pieces(rng *rand.Rand, mazes int) string {
	var lines []string
	for len(lines) < mazes {
		ball, hole := maze.Cell{Row: rng.IntN(g.maze.Rows() / 4), Col: rng.IntN(g.maze.Cols())}, g.maze.Hole()
		if g.maze.Open(ball) {
			lines = append(lines, fmt.Sprintf("ball = [%d,%d], hole = [%d,%d]", ball.Row, ball.Col, hole.Row, hole.Col))
		}
	}
	return strings.Join(lines, "\n")
}

// send uses a command on mazes in the grid. A refusal ends the run, as it would mean that the trick costs nothing.
func (p *pastes) send(a *abuser, command string, g grid, mazes int, opts fakediscord.Opts) fakediscord.Answer {
	opts["file"], opts["maze"] = g.file, g.pieces(p.random(), mazes)
	answer, served := a.slash(command, opts)
	if served && (len(answer.Files) == 0 || mazes > 1 && !strings.Contains(answer.Content, "Maze 1")) {
		a.run.fatal("/%s of %d mazes was answered with: %s", command, mazes, answer.Content)
	}
	return answer
}

func (p *pastes) slowToRead(a *abuser) {
	a.slash("solve", fakediscord.Opts{"file": oneOf(p.random(), p.slow)})
}

func (p *pastes) slowToReadButLight(a *abuser) {
	a.slash("solve", fakediscord.Opts{"file": oneOf(p.random(), p.slowButLight)})
}

func (p *pastes) fiveHuge(a *abuser) {
	p.send(a, "solve", oneOf(p.random(), p.huge), 5, fakediscord.Opts{})
}

// checkDetailed gives a wrong answer, so that both routes are drawn.
func (p *pastes) checkDetailed(a *abuser) {
	p.send(a, "check", p.detailed, 1, fakediscord.Opts{"answer": strings.Repeat("drur", 1000)})
}

// inWords asks in the text display, which sends each maze back as a file of megabytes.
func (p *pastes) inWords(a *abuser) {
	a.slash("display", fakediscord.Opts{"mode": "text"})
	burst(p.fiveHuge)(a)
}

// animate spends half its solves on getting Watch buttons, and then presses them all at once.
func (p *pastes) animate(a *abuser) {
	var replies []fakediscord.Message
	for range solvesAMinute / 2 {
		answer := p.send(a, "solve", oneOf(p.random(), p.animated), 1, fakediscord.Opts{})
		if _, watchable := answer.Button("Watch"); watchable {
			replies = append(replies, answer.Message)
		}
	}
	atOnce(len(replies), func(i int) { a.press(replies[i], "Watch") })
}
